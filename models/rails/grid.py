"""A picture into the grid network, and its cells into points on the rails."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from ...schemas.pictures import Pixels
from ..boxes import shrunk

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


def fitted(pixels: Pixels, area_px: int, stretch: float = 1) -> Pixels:
    """The whole picture at the network's scale. Its sides are rounded, not padded."""
    aspect = min(max(stretch * pixels.shape[1] / pixels.shape[0], 1 / _MOST_ASPECT), _MOST_ASPECT)
    width, height = (
        _SIDE_MULTIPLE_PX * round(math.sqrt(area_px * ratio) / _SIDE_MULTIPLE_PX)
        for ratio in (aspect, 1 / aspect)
    )
    long_side_px = max(pixels.shape[:2])
    while long_side_px >= 2 * max(width, height):
        long_side_px = math.ceil(long_side_px / 2)
    return np.asarray(cv2.resize(shrunk(pixels, long_side_px), (width, height)), np.uint8)


def marks(grid: NDArray[np.float32], threshold: float) -> tuple[Marks, Marks]:
    """Of left rails and of right rails. Neighbouring cells that agree make one mark."""
    cells = grid.reshape(OUTPUTS, 2, SUB_ROWS, *grid.shape[1:])
    logits = cells[RAIL].transpose(0, 2, 1, 3)
    hits = np.flatnonzero(logits > math.log(threshold / (1 - threshold)))
    if not hits.size:
        return np.empty((0, SCORE + 1)), np.empty((0, SCORE + 1))
    side, row, sub_row, column = np.unravel_index(hits, logits.shape)
    found = cells[:, side, sub_row, row, column].astype(float)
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
