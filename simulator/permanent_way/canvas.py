"""Painting in metres: to the right, ahead, and up from the rail head."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from ...schemas.pictures import Pixels
from ..chance import log_uniform
from .layouts import AHEAD_M, Course

Colour = NDArray[np.float64]
_FRACTION_BITS = 3
_FARTHEST_PX = 20_000


def tinted(rng: Generator, bgr: ArrayLike, darkest: float = 0.7, lightest: float = 1.3) -> Colour:
    return np.multiply(bgr, rng.normal(1, 0.04, 3)) * log_uniform(rng, darkest, lightest)


@dataclass(frozen=True, kw_only=True)
class Mount:
    """A camera that looks along the track."""

    focal_px: float
    height_m: float
    aside_m: float
    vanishing_xy: tuple[float, float]

    def project(self, aside_m: ArrayLike, ahead_m: ArrayLike, up_m: ArrayLike) -> NDArray[np.float64]:
        """x and y on a new last axis."""
        x, y = np.subtract(aside_m, self.aside_m), np.subtract(self.height_m, up_m)
        scale = np.divide(self.focal_px, ahead_m)
        return np.stack(np.broadcast_arrays(x * scale, y * scale), axis=-1) + self.vanishing_xy


@dataclass(frozen=True)
class Canvas:
    pixels: Pixels
    mount: Mount
    far_m: float

    def fill(self, polygons: NDArray[np.float64], colour: Colour) -> None:
        corners = np.rint(polygons.clip(-_FARTHEST_PX, _FARTHEST_PX) * 2**_FRACTION_BITS).astype(np.int32)
        cv2.fillPoly(self.pixels, list(corners), colour.tolist(), shift=_FRACTION_BITS)

    def ribbon(
        self,
        course: Course,
        aside_m: tuple[float, float],
        up_m: tuple[float, float],
        colour: Colour,
        reach_m: tuple[float, float] = (0, np.inf),
    ) -> None:
        """A strip that follows a track, between two edges: level, upright or sloping."""
        there = np.isfinite(course) & (reach_m[0] <= AHEAD_M) & (min(self.far_m, reach_m[1]) >= AHEAD_M)
        if there.sum() >= 2:
            one, other = (
                self.mount.project(course[there] + aside, AHEAD_M[there], up)
                for aside, up in zip(aside_m, up_m, strict=True)
            )
            self.fill(np.concatenate([one, other[::-1]])[None], colour)

    def repeat(
        self, course: Course, at_m: NDArray[np.floating], corners_m: ArrayLike, colour: Colour
    ) -> None:
        """A flat shape at each of these distances. Its corners are rows of aside, ahead and up."""
        centres = np.interp(at_m, AHEAD_M, course)
        there = np.isfinite(centres) & (at_m < self.far_m) & (at_m > AHEAD_M[0])
        if there.any():
            aside, ahead, up = np.transpose(corners_m)
            self.fill(self.mount.project(centres[there, None] + aside, at_m[there, None] + ahead, up), colour)

    def laid_flat(self, texture: Pixels, texel_m: tuple[float, float], top: int) -> Pixels:
        """The rows from `top` down, of ground that is tiled with a texture."""
        mount, (height, width) = self.mount, self.pixels.shape[:2]
        x, y = mount.vanishing_xy
        across, along = mount.height_m / texel_m[0], mount.height_m * mount.focal_px / texel_m[1]
        # At half size, which is all that a texture needs.
        to_texture = np.array([[2 * across, 0, -x * across], [0, 0, along], [0, 2, max(top - y, 1)]])
        flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (width // 2, (height - top + 1) // 2)
        small = cv2.warpPerspective(texture, to_texture, size, flags=flags, borderMode=cv2.BORDER_WRAP)
        return np.asarray(small, np.uint8)
