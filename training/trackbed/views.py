"""A batch of grey pictures from other viewpoints, on the training device.

Pictures are (batch, rows, columns, 1). Boxes are (batch, count, 5): edges, then class, padded with class -1.
"""

import math
from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn import functional

from ..samples import EITHER_WAY

_WHOLE_ENOUGH, _TOO_LITTLE = 0.45, 0.15
"""Shares of a box left in view. Between the two, finding it is neither right nor wrong."""


def uniform(like: Tensor, low: float, high: float, *shape: int) -> Tensor:
    """Random numbers, for each picture of a batch."""
    return torch.empty((len(like), *shape), device=like.device).uniform_(low, high)


@dataclass(frozen=True, kw_only=True)
class Views:
    """Always with mirrors and quarter turns."""

    size_px: int
    zoom: tuple[float, float] = (0.7, 1.4)
    """Output pixels to a source pixel. Below a half, shrink the source first, or it aliases."""
    aspect: float = 1.3
    """The most that one axis is stretched against the other."""
    turn_degrees: float = 12

    def scaled(self, scale: float) -> "Views":
        """For a network that takes its pictures so many times as large."""
        zoom = self.zoom[0] * scale, self.zoom[1] * scale
        return replace(self, size_px=16 * max(1, round(self.size_px * scale / 16)), zoom=zoom)

    def choose(self, pictures: Tensor) -> Tensor:
        """Random affine maps from source to output pixels, (batch, 2, 3)."""
        zoom = uniform(pictures, math.log(self.zoom[0]), math.log(self.zoom[1]), 1)
        stretch = uniform(pictures, -0.5, 0.5, 1) * math.log(self.aspect)
        scale = torch.cat([zoom + stretch, zoom - stretch], 1).exp()
        mirror = uniform(pictures, -1, 1, 2).sign()
        slight = uniform(pictures, -1, 1) * uniform(pictures, 0, math.radians(self.turn_degrees))
        angle = slight + uniform(pictures, 0, 2).floor() * math.pi / 2
        turn = torch.stack([angle.cos(), -angle.sin(), angle.sin(), angle.cos()], 1).view(-1, 2, 2)
        linear = turn * (scale * mirror)[:, None]
        halves = torch.stack([torch.full_like(angle, side / 2) for side in pictures.shape[2:0:-1]], 1)
        centre = halves + (halves - self.size_px / 2 / scale).abs() * uniform(pictures, -1, 1, 2)
        return torch.cat([linear, self.size_px / 2 - linear @ centre[..., None]], 2)

    def warp(self, pictures: Tensor, maps: Tensor) -> Tensor:
        """As floats, zero beyond the source. Masks may ride along as further channels."""
        steps = torch.arange(self.size_px, device=pictures.device) + 0.5
        a, b, left, c, d, top = maps.reshape(-1, 6, 1, 1).unbind(1)
        x, y, determinant = steps - left, steps[:, None] - top, a * d - b * c
        height, width = pictures.shape[1:3]
        grid = torch.stack([(d * x - b * y) / width, (a * y - c * x) / height], -1) * (
            2 / determinant[..., None]
        )
        planes = pictures.permute(0, 3, 1, 2).float()
        return functional.grid_sample(planes, grid - 1, align_corners=False).permute(0, 2, 3, 1)

    def move(self, boxes: Tensor, maps: Tensor) -> Tensor:
        """Things are taken to have rounded corners, so that a turn does not inflate their boxes."""
        linear = maps[:, None, :, :2]
        centres = (linear * (boxes[..., None, :2] + boxes[..., None, 2:4]) / 2).sum(-1) + maps[:, None, :, 2]
        halves = (linear * (boxes[..., None, 2:4] - boxes[..., None, :2]) / 2).norm(1.6, -1)
        moved = torch.cat([centres - halves, centres + halves, boxes[..., 4:]], -1)
        return _cut(moved, moved[..., :4].clamp(0, self.size_px))


def _cut(boxes: Tensor, edges: Tensor) -> Tensor:
    """The boxes, of which only `edges` are left in view."""
    left, whole = ((each[..., 2:4] - each[..., :2]).prod(-1) for each in (edges, boxes))
    share, kinds = left / whole.clamp(min=1e-6), boxes[..., 4]
    least = torch.where(kinds < 0, 1e-6, _TOO_LITTLE)
    kinds = kinds.where((share >= _WHOLE_ENOUGH) | (kinds < 0), EITHER_WAY).where(share >= least, -1)
    return torch.cat([edges, kinds[..., None]], -1)
