"""When a run's odometer showed a value. After a reversal or a reset, that is more than once."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .chainage import Floats
from .odometry import Leg

_BEYOND_M = 5.0
"""A value this far past a leg's outermost frame still belongs to the leg."""


class Showing(NamedTuple):
    """The values that one drive, without a reversal, went through."""

    leg: int
    rows: NDArray[np.intp]
    time_s: Floats


def showings(legs: Sequence[Leg], odometer_m: Floats) -> Iterator[Showing]:
    """In time order."""
    order = np.argsort(odometer_m)
    ordered_m = odometer_m[order]
    for number, leg in enumerate(legs):
        turns = [0, *leg.turns, len(leg.time_s) - 1] if leg.basis == "odometer" else []
        for first, last in pairwise(turns):
            counts_m, way = (
                leg.count_m[first : last + 1],
                1 if leg.count_m[last] >= leg.count_m[first] else -1,
            )
            low, high = np.searchsorted(ordered_m, [counts_m.min() - _BEYOND_M, counts_m.max() + _BEYOND_M])
            rows = order[low:high]
            onward_m = np.maximum.accumulate(way * counts_m)
            yield Showing(
                number, rows, np.interp(way * odometer_m[rows], onward_m, leg.time_s[first : last + 1])
            )
