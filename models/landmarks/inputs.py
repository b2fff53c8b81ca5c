"""What the two networks are shown. Training prepares its pictures with the same functions."""

import math
from typing import TYPE_CHECKING, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from ...schemas.pictures import BoxXyxy, Pixels

if TYPE_CHECKING:
    from torch import Tensor

Levels = TypeVar("Levels", NDArray[np.float64], "Tensor")
_LEVELS = np.arange(256.0)


def squeezed(pixels: Pixels, size_wh: tuple[int, int]) -> Pixels:
    """A grey picture resized, whatever its shape. Halving first keeps a hairline from vanishing."""
    while pixels.shape[1::-1] != size_wh:
        step = [max(wanted, (now + 1) // 2) for wanted, now in zip(size_wh, pixels.shape[1::-1], strict=True)]
        pixels = np.asarray(cv2.resize(pixels, step), np.uint8)[..., None]
    return pixels


def tone(levels: Levels, root_mean_square: "Levels | float") -> Levels:
    """Takes out the exposure, and lifts the shadows without clipping the shine of a rail."""
    return 255 * levels / (levels + 2 * root_mean_square + 1)


def levelled(pixels: Pixels) -> Pixels:
    curve = tone(_LEVELS, cv2.norm(pixels) / pixels.size**0.5).round().astype(np.uint8)
    return np.asarray(cv2.LUT(pixels, curve), np.uint8).reshape(pixels.shape)


def crops(pixels: Pixels, box: BoxXyxy, side_px: int) -> Pixels:
    """Two channels: the box with room for an error in its edges, and the bed round it.

    A rail joint has too little of its own to be known by.
    """
    x1, y1, x2, y2 = box
    longer = max(x2 - x1, y2 - y1)
    close = 0.05 * (x2 - x1) + 0.03 * longer, 0.05 * (y2 - y1) + 0.03 * longer
    return np.dstack(
        [_cut(pixels, (x1 - x, y1 - y, x2 + x, y2 + y), side_px) for x, y in (close, (0.7 * longer,) * 2)]
    )


def _cut(pixels: Pixels, box: BoxXyxy, side_px: int) -> Pixels:
    """Squared, and with the picture's edge repeated beyond it."""
    x1, y1, x2, y2 = box
    left, top = max(0, math.floor(x1)), max(0, math.floor(y1))
    part = pixels[top : math.ceil(y2), left : math.ceil(x2)]
    height, width = part.shape[:2]
    x, y = side_px / (x2 - x1), side_px / (y2 - y1)
    size_wh = math.ceil(width * min(x, 1)), math.ceil(height * min(y, 1))
    step_x, step_y = x * width / size_wh[0], y * height / size_wh[1]
    place = np.array(
        [
            [step_x, 0, (left - x1) * x + (step_x - 1) / 2],
            [0, step_y, (top - y1) * y + (step_y - 1) / 2],
        ]
    )
    square = cv2.warpAffine(
        squeezed(part, size_wh), place, (side_px, side_px), borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(square, np.uint8)
