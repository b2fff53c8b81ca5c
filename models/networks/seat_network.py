"""The fastener network: a seat's crop divided into surfaces, and described for the SVM."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...schemas.bundles import SeatSpec
from ..fasteners.crops import MID_GREY, SPREAD
from ..fasteners.texture import SURFACES
from .backbone import Backbone
from .layers import convolution

_LEVELS = 1, 2, 3, 6
_CELLS = 2
"""Surface cells along the side of one cell at stride 4."""


class SeatNetwork(nn.Module):
    """PSPNet's pyramid pooling on a mobile backbone."""

    def __init__(self, spec: SeatSpec, pretrained: bool) -> None:
        super().__init__()
        narrow, wide = spec.channels, 2 * spec.channels
        self.backbone = Backbone(spec.backbone, pretrained, grey=True, shallow=True)
        finest, fine, coarse = self.backbone.channels
        self.pools = [spec.size_px // 16 // level for level in _LEVELS]
        self.levels = nn.ModuleList(convolution(coarse, narrow // 2, 1) for _ in _LEVELS)
        self.merge = convolution(coarse + len(_LEVELS) * (narrow // 2), wide, 1)
        self.up, self.fine = convolution(wide, narrow, 1), convolution(fine, narrow, 1)
        self.mix = convolution(narrow, narrow, 3)
        self.up_again, self.finest = convolution(narrow, 32, 1), convolution(finest, 32, 1)
        # The backbone keeps too little of where in a cell an edge lies.
        self.detail = convolution(1, 32, 7, stride=4)
        self.sharpen, self.refine = convolution(32, 32, 3), convolution(32, 32, 3)
        self.predict = nn.Conv2d(32, len(SURFACES) * _CELLS**2, 1)
        self.down = convolution(wide, 128, 3, stride=2)
        self.norm = nn.Sequential(nn.Conv2d(128, spec.features, 1, bias=False), nn.BatchNorm2d(spec.features))
        self.kind = nn.Conv2d(spec.features, len(spec.classes), 1)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The surfaces' logits at half size, the features, and the class logits that train the features."""
        finest, fine, coarse = self.backbone(crops)
        pyramid = [
            functional.interpolate(level(functional.avg_pool2d(coarse, pool)), scale_factor=float(pool))
            for pool, level in zip(self.pools, self.levels, strict=True)
        ]
        merged = self.merge(torch.cat([coarse, *pyramid], 1))
        mixed = self.mix(self.fine(fine) + functional.interpolate(self.up(merged), scale_factor=2.0))
        mixed = self.finest(finest) + functional.interpolate(self.up_again(mixed), scale_factor=2.0)
        mixed = self.sharpen(mixed + self.detail((crops.permute(0, 3, 1, 2).float() - MID_GREY) / SPREAD))
        mixed = mixed + self.refine(mixed)
        features = self.norm(self.down(merged).mean((2, 3), keepdim=True))
        surfaces = functional.pixel_shuffle(self.predict(mixed), _CELLS)
        return surfaces, features.flatten(1), self.kind(features).flatten(1)
