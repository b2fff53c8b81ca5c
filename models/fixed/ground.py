"""The zone as pixels: what stands in it, and whether that could be a train."""

import cv2
import numpy as np

from ...schemas.fixed import GRID_WH, Polygon, Size
from .pairs import CELL_PX
from .patches import Box
from .views import Floats

_TRAIN_HEIGHT_M, _TRAIN_WIDTH_M = 2.9, 2.2
_TRAIN_BREADTH = 0.55
"""Of its height, seen head on from low down."""
_TRAIN_ACROSS, _TRAIN_AREA = 0.4, 0.1
"""Shares of the picture."""
_PERSON_WIDTH_M = 1.0
_LONGEST_BUS = 4.5
"""Of its height. A railway carriage is longer."""
_OVERHANG_M = 1.5
_CLOCK_ROWS = 0.12
"""The share of the picture's height in which cameras print the time."""
_LEAST_CELLS = 6
_EDGE_PX = 6
_SLACK_PX = 2
_FAR_END_ROWS = 4


class Ground:
    def __init__(self, zone: Polygon | None, width_m: float, size_wh: tuple[int, int]) -> None:
        """With no zone, all but the top of the picture is watched, and nothing is known of its scale."""
        self._size_wh, self._width_m = size_wh, width_m if zone else None
        self.mask = np.full(size_wh[::-1], zone is None, np.uint8)
        self.mask[: round(_CLOCK_ROWS * size_wh[1])] = 0
        if zone:
            cv2.fillPoly(self.mask, [np.rint(np.multiply(zone, size_wh)).astype(np.int32)], 1)
        self.cells = cv2.resize(self.mask * 255, GRID_WH, interpolation=cv2.INTER_AREA) > 0
        # The picture's sides may cut the zone, but it never truly narrows towards the camera.
        self._across_px = np.maximum.accumulate(self.mask.sum(axis=1))
        self._far_end_px = int(self._across_px[self._across_px > 0][:_FAR_END_ROWS].max(initial=1))
        self._down_px = self.mask.sum(axis=0)

    def holds(self, box: Box) -> bool:
        """Judged by its foot: a head that merely appears in front of the track is not on it."""
        x1, y1, x2, y2 = box
        inset, foot = (x2 - x1) // 5, _SLACK_PX + (y2 - y1) // 8
        # A person's legs are thin, and are often missed.
        below = _SLACK_PX + (y2 - y1) // 3 * ((x2 - x1) * self._least_m_per_px(y2) < _PERSON_WIDTH_M)
        return bool(self.mask[max(0, y2 - foot) : y2 + below, x1 + inset : x2 - inset].any())

    def covered(self, scores: Floats, box: Box) -> bool:
        """Whether a change lies over the zone itself. A train on the next track only has its box there."""
        x1, y1, x2, y2 = (edge // CELL_PX for edge in box)
        inside = self.mask[::CELL_PX, ::CELL_PX][y1:y2, x1:x2] > 0
        return bool(np.count_nonzero(scores[y1:y2, x1:x2][inside] > 0.5) >= _LEAST_CELLS)

    def size_of(self, box: Box) -> Size:
        """A row crosses the zone by at least its true width, and a column by at most that, since the
        ground is foreshortened. So the two bound a thing's size from either side."""
        x1, y1, x2, y2 = box
        width, height, (whole_width, whole_height) = x2 - x1, y2 - y1, self._size_wh
        cut = min(x1, y1, whole_width - x2, whole_height - y2) < _EDGE_PX
        least_m_per_px, most_m_per_px = self._least_m_per_px(y2), np.inf
        if self._width_m:
            across_px, down_px = int(self._across_px[y2 - 1]), int(self._down_px[x1:x2].max())
            most_m_per_px = self._width_m / max(1, min(across_px, down_px))
        broad = width >= _TRAIN_BREADTH * height or width * least_m_per_px >= _TRAIN_WIDTH_M
        if height * least_m_per_px >= _TRAIN_HEIGHT_M and broad:
            return "unsure" if min(y1, whole_height - y2) >= _EDGE_PX and self._astride(box) else "train"
        if not cut and height * most_m_per_px < _TRAIN_HEIGHT_M:
            return "small"
        if width >= _TRAIN_ACROSS * whole_width or width * height >= _TRAIN_AREA * whole_width * whole_height:
            return "train"
        return "small" if not cut and width * most_m_per_px < _TRAIN_WIDTH_M else "unsure"

    def _astride(self, box: Box) -> bool:
        """A bus or a lorry is as tall as a train, but it stands out of the zone on both sides."""
        x1, y1, x2, y2 = box
        behind = np.flatnonzero(self.mask[:y2].any(axis=0))
        if not self.holds(box) or not behind.size or x2 - x1 > _LONGEST_BUS * (y2 - y1):
            return False
        left_m, right_m = (px * self._least_m_per_px(y2) for px in (behind[0] - x1, x2 - behind[-1]))
        return bool(min(left_m, right_m) > 0 and left_m + right_m > _OVERHANG_M)

    def _least_m_per_px(self, foot_row: int) -> float:
        return (self._width_m or 0) / max(int(self._across_px[foot_row - 1]), self._far_end_px)
