"""Posts that a chain's spacing calls for, and that no frame of their place gave a fix of."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .chainage import Floats
from .gates import Chain, Mark
from .vetting import Verdict

_NEIGHBOURS = 6
_USUAL_FROM = 3
"""How often a gap must occur nearby to be the usual one."""
_IN_SIGHT_M = 30.0
"""A post can be read over this distance, up to where it is seen best."""


class Skip(NamedTuple):
    before: Mark
    after: Mark
    missing: int
    spacing_m: int


def _gap_m(a: Mark, b: Mark) -> int:
    return round(abs(b.site.along_m - a.site.along_m) / 100) * 100


def _shows_spacing(a: Mark, b: Mark) -> bool:
    """A whole kilometre has its post even where that falls between two others, as in 12.9, 13, 13.1."""
    whole = any(round(mark.site.chainage_m, -2) % 1000 == 0 for mark in (a, b))
    return _gap_m(a, b) >= 500 or not whole


def _looked_at(verdict: Verdict, a: Mark, b: Mark, steps: int, inspected_s: Floats) -> int:
    """How many of the places that part the way from `a` to `b` into even steps had a frame inspected."""
    gate, leg = verdict.gate, verdict.leg
    places_m = np.linspace(gate.travelled_m[a.at], gate.travelled_m[b.at], steps + 1)
    reach_m = _IN_SIGHT_M * (places_m[-1] - places_m[0]) / _gap_m(a, b)
    from_s, until_s = (
        np.interp(places_m[1:-1] + way * reach_m, leg.travelled_m, leg.time_s) for way in (-1, 0)
    )
    return int(np.sum(np.searchsorted(inspected_s, until_s, "right") > np.searchsorted(inspected_s, from_s)))


def find_skips(verdict: Verdict, chain: Chain, inspected_s: Floats) -> Iterator[Skip]:
    links = [link for link in pairwise(chain.marks) if _gap_m(*link)]
    for i, (a, b) in enumerate(links):
        nearby = links[max(i - _NEIGHBOURS, 0) : i + _NEIGHBOURS + 1]
        gaps = Counter(_gap_m(*link) for link in nearby if _shows_spacing(*link))
        times, spacing_m = max(((times, gap_m) for gap_m, times in gaps.items()), default=(0, 1))
        steps = int(abs(b.site.along_m - a.site.along_m) / spacing_m + 0.55)
        if times >= _USUAL_FROM and steps > 1 and (missing := _looked_at(verdict, a, b, steps, inspected_s)):
            yield Skip(a, b, missing, spacing_m)
