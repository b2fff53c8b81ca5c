"""A track's marks into two smooth polylines."""

import numpy as np
from numpy.typing import NDArray

from .grid import GAUGE_PX, ROW_PX, SCORE, Marks, X, Y

Points = NDArray[np.float64]
"""Rows of x and y, from near to far."""

_STEPS = np.linspace(0, 1, 24)
_WINDOW = 0.22
"""A point is fitted to the marks within about this share of its depth below the horizon."""
_LEAST_SEEN = 0.3
"""Of the rows between the far end and the foot of the picture. Less is too little to carry on from."""
_LEAST_NARROWING = 0.05
"""Of the gauge, per row. Lines that do not converge are not a track seen along its length."""


def polylines(left: Marks, right: Marks, size_wh: tuple[int, int]) -> tuple[Points, Points] | None:
    """Each rail from the picture's edge to the far end, through any gap in its marks."""
    both = np.concatenate([left, right])
    far, foot = left[-1, Y] - ROW_PX / 2, size_wh[1]
    centred = both[:, Y] - both[:, Y].mean()
    narrowing = centred @ both[:, GAUGE_PX] / (centred @ centred)
    if narrowing < _LEAST_NARROWING or len(both) / 2 * ROW_PX < _LEAST_SEEN * (foot - far):
        return None
    horizon = far - max(left[-1, GAUGE_PX] / narrowing, ROW_PX)
    # Even steps on the ground would leave the near track to one point, and even steps in the picture the far.
    rows = horizon + (foot - horizon) * ((far - horizon) / (foot - horizon)) ** _STEPS
    left_x, right_x = (_smoothed(rail, rows, horizon) for rail in (left, right))
    apart = np.logical_and.accumulate(right_x > left_x)
    a, b = (_inside(np.column_stack([x, rows])[apart], size_wh[0]) for x in (left_x, right_x))
    return (a, b) if min(len(a), len(b)) >= 2 else None


def _smoothed(rail: Marks, rows: NDArray[np.float64], horizon: float) -> NDArray[np.float64]:
    """Local regression. In perspective, a curve of even radius is a straight line plus a hyperbola."""
    centres = np.minimum(rows, rail[0, Y])[:, None]
    depth = (rail[:, Y] - horizon) / (centres - horizon)
    window = _WINDOW + ROW_PX / (centres - horizon)
    weights = (rail[:, SCORE] / (1 + (np.log(depth) / window) ** 2) ** 2) ** 2
    terms = np.stack([np.ones_like(depth), depth - 1, 1 / depth + depth - 2], axis=1)
    weighted = terms * (weights / weights.sum(axis=1, keepdims=True))[:, None]
    normal = weighted @ terms.transpose(0, 2, 1) + np.diag([0, 1e-9, 2e-5])
    x, slope, _ = np.linalg.solve(normal, weighted @ rail[:, X, None])[..., 0].T
    return x + slope * (rows - centres[:, 0]) / (centres[:, 0] - horizon)


def _inside(points: Points, width: int) -> Points:
    """The first stretch that is in the picture, begun on its edge."""
    within = (points[:, 0] >= 0) & (points[:, 0] <= width)
    first = int(within.argmax())
    stretch = points[first:][np.logical_and.accumulate(within[first:])]
    if first == 0:
        return stretch
    outer, inner = points[first - 1], points[first]
    share = (np.clip(outer[0], 0, width) - outer[0]) / (inner[0] - outer[0])
    return np.vstack([outer + share * (inner - outer), stretch])
