"""One seat with its surroundings and what is known of each pixel: the form that training starts from."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from ...models.fasteners.crops import placed, resized, square
from ...models.fasteners.texture import BACKGROUND, CLIP, RAIL_EDGE
from ...schemas.pictures import BoxXyxy, Pixels
from .recipe import SEAT

WINDOW_PX, WINDOW_CONTEXT = 144, 2.1
"""A crop's scale, with room to turn and shift it."""
ON_CLIP, OFF_CLIP = 1 << CLIP, 1 << BACKGROUND | 1 << RAIL_EDGE
UNKNOWN = ON_CLIP | OFF_CLIP
_LEAST_SHOWN = {"normal": 0.35, "missing": 0.5, "covered": 0.5, "none": 0.5}
"""How much of a box the frame's edge may leave. The other states show only in a whole clip."""


@dataclass(frozen=True, kw_only=True)
class Patch:
    pixels: Pixels
    allowed: Pixels
    """A bit for each surface that a pixel may be."""
    box: BoxXyxy
    state: str

    @property
    def centre(self) -> np.ndarray:
        return np.add(self.box[:2], self.box[2:]) / 2

    @property
    def side(self) -> float:
        return max(self.box[2] - self.box[0], self.box[3] - self.box[1])

    def within(self, region: BoxXyxy) -> "Patch":
        """As if the picture ended there."""
        size_wh = self.allowed.shape[::-1]
        left, top, right, bottom = np.clip(np.round(region), 0, size_wh * 2).astype(int).tolist()
        box = np.clip(self.box, (left, top) * 2, (right, bottom) * 2) - (left, top) * 2
        part = slice(top, bottom), slice(left, right)
        return replace(self, pixels=self.pixels[part], allowed=self.allowed[part], box=tuple(box.tolist()))


def framed(patch: Patch, rng: Generator, close_chance: float) -> Patch:
    """Some pictures end close round the seat and some cut it, so that where they end tells nothing."""
    margins = np.full(4, 9.0)
    if rng.random() < close_chance:
        margins = rng.uniform(0, 0.45, 4)
    if rng.random() < 0.18:
        margins[rng.integers(4)] = rng.uniform(_LEAST_SHOWN.get(patch.state, 1) - 1, 0.1)
    size_wh = np.subtract(patch.box[2:], patch.box[:2])
    return patch.within(tuple((patch.box + margins * (*-size_wh, *size_wh)).tolist()))


def window(patch: Patch, side_px: int = WINDOW_PX) -> tuple[Pixels, int]:
    """Grey and allowed surfaces as two channels, with no surface beyond the picture. Then the class."""
    source, target = placed(patch.allowed.shape[::-1], square(patch.box, WINDOW_CONTEXT), side_px)
    layers = np.zeros((side_px, side_px, 2), np.uint8)
    layers[(*target, 0)] = grey = resized(patch.pixels[source], target)
    layers[(*target, 1)] = cv2.resize(
        patch.allowed[source], grey.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT
    )
    return layers, SEAT.classes.index(patch.state)


def clear_box(
    size_wh: tuple[int, ...], side_px: float, seats: list[BoxXyxy], rng: Generator
) -> BoxXyxy | None:
    """A box at random, or None if it fell on a seat."""
    half = min(side_px, min(size_wh)) * rng.uniform(0.3, 0.5, 2)
    centre = rng.uniform(half, size_wh - half)
    for seat in np.reshape(seats, (-1, 2, 2)):
        if (np.abs(centre - seat.mean(0)) < (seat[1] - seat[0]) / 2 + 0.6 * half).all():
            return None
    x1, y1, x2, y2 = *(centre - half).tolist(), *(centre + half).tolist()
    return x1, y1, x2, y2
