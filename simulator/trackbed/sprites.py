"""Lit pieces of the picture, and the sheet that they are laid on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..chance import Floats

BACKGROUND, CLIP, RAIL_EDGE = 0, 1, 2
"""The values of a mask."""


@dataclass(frozen=True, kw_only=True)
class Sprite:
    """Turns what lies under it into `under * keep + add`, which covers, shades and stains alike."""

    add: Floats
    keep: Floats
    corner_xy: tuple[int, int]
    """Its top left pixel, from the point where it is laid."""
    solid: NDArray[np.bool_] | None = None
    """Where it hides what is under it."""
    labels: NDArray[np.uint8] | None = None
    """What the mask shows where it is solid, if not background."""


@dataclass(kw_only=True)
class Sheet:
    """A window on an endless plane of pixels."""

    pixels: Floats
    corner_xy: tuple[int, int] = (0, 0)
    mask: NDArray[np.uint8] | None = None
    keep: Floats | None = None
    """For a sheet that will itself be a sprite."""

    def lay(self, sprite: Sprite, x: int, y: int, tone: float = 1) -> None:
        x += sprite.corner_xy[0] - self.corner_xy[0]
        y += sprite.corner_xy[1] - self.corner_xy[1]
        height, width = sprite.keep.shape
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + width, self.pixels.shape[1]), min(y + height, self.pixels.shape[0])
        if left >= right or top >= bottom:
            return
        here, there = np.s_[top:bottom, left:right], np.s_[top - y : bottom - y, left - x : right - x]
        under = self.pixels[here]
        under *= sprite.keep[there]
        under += sprite.add[there] * tone
        if self.keep is not None:
            self.keep[here] *= sprite.keep[there]
        if self.mask is not None and sprite.solid is not None:
            labels = np.uint8(BACKGROUND) if sprite.labels is None else sprite.labels[there]
            np.copyto(self.mask[here], labels, where=sprite.solid[there])


def tiled(tile: Floats, corner_xy: tuple[int, int], size_wh: tuple[int, int]) -> Floats:
    """A window on the plane that copies of the tile cover."""
    (left, top), (width, height) = corner_xy, size_wh
    rows, columns = tile.shape
    out = np.empty((height, width), np.float32)
    for y in range(-(top % rows), height, rows):
        for x in range(-(left % columns), width, columns):
            out[max(y, 0) : y + rows, max(x, 0) : x + columns] = tile[
                max(-y, 0) : height - y, max(-x, 0) : width - x
            ]
    return out
