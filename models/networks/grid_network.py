"""The rail network: a prediction for each rail in each cell of a grid. `models.rails.grid` decodes it."""

import torch
from torch import Tensor, nn

from ...schemas.bundles import GridSpec
from ..rails.grid import OUTPUTS, RAIL, SUB_ROWS
from .backbone import Backbone
from .layers import convolution


class GridNetwork(nn.Module):
    """Whose track a far rail belongs to shows only at the foot of the picture, so a branch at stride 32
    looks across the whole frame."""

    def __init__(self, spec: GridSpec, pretrained: bool) -> None:
        super().__init__()
        narrow, wide = spec.channels, 2 * spec.channels
        self.backbone = Backbone(spec.backbone, pretrained)
        fine, coarse = self.backbone.channels
        self.down = convolution(coarse, wide, 3, stride=2)
        self.context = nn.ModuleList(convolution(wide, wide, 3, dilation=step) for step in (1, 2, 4))
        self.up = convolution(wide, narrow, 1)
        self.coarse, self.fine = convolution(coarse, narrow, 1), convolution(fine, narrow, 1)
        self.mix_coarse = convolution(narrow, narrow, 3)
        self.mix_fine = nn.Sequential(convolution(narrow, narrow, 3), convolution(narrow, narrow, 3))
        self.predict = nn.Conv2d(narrow, OUTPUTS * 2 * SUB_ROWS, 1)
        assert self.predict.bias is not None
        self.predict.bias.data.view(OUTPUTS, -1)[RAIL] = -4  # Nearly every cell is empty.

    def forward(self, pictures: Tensor) -> tuple[Tensor]:
        """The pictures' sides are multiples of 32."""
        fine, coarse = self.backbone(pictures)
        context = self.down(coarse)
        for layer in self.context:
            context = context + layer(context)
        merged = self.mix_coarse(self.coarse(coarse) + _doubled(self.up(context)))
        merged = self.mix_fine(self.fine(fine) + _doubled(merged))
        with torch.autocast(pictures.device.type, enabled=False):  # Half precision would round the offsets.
            return (self.predict(merged.float()),)


def _doubled(features: Tensor) -> Tensor:
    return nn.functional.interpolate(features, scale_factor=2.0)
