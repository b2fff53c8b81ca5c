"""Finding the own track's rails with a grid network."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...schemas.bundles import GridSpec
from ...schemas.pictures import Picture
from ...schemas.rails import PointXy, RailLines
from ..cells import run_by_shape
from ..engines import Engine
from .clustering import cluster, own_track
from .grid import CELL_PX, Marks, fitted, marks
from .polylines import Points, polylines


class RailFinder:
    def __init__(self, spec: GridSpec, engine: Engine) -> None:
        self.spec, self._engine = spec, engine

    def find(self, pictures: Sequence[Picture]) -> list[RailLines]:
        spec = self.spec
        small = [fitted(picture, spec.area_px, spec.stretch) for picture in pictures]
        marked = run_by_shape(self._engine, small, lambda grids: marks(grids[0], spec.threshold))
        return [
            _lines(own, spec, (pixels.shape[1], len(pixels)), picture.source_size_wh)
            for own, pixels, picture in zip(marked, small, pictures, strict=True)
        ]


def decode(grid: NDArray[np.float32], spec: GridSpec, source_size_wh: tuple[int, int]) -> RailLines:
    size_wh = grid.shape[2] * CELL_PX, grid.shape[1] * CELL_PX
    return _lines(marks(grid[None], spec.threshold)[0], spec, size_wh, source_size_wh)


def _lines(
    marked: tuple[Marks, Marks], spec: GridSpec, size_wh: tuple[int, int], source_size_wh: tuple[int, int]
) -> RailLines:
    lefts, rights = map(cluster, marked)
    track = own_track(lefts, rights, spec.track_threshold)
    lines = track and polylines(*track, size_wh)
    if not lines:
        return RailLines()
    left, right = (_in_source(points / size_wh, source_size_wh) for points in lines)
    return RailLines(left=left, right=right)


def _in_source(shares: Points, size_wh: tuple[int, int]) -> tuple[PointXy, ...]:
    """A pixel's centre is a whole number, as in the labels."""
    points = np.clip(shares * size_wh - 0.5, 0, np.subtract(size_wh, 1)).round(2)
    return tuple((x, y) for x, y in points.tolist())
