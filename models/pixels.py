"""What the detectors do to pixels, be those an array in memory or a torch tensor on a GPU.

A tensor is laid out as the array would be, and is sliced alike.
"""

from collections.abc import Sequence
from typing import TypeVar

import cv2
import numpy as np

from ..schemas.pictures import Picture, Pixels

Array = TypeVar("Array", bound=np.ndarray)


def resized(pixels: Pixels, size_wh: tuple[int, int]) -> Pixels:
    """By linear interpolation."""
    if pixels.shape[1::-1] == size_wh:
        return pixels
    if isinstance(pixels, np.ndarray):
        return np.asarray(cv2.resize(pixels, size_wh), np.uint8).reshape(*size_wh[::-1], *pixels.shape[2:])
    from .engines import tensors

    return tensors.resized(pixels, size_wh)


def padded(pixels: Pixels, size_wh: tuple[int, int]) -> Pixels:
    """With black, on the right and below."""
    right, below = size_wh[0] - pixels.shape[1], size_wh[1] - len(pixels)
    if not (right or below):
        return pixels
    if isinstance(pixels, np.ndarray):
        return np.pad(pixels, ((0, below), (0, right), (0, 0)))
    from .engines import tensors

    return tensors.padded(pixels, right, below)


def mirrored(pixels: Pixels) -> Pixels:
    return np.asarray(cv2.flip(pixels, 1), np.uint8) if isinstance(pixels, np.ndarray) else pixels.flip(1)


def stacked(alike: Sequence[Pixels]) -> Pixels:
    if isinstance(alike[0], np.ndarray):
        return np.stack(alike)
    from .engines import tensors

    return tensors.stacked(alike)


def fetched(arrays: Sequence[Array]) -> list[Array]:
    """In memory. Each call waits for the GPU, so fetch a whole batch's at once."""
    if not arrays or isinstance(arrays[0], np.ndarray):
        return list(arrays)
    from .engines import tensors

    return tensors.fetched(arrays)


def shrunk(pixels: Pixels, long_side_px: int) -> Pixels:
    """Halves by averaging while it can, as a JPEG decoder does. Averaging by other ratios is slow."""
    while (side_px := max(pixels.shape[:2])) > long_side_px:
        pixels = _scaled(pixels, max(0.5, long_side_px / side_px))
    return pixels


def overview(picture: Picture, long_side_px: int) -> Pixels:
    """As `shrunk`. The first halving costs the most, and detectors that share the picture do it once."""
    if max(picture.pixels.shape[:2]) < 2 * long_side_px:
        return shrunk(picture.pixels, long_side_px)
    return shrunk(picture.once("half", lambda: _scaled(picture.pixels, 0.5)), long_side_px)


def _scaled(pixels: Pixels, scale: float) -> Pixels:
    return resized(pixels, (max(1, round(pixels.shape[1] * scale)), max(1, round(len(pixels) * scale))))


def greyed(pixels: Pixels) -> Pixels:
    """With one channel, and still three axes."""
    if pixels.shape[2] == 1:
        return pixels
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), np.uint8)[..., None]
