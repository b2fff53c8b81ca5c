"""The paper's metric: a rail is found when its line overlaps the label's by enough."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ...schemas.rails import PointXy, RailLines
from ..evaluation.figures import f1

THRESHOLDS = (0.30, 0.35, 0.40, 0.45, 0.50)
_LINE_WIDTH = 0.01
"""Of the frame's height."""
_CANVAS_ROWS = 2100
"""OpenCV draws odd widths only. Here a line is 21 px wide at any resolution."""
_FRACTION_BITS = 4


def overlap(found: Sequence[PointXy], label: Sequence[PointXy], size_wh: tuple[int, int]) -> float:
    """Intersection over union, within the rows that the label spans."""
    scale = _CANVAS_ROWS / size_wh[1]
    ours, theirs = ((np.array(line).reshape(-1, 2) + 0.5) * scale for line in (found, label))
    top, bottom = np.clip([theirs[:, 1].min(), theirs[:, 1].max() + 1], 0, _CANVAS_ROWS).astype(int)
    thickness, xs = round(_LINE_WIDTH * _CANVAS_ROWS) - 1, [*ours[:, 0], *theirs[:, 0]]
    left, right = np.clip([min(xs) - thickness, max(xs) + thickness], 0, round(size_wh[0] * scale)).astype(
        int
    )
    if top == bottom or left == right:
        return 0
    masks = np.zeros((2, bottom - top, right - left), np.uint8)
    for mask, line in zip(masks, (ours, theirs), strict=True):
        points = np.rint((line - (left, top)) * 2**_FRACTION_BITS).astype(np.int32)
        cv2.polylines(mask, [points], False, (1,), thickness, shift=_FRACTION_BITS)
    return float(np.count_nonzero(masks[0] & masks[1]) / max(1, np.count_nonzero(masks[0] | masks[1])))


@dataclass(frozen=True)
class Tally:
    """Tallies add up."""

    labelled: int = 0
    overlaps: tuple[float, ...] = ()
    """Of each rail that was reported, with the label of the same side."""
    far_gauges_px: tuple[float, ...] = ()
    """How far apart the reported rails were where they ended, as in a frame of 1080 rows."""

    @classmethod
    def of(cls, found: RailLines, label: RailLines, size_wh: tuple[int, int]) -> "Tally":
        sides = (found.left, label.left), (found.right, label.right)
        return cls(
            sum(bool(theirs) for _, theirs in sides),
            tuple(overlap(ours, theirs, size_wh) if theirs else 0 for ours, theirs in sides if ours),
            ((found.right[-1][0] - found.left[-1][0]) * 1080 / size_wh[1],) if found.left else (),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.labelled + other.labelled,
            self.overlaps + other.overlaps,
            self.far_gauges_px + other.far_gauges_px,
        )

    def right(self, threshold: float) -> int:
        return sum(each >= threshold for each in self.overlaps)

    def f1(self, threshold: float) -> float:
        return f1(self.right(threshold), self.labelled, len(self.overlaps))

    def __str__(self) -> str:
        counts = f"{self.labelled:3} rails, {len(self.overlaps):3} reported"
        if not (self.labelled and self.overlaps):
            return counts
        scores = "  ".join(f"{each:.2f}: {self.f1(each):.3f} ({self.right(each)})" for each in THRESHOLDS)
        return (
            f"{counts}; F1 (rails right) at {scores}; mean IoU {np.mean(self.overlaps):.3f}; "
            f"median far gauge {np.median(self.far_gauges_px):.0f} px"
        )
