"""A picture into the grid network, and its cells into points on the rails."""

import math

import numpy as np
from numpy.typing import NDArray

from ...schemas.pictures import Picture, Pixels
from ..cells import Hits, hits
from ..pixels import overview, resized

CELL_PX = 8
SUB_ROWS = 4
"""Each cell answers for this many rows. At the far end, a cell's height spans a hundred metres."""
ROW_PX = CELL_PX // SUB_ROWS
# For each rail and sub-row: the logit that the rail is here, its offset from the cell's centre in cells,
# the inverse hyperbolic sine of its slope dx/dy, and the log of the gauge in cells.
RAIL, OFFSET, SLOPE, GAUGE, OUTPUTS = range(5)
_SIDE_MULTIPLE_PX = 32
_MOST_ASPECT = 8
_SAME_RAIL_PX = 4

Marks = NDArray[np.float64]
"""A row for each place where a rail crosses a sub-row, from the bottom up, in the network's pixels."""
Y, X, DX_DY, GAUGE_PX, SCORE = range(5)


def fitted(picture: Picture, area_px: int, stretch: float = 1) -> Pixels:
    """The whole picture at the network's scale. Its sides are rounded, not padded."""
    pixels = picture.pixels
    aspect = min(max(stretch * pixels.shape[1] / pixels.shape[0], 1 / _MOST_ASPECT), _MOST_ASPECT)
    width, height = (
        _SIDE_MULTIPLE_PX * round(math.sqrt(area_px * ratio) / _SIDE_MULTIPLE_PX)
        for ratio in (aspect, 1 / aspect)
    )
    long_side_px = max(pixels.shape[:2])
    while long_side_px >= 2 * max(width, height):
        long_side_px = math.ceil(long_side_px / 2)
    return resized(overview(picture, long_side_px), (width, height))


def marks(grids: NDArray[np.float32], threshold: float) -> list[tuple[Marks, Marks]]:
    """For each picture of a batch, those of left rails and of right rails."""
    planes = grids.reshape(len(grids), 1, OUTPUTS, -1)
    return [_joined(own, grids.shape[2:]) for own in hits(planes, threshold)]


def _joined(cells: Hits, grid_hw: tuple[int, ...]) -> tuple[Marks, Marks]:
    """Neighbouring cells that agree make one mark."""
    if not cells.places.size:
        return np.empty((0, SCORE + 1)), np.empty((0, SCORE + 1))
    places = np.array(np.unravel_index(cells.places, (2, SUB_ROWS, *grid_hw)))
    order = np.lexsort(places[[3, 1, 2, 0]])
    (side, sub_row, row, column), found = places[:, order], cells.values[order].T
    score = 1 / (1 + np.exp(-found[RAIL]))
    y = row * CELL_PX + (sub_row + 0.5) * ROW_PX
    x = (column + 0.5 + found[OFFSET]) * CELL_PX
    apart = (y[1:] != y[:-1]) | (side[1:] != side[:-1]) | (abs(x[1:] - x[:-1]) > _SAME_RAIL_PX)
    starts = np.flatnonzero(np.concatenate([[True], apart]))
    # A cell places a rail best when the rail runs through its middle.
    weight = score / (0.25 + found[OFFSET] ** 2)
    sums = np.add.reduceat(np.stack([x, found[SLOPE], found[GAUGE], np.ones_like(x)]) * weight, starts, 1)
    x, slope, gauge = sums[:3] / sums[3]
    table = np.column_stack(
        [y[starts], x, np.sinh(slope), np.exp(gauge) * CELL_PX, np.maximum.reduceat(score, starts)]
    )
    lefts = np.searchsorted(side[starts], 1)
    return table[:lefts][::-1], table[lefts:][::-1]
