"""The describer: a crop into a short vector that says what it looks like."""

import torch
from torch import Tensor, nn

from ...schemas.bundles import AppearanceSpec
from .layers import convolution


class AppearanceNetwork(nn.Module):
    def __init__(self, spec: AppearanceSpec) -> None:
        super().__init__()
        width = spec.channels
        self.stages = nn.Sequential(
            convolution(2, width, 5, 2),
            convolution(width, 2 * width, 3, 2),
            convolution(2 * width, 2 * width, 3),
            convolution(2 * width, 4 * width, 3, 2),
            convolution(4 * width, 4 * width, 3),
            convolution(4 * width, 4 * width, 3, 2),
            convolution(4 * width, width, 1),
        )
        self.predict = nn.Conv2d(width, spec.length, spec.size_px // 16)
        self.norm = nn.BatchNorm2d(spec.length, affine=False)
        self.every_turn = True
        """Most of the training can do without, four times as fast."""

    def forward(self, crops: Tensor) -> tuple[Tensor]:
        """Not yet of unit length. A mean over the four quarter turns, so no turn of the camera changes it."""
        planes = crops.permute(0, 3, 1, 2).float()
        planes = planes - planes.mean((2, 3), keepdim=True)
        planes = planes / (planes.square().mean((2, 3), keepdim=True) + 1).sqrt()
        if self.every_turn:
            planes = torch.cat([planes, planes.flip(2).transpose(2, 3)])
            planes = torch.cat([planes, planes.flip(2, 3)])
        each = self.predict(self.stages(planes)).unflatten(0, (4 if self.every_turn else 1, -1))
        return (self.norm(each.mean(0)).flatten(1),)
