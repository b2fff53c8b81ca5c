"""Decoded pictures, and places in them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows, columns, then blue, green and red, or one channel of grey."""

BoxXyxy = tuple[float, float, float, float]
"""Left, top, right and bottom edge, in pixels."""


@dataclass(frozen=True, kw_only=True)
class Picture:
    """A frame, perhaps decoded smaller than the camera took it."""

    pixels: Pixels
    source_size_wh: tuple[int, int]
    """The size at full resolution, upright. Results are always given at this size."""

    @classmethod
    def full(cls, pixels: Pixels) -> "Picture":
        return cls(pixels=pixels, source_size_wh=(pixels.shape[1], pixels.shape[0]))
