"""Marks into rails by distance and angle, and rails into the one pair that makes a track."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .grid import ROW_PX, Mark

Rail = NDArray[np.float64]
"""A row for each mark, from near to far, with a mark's fields as its columns."""
Y, X, SLOPE, GAUGE, SCORE = range(len(Mark._fields))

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


class _Line(NamedTuple):
    total: float
    tip: Mark
    rest: "_Line | None"


def cluster(marks: Sequence[Mark]) -> list[Rail]:
    """The strongest lines through marks that come from the bottom up. Lines that fork share their stem."""
    lines: list[_Line] = []
    for _, row in itertools.groupby(marks, key=lambda mark: mark.y):
        grown = [_grown(lines, mark) for mark in row]
        stems = {id(line.rest) for line in grown}
        lines = grown + [line for line in lines if id(line) not in stems]
        lines.sort(key=lambda line: -line.total)
        del lines[_MOST_OPEN_LINES:]
    return [_unwound(line) for line in lines[:_RIVALS]]


def _grown(lines: Sequence[_Line], mark: Mark) -> _Line:
    best, stem = 0.0, None
    for line in lines:
        if line.total <= best:
            break
        tip = line.tip
        gap, slope = tip.y - mark.y, (tip.slope + mark.slope) / 2
        aside = abs(mark.x - tip.x + slope * gap) / math.hypot(1, slope) / (_REACH_PX + _REACH_PER_ROW * gap)
        turn = abs(math.atan(tip.slope) - math.atan(mark.slope))
        if aside < 1 and turn < _MOST_TURN and gap <= max(_LONGEST_GAP_GAUGES * mark.gauge, 2 * ROW_PX):
            total = line.total - aside**2
            if total > best:
                best, stem = total, line
    return _Line(best + mark.score, mark, stem)


def _unwound(line: _Line | None) -> Rail:
    marks: list[Mark] = []
    while line:
        marks.append(line.tip)
        line = line.rest
    return np.array(marks[::-1])


def own_track(lefts: Sequence[Rail], rights: Sequence[Rail], threshold: float) -> tuple[Rail, Rail] | None:
    """The two rails that lie a gauge apart over the most rows, cut where they cease to."""
    best, track = 0.0, None
    for left, right in itertools.product(lefts, rights):
        rows, in_left, in_right = np.intersect1d(left[:, Y], right[:, Y], True, return_indices=True)
        a, b = left[in_left], right[in_right]
        gauge = (a[:, GAUGE] + b[:, GAUGE]) / 2
        paired = abs(b[:, X] - a[:, X] - gauge) < _GAUGE_TOLERANCE * gauge + 1
        paired &= b[:, X] > a[:, X]
        scores = (a[paired, SCORE] + b[paired, SCORE]) / 2
        if len(scores) >= _FEWEST_ROWS and scores.mean() >= threshold and scores.sum() > best:
            end = rows[paired][0]
            best, track = scores.sum(), (left[left[:, Y] >= end], right[right[:, Y] >= end])
    return track
