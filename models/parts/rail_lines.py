"""From the cells that lie on a rail's head to the rail's centre line and width.

A box would not do: that of a slanting rail is far wider than the rail.
"""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...schemas.pictures import BoxXyxy

CELL_PX = 8
# A cell's outputs: the logits of lying on a rail and of that rail running more up than across, the way to
# its centre line in widths, and the log of its width in cells. Both are measured along a row if it runs up.
ON_RAIL, UPRIGHT, TO_CENTRE, LOG_WIDTH, RAIL_OUTPUTS = range(5)
_LEAST_SHARE = 0.5
"""Of the picture's length, along which a rail must be seen."""
_WIDEST = 0.7
"""Of the picture's breadth. A blank picture can pass for a head that fills it."""
_NARROWER, _BESIDE_HEADS = 0.7, 8
_MOST_TRIES = 8
_SLOPES = np.linspace(-0.6, 0.6, 13)


@dataclass(frozen=True, kw_only=True)
class RailLine:
    """The head of a rail that crosses a picture of `size_wh`."""

    size_wh: tuple[int, int]
    upright: bool
    middle_px: float
    """Where the centre line crosses the picture's middle row, or its middle column if not upright."""
    slope: float
    width_px: float
    """Along that row or column."""

    @property
    def box(self) -> BoxXyxy:
        breadth, length = self.size_wh if self.upright else self.size_wh[::-1]
        reach = (self.width_px + abs(self.slope) * length) / 2
        low, high = max(0, self.middle_px - reach), min(breadth, self.middle_px + reach)
        return (low, 0, high, length) if self.upright else (0, low, length, high)

    @property
    def whole(self) -> bool:
        """False if the picture's side cuts it, so that its width is a guess."""
        return 0.6 * self.width_px < self.middle_px < self.size_wh[not self.upright] - 0.6 * self.width_px

    def aside_px(self, box: BoxXyxy) -> float:
        """From the centre line to the box's centre. Negative to the left of the rail, or above it."""
        across = int(not self.upright)
        along_px = (box[1 - across] + box[3 - across] - self.size_wh[1 - across]) / 2
        return (box[across] + box[across + 2]) / 2 - self.middle_px - self.slope * along_px


def offset_of(box: BoxXyxy, rails: Sequence[RailLine]) -> float | None:
    """From the nearest rail's centre line, in widths of its head."""
    nearest = min(rails, key=lambda rail: abs(rail.aside_px(box)), default=None)
    return round(abs(nearest.aside_px(box)) / nearest.width_px, 3) if nearest else None


def rail_lines(
    grid: NDArray[np.float32], scale_xy: NDArray[np.float64], size_wh: tuple[int, int]
) -> list[RailLine]:
    """The rails of one picture, best seen first. `scale_xy` takes the network's pixels to the picture's."""
    rows, columns = np.nonzero(grid[ON_RAIL] > 0)
    cells = grid[:, rows, columns].astype(float)
    places = (np.stack([columns, rows]) + 0.5) * CELL_PX * scale_xy[:, None]
    lines: list[RailLine] = []
    for upright, across in (True, 0), (False, 1):
        mine = (cells[UPRIGHT] > 0) == upright
        least = _LEAST_SHARE * grid.shape[1 + across]
        if np.count_nonzero(mine) < least:
            continue
        widths = np.exp(cells[LOG_WIDTH, mine]) * CELL_PX * scale_xy[across]
        centres = places[across, mine] + cells[TO_CENTRE, mine] * widths
        along = places[1 - across, mine] - size_wh[1 - across] / 2
        for _ in range(_MOST_TRIES):
            if len(along) < least:
                break
            near = _fullest_line(along, centres, widths)
            if len(set(along[near].tolist())) >= max(least, 2):
                middle, slope = _fitted(along[near], centres[near])
                width = statistics.median(widths[near].tolist())
                lines.append(
                    RailLine(size_wh=size_wh, upright=upright, middle_px=middle, slope=slope, width_px=width)
                )
                near |= abs(centres - middle - slope * along) < width
            along, centres, widths = along[~near], centres[~near], widths[~near]
    return without_cables([line for line in lines if line.width_px < _WIDEST * size_wh[not line.upright]])


def without_cables(lines: Sequence[RailLine]) -> list[RailLine]:
    """A cable or a pipe along the track can pass for a head. A true one, such as a check rail's, is as wide
    as the rail beside it. Further off, perspective may narrow it."""
    return [
        line
        for line in lines
        if not any(
            rail.whole
            and rail.upright == line.upright
            and line.width_px < _NARROWER * rail.width_px
            and abs(line.middle_px - rail.middle_px) < _BESIDE_HEADS * rail.width_px
            for rail in lines
        )
    ]


def _fullest_line(
    along: NDArray[np.float64], centres: NDArray[np.float64], widths: NDArray[np.float64]
) -> NDArray[np.bool_]:
    """A Hough vote gives a rough line, and least squares the cells that agree with it."""
    step = max(float(widths.mean()), 0.05 * float(np.ptp(along)))
    bins = ((centres - _SLOPES[:, None] * along) // step).astype(int)
    bins -= bins.min()
    votes = bins + np.arange(len(_SLOPES))[:, None] * (bins.max() + 1)
    near = (votes == np.bincount(votes.ravel()).argmax()).any(0)
    voters = near
    for tolerance in 0.7, 0.35:
        middle, slope = _fitted(along[near], centres[near])
        near = abs(centres - middle - slope * along) < tolerance * widths
        if not near.any():
            return voters
    return near


def _fitted(along: NDArray[np.float64], centres: NDArray[np.float64]) -> tuple[float, float]:
    mean = along.sum() / len(along)
    spread = along - mean
    slope = float(spread @ centres / (spread @ spread or math.inf))
    return float(centres.sum() / len(centres) - slope * mean), slope
