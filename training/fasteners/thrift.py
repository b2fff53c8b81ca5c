"""What makes training on a CPU three times as fast."""

from torch import nn

from ...models.networks.seat_network import SeatNetwork

_EARLY = "conv_stem", "bn1", "blocks.0", "blocks.1"


def spare_the_cpu(network: SeatNetwork) -> None:
    """Fixes the layers up to stride 4, which cost half the time, and the depthwise kernels."""
    stages = network.backbone.stages
    for name in _EARLY:
        early = stages.get_submodule(name).requires_grad_(False).eval()
        early.train = lambda mode=True, early=early: early
    for layer in stages.modules():
        if isinstance(layer, nn.Conv2d) and layer.groups > 1:
            layer.requires_grad_(False)
