"""Marks into rails by distance and angle, and rails into the one pair that makes a track."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from .grid import GAUGE_PX, ROW_PX, SCORE, Marks, X, Y

_REACH_PX = 3.0
"""How far to the side of a line a mark in the next row may lie."""
_REACH_PER_ROW = 0.15
_LONGEST_GAP_GAUGES = 4
_MOST_TURN = math.pi / 4
_MOST_OPEN_LINES = 12
"""Bounds the work on a picture full of lines."""
_RIVALS = 3
_GAUGE_TOLERANCE = 0.3
_FEWEST_ROWS = 10


def cluster(marks: Marks) -> list[Marks]:
    """The strongest lines through the marks, each from near to far. Lines that fork share their stem."""
    ys, xs, slopes, gauges, totals = marks.T.tolist()
    stems = [-1] * len(ys)
    tips: list[int] = []
    for y, row in itertools.groupby(range(len(ys)), ys.__getitem__):
        grown = list(row)
        for mark in grown:
            best = 0.0
            for tip in tips:
                if totals[tip] <= best:
                    break
                gap, slope = ys[tip] - y, (slopes[tip] + slopes[mark]) / 2
                aside = (xs[mark] - xs[tip] + slope * gap) / (_REACH_PX + _REACH_PER_ROW * gap)
                turn = (math.atan(slopes[tip]) - math.atan(slopes[mark])) / _MOST_TURN
                misfit = aside * aside / (1 + slope * slope) + turn * turn
                if misfit < 1 and gap <= _LONGEST_GAP_GAUGES * gauges[mark] + ROW_PX:
                    total = totals[tip] - misfit
                    if total > best:
                        best, stems[mark] = total, tip
            totals[mark] += best
        extended = [stems[mark] for mark in grown]
        tips = grown + [tip for tip in tips if tip not in extended]
        tips.sort(key=totals.__getitem__, reverse=True)
        del tips[_MOST_OPEN_LINES:]
    lines = [_unwound(tip, stems) for tip in tips[:_RIVALS]]
    return [marks[line] for line in lines if len(line) >= _FEWEST_ROWS]


def _unwound(tip: int, stems: Sequence[int]) -> list[int]:
    line: list[int] = []
    while tip >= 0:
        line.append(tip)
        tip = stems[tip]
    return line[::-1]


def own_track(
    lefts: Sequence[Marks], rights: Sequence[Marks], threshold: float
) -> tuple[Marks, Marks] | None:
    """The two rails that lie a gauge apart over the most rows, cut where they cease to."""
    best, track = 0.0, None
    for left, right in itertools.product(lefts, rights):
        in_left, in_right = np.nonzero(left[:, Y, None] == right[:, Y])
        a, b = left[in_left], right[in_right]
        gauge, apart = (a[:, GAUGE_PX] + b[:, GAUGE_PX]) / 2, b[:, X] - a[:, X]
        paired = (abs(apart - gauge) < _GAUGE_TOLERANCE * gauge + 1) & (apart > 0)
        rows, total = np.count_nonzero(paired), (a[:, SCORE] + b[:, SCORE]) @ paired / 2
        if rows >= _FEWEST_ROWS and total > max(best, threshold * rows):
            end = a[paired, Y][-1]
            best, track = total, (left[left[:, Y] >= end], right[right[:, Y] >= end])
    return track
