"""The fixed camera's network: in which cells a frame shows something that its reference picture does not."""

import torch
from torch import Tensor, nn

from ...schemas.bundles import ChangeSpec
from ..fixed.pairs import CELL_PX, PLANES
from .layers import convolution

_FILTERS = 8


class _Energies(nn.Module):
    """The same filters on both pictures, and the logarithm of how strongly they answer to each, to the
    sum and to the difference. Light scales all four alike, where a thing makes the last two equal."""

    def __init__(self) -> None:
        super().__init__()
        self.filters = nn.Parameter(torch.randn(_FILTERS, 1, 4, 4) / 4)

    def forward(self, planes: Tensor) -> Tensor:
        filters = self.filters - self.filters.mean((2, 3), keepdim=True)
        mixes = (1, 0), (0, 1), (1, -1), (1, 1)
        kernels = torch.cat([torch.cat([now * filters, before * filters], 1) for now, before in mixes])
        answers = nn.functional.conv2d(planes[:, :2], kernels, None, 2, 1).abs()
        energies = torch.log(nn.functional.avg_pool2d(answers, 2) + 0.7) - 1.5
        # An engine pools so few planes far more slowly than it convolves them.
        pooling = torch.eye(PLANES, device=planes.device)[..., None, None].expand(-1, -1, CELL_PX, CELL_PX)
        means = (nn.functional.conv2d(planes, pooling / CELL_PX**2, None, CELL_PX) - 128) / 32
        return torch.cat([energies, means, means[:, 2:].abs()], 1)


class ChangeNetwork(nn.Module):
    """Takes the planes of `models.fixed.pairs`, with sides that are multiples of 16. Cells are 4 px."""

    def __init__(self, spec: ChangeSpec) -> None:
        super().__init__()
        narrow, wide = spec.channels, 2 * spec.channels
        self.norm = _Energies()
        self.fine = convolution(4 * _FILTERS + 8, narrow, 1)
        self.middle = nn.Sequential(convolution(narrow, wide, 3, stride=2), convolution(wide, wide, 3))
        self.coarse = nn.Sequential(convolution(wide, wide, 3, stride=2), convolution(wide, wide, 3))
        self.mix_middle, self.mix_fine = convolution(wide, narrow, 3), convolution(narrow, narrow, 3)
        self.predict = nn.Conv2d(narrow, 1, 1)

    def forward(self, pairs: Tensor) -> tuple[Tensor]:
        doubled = nn.Upsample(scale_factor=2.0)
        with torch.autocast(pairs.device.type, enabled=False):  # Half precision would lose faint texture.
            fine = self.fine(self.norm(pairs.permute(0, 3, 1, 2).float()))
            middle = self.middle(fine)
            middle = self.mix_middle(middle + doubled(self.coarse(middle)))
            return (self.predict(self.mix_fine(fine + doubled(middle))),)
