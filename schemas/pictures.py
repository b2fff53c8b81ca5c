"""Decoded pictures, and places in them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

MAX_PIXELS = 64_000_000
_SENSOR_BITS = (8, 10, 12, 14, 16)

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
    shared: dict[Hashable, object] | None = field(default=None, compare=False, repr=False)
    """What one detector has worked out from it that another may need. None keeps nothing."""

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        if self.shared is None:
            return make()
        if key not in self.shared:
            self.shared[key] = make()
        return cast(T, self.shared[key])

    @classmethod
    def full(cls, pixels: Pixels) -> "Picture":
        return cls(pixels=pixels, source_size_wh=(pixels.shape[1], pixels.shape[0]))


def eight_bits(pixels: NDArray[np.uint8] | NDArray[np.uint16]) -> Pixels:
    """Cameras store 10 or 12 bits in 16, and do not say so. The brightest pixel does."""
    if pixels.dtype == np.uint8:
        return np.asarray(pixels, np.uint8)
    import cv2

    brightest = int(pixels.max())
    white = next(2**bits - 1 for bits in _SENSOR_BITS if brightest < 2**bits)
    return np.asarray(cv2.convertScaleAbs(pixels, alpha=255 / white), np.uint8).reshape(pixels.shape)
