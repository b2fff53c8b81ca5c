"""Running a network over pictures, and picking out the few cells of its grids that show something."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..schemas.pictures import Pixels
from .engines import Engine, Outputs
from .pixels import fetched, stacked

T = TypeVar("T")


class Hits(NamedTuple):
    """Of one picture."""

    places: NDArray[np.intp]
    """Counted through the layers, and through the cells within each."""
    values: NDArray[np.float64]
    """By hit and output."""


def hits(planes: NDArray[np.float32], threshold: float) -> list[Hits]:
    """`planes` is by picture, layer, output and cell, and a cell's first output is the logit of its score.

    On a GPU only a mask and the hits leave the device.
    """
    cells = planes.swapaxes(2, 3)
    over = cells[..., 0] > math.log(threshold / (1 - threshold))
    over, values = fetched([over, cells[over]])
    places = [np.flatnonzero(each) for each in over]
    ends = np.cumsum([len(each) for each in places]).tolist()
    return [
        Hits(own, values[end - len(own) : end].astype(float)) for own, end in zip(places, ends, strict=True)
    ]


def run_by_shape(engine: Engine, pictures: Sequence[Pixels], split: Callable[[Outputs], list[T]]) -> list[T]:
    """Pictures of one shape go together. `split` gives each one's share of their outputs."""
    alike: dict[tuple[int, ...], list[int]] = {}
    for index, pixels in enumerate(pictures):
        alike.setdefault(tuple(pixels.shape), []).append(index)
    shares: dict[int, T] = {}
    for indices in alike.values():
        shares |= zip(indices, split(engine.run(stacked([pictures[i] for i in indices]))), strict=True)
    return [shares[index] for index in range(len(pictures))]
