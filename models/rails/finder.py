"""Finding the own track's rails with a grid network."""

import itertools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...schemas.bundles import GridSpec
from ...schemas.pictures import Picture
from ...schemas.rails import PointXy, RailLines
from ..engines import Engine
from .clustering import cluster, own_track
from .grid import CELL_PX, fitted, marks
from .polylines import Points, polylines


class RailFinder:
    def __init__(self, spec: GridSpec, engine: Engine) -> None:
        self.spec, self._engine = spec, engine

    def find(self, pictures: Sequence[Picture]) -> list[RailLines]:
        small = [fitted(picture.pixels, self.spec.area_px, self.spec.stretch) for picture in pictures]
        grids = [
            grid
            for _, alike in itertools.groupby(small, key=lambda pixels: pixels.shape)
            for grid in self._engine.run(np.stack(list(alike)))[0]
        ]
        return [
            decode(grid, self.spec, picture.source_size_wh)
            for grid, picture in zip(grids, pictures, strict=True)
        ]


def decode(grid: NDArray[np.float32], spec: GridSpec, source_size_wh: tuple[int, int]) -> RailLines:
    size_wh = grid.shape[2] * CELL_PX, grid.shape[1] * CELL_PX
    lefts, rights = map(cluster, marks(grid, spec.threshold))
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
