"""The networks, defined once, in torch. Each takes a batch of pictures as bytes: rows, columns, BGR."""

from torch import nn

from ...schemas.bundles import AppearanceSpec, BoxSpec, ChangeSpec, GridSpec, NetworkSpec, SeatSpec
from .appearance_network import AppearanceNetwork
from .box_network import BoxNetwork
from .change_network import ChangeNetwork
from .grid_network import GridNetwork
from .part_network import PartNetwork
from .reader_network import ReaderNetwork
from .seat_network import SeatNetwork


def build_network(spec: NetworkSpec, pretrained: bool = False) -> nn.Module:
    """`pretrained` downloads the backbone's ImageNet weights, to train from."""
    if isinstance(spec, AppearanceSpec):
        return AppearanceNetwork(spec)
    if isinstance(spec, ChangeSpec):
        return ChangeNetwork(spec)
    if isinstance(spec, SeatSpec):
        return SeatNetwork(spec, pretrained)
    if isinstance(spec, GridSpec):
        return GridNetwork(spec, pretrained)
    if isinstance(spec, BoxSpec) and spec.rails:
        return PartNetwork(spec, pretrained)
    return BoxNetwork(spec, pretrained) if isinstance(spec, BoxSpec) else ReaderNetwork(spec, pretrained)
