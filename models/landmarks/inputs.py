"""What the two networks are shown. Training prepares its pictures with the same functions."""

from typing import TYPE_CHECKING, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from ...schemas.pictures import BoxXyxy, Pixels

if TYPE_CHECKING:
    from torch import Tensor

Levels = TypeVar("Levels", NDArray[np.float64], "Tensor")
_LEVELS = np.arange(256.0)


def squared(pixels: Pixels, side_px: int) -> Pixels:
    """A grey picture of any shape, squeezed into a square. Halving first keeps a hairline from vanishing."""
    while pixels.shape[:2] != (side_px, side_px):
        height, width = (max(side_px, (length + 1) // 2) for length in pixels.shape[:2])
        pixels = np.asarray(cv2.resize(pixels, (width, height)), np.uint8)[..., None]
    return pixels


def tone(levels: Levels, root_mean_square: "Levels | float") -> Levels:
    """Takes out the exposure, and lifts the shadows without clipping the shine of a rail."""
    return 255 * levels / (levels + root_mean_square + 1)


def levelled(pixels: Pixels) -> Pixels:
    curve = tone(_LEVELS, cv2.norm(pixels) / pixels.size**0.5).round().astype(np.uint8)
    return np.asarray(cv2.LUT(pixels, curve), np.uint8).reshape(pixels.shape)


def surround(box: BoxXyxy) -> BoxXyxy:
    """What is described: the box, with room for an error in its edges."""
    x1, y1, x2, y2 = box
    x, y = (0.05 * length + 0.03 * max(x2 - x1, y2 - y1) for length in (x2 - x1, y2 - y1))
    return x1 - x, y1 - y, x2 + x, y2 + y


def cropped(pixels: Pixels, box: BoxXyxy, side_px: int) -> Pixels:
    """Squared. Beyond the picture, its edge is repeated."""
    x1, y1, x2, y2 = box
    size = max(1, round(x2 - x1)), max(1, round(y2 - y1))
    crop = cv2.getRectSubPix(pixels, size, ((x1 + x2 - 1) / 2, (y1 + y2 - 1) / 2))
    return squared(np.asarray(crop, np.uint8)[..., None], side_px)
