"""A drawn line through woods, as a forward camera sees it. It stands in for real pictures."""

import cv2
import numpy as np
from numpy.random import Generator

from ..schemas.pictures import Pixels
from .chance import blotches

_TEXEL_M = 0.025
_REPEAT_M = 24.0
_TREES_M = 9.0
"""From the track centre to the tree line on either side."""
_TREE_TOP_M = 9.0
_HALF_GAUGE_M = 0.75


class Scenery:
    """The ground and both tree lines are one texture, unrolled across the track and repeating along it."""

    def __init__(
        self,
        rng: Generator,
        size_wh: tuple[int, int],
        focal_px: float,
        height_m: float,
        vanishing_xy: tuple[float, float],
    ) -> None:
        x = (np.arange(size_wh[0], dtype=np.float32)[None] + 0.5 - vanishing_xy[0]) / focal_px
        y = (np.arange(size_wh[1], dtype=np.float32)[:, None] + 0.5 - vanishing_xy[1]) / focal_px
        to_ground_m, to_trees_m = height_m / np.maximum(y, 1e-4), _TREES_M / np.maximum(abs(x), 1e-4)
        ahead_m = np.minimum(to_ground_m, to_trees_m)
        across_m = np.sign(x) * (abs(x) * ahead_m + np.maximum(height_m - y * ahead_m, 0))
        self._strip = _strip(rng)
        self._columns = np.clip(across_m / _TEXEL_M + self._strip.shape[1] / 2, 0, self._strip.shape[1] - 1)
        self._columns = self._columns.astype(np.float32)
        self._rows = (np.minimum(ahead_m, 400) / _TEXEL_M).astype(np.float32)
        # Far away a pixel covers metres of track, so detail gives way to the strip's mean.
        self._detail = np.clip(1.25 - ahead_m / 60, 0, 1).astype(np.float32)
        mean = self._strip.mean(axis=0, keepdims=True).astype(np.uint8)
        self._far = cv2.remap(mean, self._columns, np.zeros_like(self._rows), cv2.INTER_LINEAR)

    def view(self, distance_m: float) -> Pixels:
        rows = self._rows + np.float32(distance_m % _REPEAT_M / _TEXEL_M)
        near = cv2.remap(self._strip, self._columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
        return np.asarray(cv2.blendLinear(near, self._far, self._detail, 1 - self._detail), np.uint8)


def _strip(rng: Generator) -> Pixels:
    size = round(2 * (_TREES_M + _TREE_TOP_M) / _TEXEL_M), round(_REPEAT_M / _TEXEL_M)
    side_m = abs(np.arange(size[0])[None] - size[0] / 2) * _TEXEL_M
    along_m = np.arange(size[1])[:, None] * _TEXEL_M
    fine, medium, coarse = (blotches(rng, size, (size[0] // step, size[1] // step)) for step in (2, 12, 70))
    strip = np.empty((size[1], size[0], 3), np.float32)

    def cover(where: np.ndarray, colour: tuple[int, int, int], shade: np.ndarray | float) -> None:
        painted = np.asarray(shade, np.float32)[..., None] * rng.normal(colour, 6).astype(np.float32)
        np.copyto(strip, painted, where=where[..., None])

    cover(side_m >= 0, (62, 112, 98), 0.55 + 0.3 * fine + 0.25 * medium + 0.25 * coarse)  # Grass.
    cover(side_m < 2.3 + 0.5 * medium, (112, 120, 130), 0.45 + 0.9 * fine)  # Ballast.
    cover((side_m < 1.25) & (along_m % 0.6 < 0.24), (150, 158, 162), 0.85 + 0.2 * medium)  # Sleepers.
    cover(abs(side_m - _HALF_GAUGE_M) < 0.09, (38, 48, 70), 1.0)  # Rail foot.
    cover(abs(side_m - _HALF_GAUGE_M) < 0.035, (215, 208, 200), 1.0)  # Rail head.
    cover(side_m > _TREES_M, (48, 88, 62), 0.3 + 0.25 * fine + 0.6 * medium + 0.4 * coarse)  # Trees.
    cover(side_m > _TREES_M + _TREE_TOP_M * (0.5 + 0.3 * coarse + 0.1 * medium), (238, 208, 172), 1.0)  # Sky.
    return np.clip(strip, 0, 255).astype(np.uint8)
