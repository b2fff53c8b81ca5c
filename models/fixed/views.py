"""A picture in the forms in which it is compared."""

import math
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from ...schemas.fixed import Light
from ...schemas.pictures import BoxXyxy, Pixels
from ..pixels import shrunk

Floats = NDArray[np.float32]
Mask = NDArray[np.uint8]
LONG_SIDE_PX = 480
_LOG = np.rint(255 * np.log1p(np.arange(256) / 30) / np.log1p(255 / 30)).astype(np.uint8)
"""Light multiplies, so in logarithms it only adds. The constant keeps the noise in the darks down."""
_LEAST_COLOUR = 1.0


def working_size(pixels: Pixels) -> Pixels:
    """With even sides, since much is worked out at half this size."""
    width, height = (
        2 * math.ceil(side * min(1, LONG_SIDE_PX / max(pixels.shape)) / 2) for side in pixels.shape[1::-1]
    )
    if pixels.shape[:2] == (height, width):
        return pixels
    return np.asarray(cv2.resize(shrunk(pixels, 2 * LONG_SIDE_PX), (width, height)), np.uint8)


def halved(plane: np.ndarray) -> np.ndarray:
    return cv2.resize(plane, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


class View:
    """Each form is worked out when first needed, so a reference pays for its own only once."""

    def __init__(self, pixels: Pixels, source_size_wh: tuple[int, int] | None = None) -> None:
        self.source_size_wh = source_size_wh or (pixels.shape[1], len(pixels))
        self.pixels = working_size(pixels)
        self.size_wh: tuple[int, int] = self.pixels.shape[1], len(self.pixels)

    def in_source(self, box: BoxXyxy) -> BoxXyxy:
        x1, y1, x2, y2 = (np.multiply(box, self.source_size_wh * 2) / (self.size_wh * 2)).round(1).tolist()
        return x1, y1, x2, y2

    @cached_property
    def grey(self) -> Mask:
        return np.asarray(cv2.cvtColor(self.pixels, cv2.COLOR_BGR2GRAY), np.uint8)

    @cached_property
    def levels(self) -> Mask:
        return np.asarray(cv2.LUT(self.grey, _LOG), np.uint8)

    @cached_property
    def tints(self) -> list[Mask]:
        """Blue and red over green in the scale of `levels`, about 128, at half size."""
        blue, green, red = cv2.split(cv2.LUT(halved(self.pixels), _LOG))
        return [np.asarray(cv2.addWeighted(other, 1, green, -1, 128), np.uint8) for other in (blue, red)]

    @cached_property
    def light(self) -> Light:
        """Infrared is grey."""
        sample = self.pixels[::8, ::8].astype(np.int16)
        return "colour" if np.abs(np.diff(sample)).mean() > _LEAST_COLOUR else "grey"

    @cached_property
    def texture(self) -> Mask:
        """Detail of even contrast at half size, which looks much the same in any light."""
        levels = halved(self.levels).astype(np.float32)
        detail = levels - cv2.blur(levels, (11, 11))
        return np.asarray(
            cv2.convertScaleAbs(detail / (cv2.blur(abs(detail), (15, 15)) + 1), alpha=40, beta=128), np.uint8
        )

    @cached_property
    def corners(self) -> Floats:
        """Points of `texture` that can be followed, spread over the picture."""
        found = cv2.goodFeaturesToTrack(
            cv2.GaussianBlur(halved(self.levels), (3, 3), 0), 60, 0.004, 14, blockSize=7
        )
        return np.zeros((0, 1, 2), np.float32) if found is None else np.asarray(found, np.float32)
