"""Telling burnt-in captions from posts. A caption stays where it is while the vehicle moves."""

from collections.abc import Sequence
from typing import Literal

from ..schemas.mileage import Sighting
from .trails import centre_and_size, count_m, usual_range_m

Motion = Literal["moves", "unproven", "suspect", "still"]
"""`unproven` was not seen from two places. `suspect` is such a sign on the very spot of another."""

_NEIGHBOURS = 12


def _shift_px(first: Sighting, second: Sighting) -> float:
    """How far a box moved. A counter that gains a digit keeps its top, its bottom and one side."""
    (x0, y0, w0, h0), (x1, y1, w1, h1) = centre_and_size(first), centre_and_size(second)
    sideways = abs(abs(x1 - x0) - abs(w1 - w0) / 2)
    return max(min(sideways, abs(x1 - x0)), abs(y1 - y0) + abs(h1 - h0) / 2, abs(w1 - w0) - 0.4 * w0)


def _elsewhere(first: Sighting, second: Sighting) -> bool:
    """Whether the vehicle went far enough between two sightings for a post to move plainly."""
    return abs(count_m(first) - count_m(second)) > 0.15 * usual_range_m(first)


def _own_motion(sightings: Sequence[Sighting]) -> Motion:
    first = sightings[0]
    if any(_shift_px(first, other) > 5 + 0.3 * centre_and_size(first)[3] for other in sightings):
        return "moves"
    return "still" if any(_elsewhere(first, other) for other in sightings) else "unproven"


def find_motion(trails: Sequence[Sequence[Sighting]]) -> list[Motion]:
    """For one camera's trails in time order. A caption that is detected only now and then makes many."""
    own: list[Motion] = [_own_motion(sightings) for sightings in trails]
    motions = own.copy()
    for i, (here, *_) in enumerate(trails):
        if own[i] != "unproven":
            continue
        twins = [
            own[j]
            for j in range(max(i - _NEIGHBOURS, 0), min(i + _NEIGHBOURS + 1, len(trails)))
            if own[j] != "moves"
            and _elsewhere(here, trails[j][0])
            and _shift_px(here, trails[j][0]) < 2 + 0.1 * centre_and_size(here)[3]
        ]
        if twins:
            motions[i] = "still" if "still" in twins or len(twins) >= 3 else "suspect"
    return motions
