"""A loaded detector, and the arrays that it takes."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from ..schemas.pictures import MAX_PIXELS, Picture, eight_bits
from .pixels import greyed

Result = TypeVar("Result", covariant=True)


@dataclass(frozen=True, kw_only=True)
class Detector(Generic[Result]):
    name: str
    model: str
    """Each of its bundles and their versions, such as `posts:shipped-1a2b3c4d`."""
    long_side_px: int | None = None
    """`look` needs a picture no larger than this. None is full size."""
    grey: bool = False
    """Whether `look` takes one channel."""
    look: Callable[[Picture], Result]
    """For a caller that decodes files itself, and so can decode no more than is needed."""
    _turn: threading.Lock = field(default_factory=threading.Lock, repr=False)

    def __call__(self, pixels: NDArray[np.uint8] | NDArray[np.uint16]) -> Result:
        """Takes rows by columns of grey, or of blue, green and red. Threads take turns."""
        given = eight_bits(_checked(pixels))
        if self.grey or given.shape[2] == 3:
            picture = Picture.full(greyed(given) if self.grey else given)
        else:
            picture = Picture.full(np.asarray(cv2.cvtColor(given, cv2.COLOR_GRAY2BGR), np.uint8))
        with self._turn:
            return self.look(picture)


def _checked(pixels: object) -> np.ndarray:
    if not isinstance(pixels, np.ndarray):
        raise TypeError(f"a picture must be a NumPy array, not {type(pixels).__name__}; try cv2.imread")
    if pixels.dtype.kind != "u" or pixels.itemsize > 2:
        raise TypeError(f"a picture's pixels must be uint8 or uint16, not {pixels.dtype}")
    if pixels.ndim < 2 or pixels.shape[2:] not in ((), (1,), (3,)) or not pixels.size:
        raise ValueError(
            "a picture's shape must be (rows, columns) for grey, or (rows, columns, 3) for blue, green and "
            f"red, not {pixels.shape}"
        )
    if pixels.shape[0] * pixels.shape[1] > MAX_PIXELS:
        raise ValueError(f"the picture is larger than the limit of {MAX_PIXELS // 10**6} million pixels")
    return np.ascontiguousarray(np.atleast_3d(pixels), pixels.dtype.newbyteorder("="))
