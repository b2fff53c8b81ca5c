"""The network's grid of scores into boxes."""

from dataclasses import dataclass

import cv2
import numpy as np

from .pairs import CELL_PX
from .views import Floats

Box = tuple[int, int, int, int]
"""In a view's pixels."""
_PART_OF_IT = 0.45
_STEP_PX = CELL_PX // 2
_LEAST_AREA_PX = 32
_MOST_PATCHES = 60


@dataclass(frozen=True, kw_only=True)
class Patch:
    box: Box
    score: float

    @property
    def area_px(self) -> int:
        return (self.box[2] - self.box[0]) * (self.box[3] - self.box[1])


def patches(scores: Floats, size_wh: tuple[int, int]) -> list[Patch]:
    """Each region of likely cells with its best score, largest first."""
    fine = cv2.resize(scores, None, fx=2, fy=2)[: size_wh[1] // _STEP_PX, : size_wh[0] // _STEP_PX]
    likely = (fine > _PART_OF_IT).view(np.uint8)
    if not likely.any():
        return []
    _, labels, stats, _ = cv2.connectedComponentsWithStats(likely)
    found = []
    for label in np.argsort(-stats[1:, cv2.CC_STAT_AREA])[:_MOST_PATCHES] + 1:
        x, y, width, height, area = stats[label].tolist()
        if area * _STEP_PX**2 >= _LEAST_AREA_PX:
            at = np.s_[y : y + height, x : x + width]
            box = x * _STEP_PX, y * _STEP_PX, (x + width) * _STEP_PX, (y + height) * _STEP_PX
            found.append(Patch(box=box, score=float(fine[at][labels[at] == label].max())))
    return found


def joined(pieces: list[Patch]) -> list[Patch]:
    """Largest first. A thing comes in pieces where it matches the ground, or stands behind a mast."""
    whole: list[Patch] = []
    for patch in pieces:
        while other := next((each for each in whole if _close(each, patch)), None):
            whole.remove(other)
            (a, b, c, d), (e, f, g, h) = patch.box, other.box
            patch = Patch(
                box=(min(a, e), min(b, f), max(c, g), max(d, h)), score=max(patch.score, other.score)
            )
        whole.append(patch)
    return sorted(whole, key=lambda patch: -patch.area_px)


def _close(one: Patch, other: Patch) -> bool:
    (a, b, c, d), (e, f, g, h) = one.box, other.box
    gap_px = min(12, 0.3 * min(one.area_px, other.area_px) ** 0.5)
    return max(a - g, e - c) <= gap_px and max(b - h, f - d) <= 1.5 * gap_px
