"""Whether two posts agree with the distance counted between them."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from ..schemas.mileage import MileageRules
from .chainage import Ruler, Site
from .odometry import NOMINAL_MPS, Leg
from .passes import Pass, Reading

UNMISTAKABLE_M = 45.0
"""A misread digit is worth 100 m or more, so a smaller disagreement is the odometer's or the post's."""
_ETCS_SHARE = 0.05
_UNKNOWN_SHARE = 0.15
_NEIGHBOURS = 6


class Mark(NamedTuple):
    """A pass, taken to be the post at one site."""

    at: int
    """Its index among the leg's passes."""
    reading: Reading
    site: Site


@dataclass(frozen=True)
class Chain:
    """Marks that agree with each other, in time order."""

    direction: int
    """1 if chainage rises with the count."""
    marks: Sequence[Mark]

    def tells_stretch(self, ruler: Ruler) -> bool:
        """False if it lies wholly inside a long chain, and so fits either of the repeated stretches."""
        crosses = len({ruler.section(mark.site.along_m) for mark in self.marks}) > 1
        return crosses or any(
            len(mark.reading.known_sites or ruler.alongs(mark.site.chainage_m)) < 2 for mark in self.marks
        )


class _Trust(NamedTuple):
    scale: float | None
    """True metres per counted metre. Unknown for time until posts have shown it."""
    share: float
    """By how much of the distance the count may be off."""
    rough: bool = False
    """Whether it has been seen to be off by more than ETCS allows."""


def _both_sure(a: Mark, b: Mark) -> bool:
    return min(a.reading.confidence, b.reading.confidence) >= 0.99


class Gate:
    """Lenient at first. Given `chains`, it is as strict at each pass as the count has proved good nearby."""

    def __init__(
        self, leg: Leg, passes: Sequence[Pass], rules: MileageRules, chains: Sequence[Chain] | None
    ) -> None:
        self.passes, self.rules, self.timed = passes, rules, leg.basis == "time"
        self.travelled_m = np.interp([each.time_s for each in passes], leg.time_s, leg.travelled_m).tolist()
        paces = [each.pace for each in passes if each.pace and each.readings]
        self._pace = median(paces) if paces else None
        self._trust = [_Trust(None if self.timed else 1, rules.max_scale_error)] * len(passes)
        if chains is not None:
            self._learn(chains)

    def _learn(self, chains: Sequence[Chain]) -> None:
        links = [
            (b.at, abs(apart_m / counted_m))
            for chain in chains
            for a, b in pairwise(chain.marks)
            if abs(apart_m := b.site.along_m - a.site.along_m) >= 50
            and (counted_m := self.passes[b.at].level_m - self.passes[a.at].level_m)
        ]
        ends = [at for at, _ in links]
        for at in range(len(self.passes)):
            first = max(min(bisect_left(ends, at) - _NEIGHBOURS, len(links) - 2 * _NEIGHBOURS), 0)
            scales = [scale for _, scale in links[first : first + 2 * _NEIGHBOURS]]
            if len(scales) >= 3:
                scale = median(scales)
                spread = 1.5 * median(abs(each / scale - 1) for each in scales)
                share = max(4 * spread, _UNKNOWN_SHARE * (3 / len(scales)) ** 1.5)
                self._trust[at] = _Trust(
                    scale, min(share, self.rules.max_scale_error), 4 * spread > _ETCS_SHARE
                )
            else:
                scale = (median(scales) if scales else None) if self.timed else 1
                self._trust[at] = _Trust(scale, min(_UNKNOWN_SHARE, self.rules.max_scale_error))

    def expected_m(self, mark: Mark, at: int, direction: int) -> float | None:
        """Where along the line `mark` puts the pass `at`."""
        scale = self._trust[at].scale
        counted_m = self.passes[at].level_m - self.passes[mark.at].level_m
        return None if scale is None else mark.site.along_m + direction * scale * counted_m

    def _margin_and_distance_m(self, first: int, second: int) -> tuple[float, float]:
        a, b, scale = self.passes[first], self.passes[second], self._trust[second].scale or 1
        distance_m = max(abs(b.level_m - a.level_m), abs(self.travelled_m[second] - self.travelled_m[first]))
        return self.rules.post_tolerance_m + 2 * scale * math.hypot(a.sigma_m, b.sigma_m), scale * distance_m

    def close_m(self, first: int, second: int) -> float:
        """How far two well-placed posts may disagree: the ETCS bound, or more if the count is rougher."""
        margin_m, distance_m = self._margin_and_distance_m(first, second)
        return (
            margin_m
            + max(self._trust[second].share, _UNKNOWN_SHARE if self.timed else _ETCS_SHARE) * distance_m
        )

    def growth(self, at: int) -> float:
        """Uncertainty per metre beyond a last fix. Nothing would show a slip there, so ETCS is the least."""
        return 2 * _ETCS_SHARE if self._trust[at].rough else _ETCS_SHARE

    def off_m(self, a: Mark, b: Mark, direction: int) -> float:
        expected_m = self.expected_m(a, b.at, direction)
        return math.inf if expected_m is None else abs(b.site.along_m - expected_m)

    def close(self, a: Mark, b: Mark, direction: int) -> bool:
        return self.off_m(a, b, direction) <= self.close_m(a.at, b.at)

    def strain(self, a: Mark, b: Mark, direction: int) -> float:
        """From 0 for perfect agreement to 1 at the limit. `a` is the earlier."""
        if self.timed:
            return self._timed_strain(a, b, direction)
        margin_m, distance_m = self._margin_and_distance_m(a.at, b.at)
        widest_m = margin_m + self.rules.max_scale_error * distance_m
        _, share, rough = self._trust[b.at]
        if rough and _both_sure(a, b):  # Then the odometer is likelier to be wrong than either reading.
            share = max(share, min(_UNKNOWN_SHARE, self.rules.max_scale_error))
        allowed_m = max(margin_m + share * distance_m, min(UNMISTAKABLE_M, widest_m))
        if self.passes[a.at].is_vouched_for or self.passes[b.at].is_vouched_for:
            allowed_m = max(widest_m, UNMISTAKABLE_M)
        elif "known" in (a.reading.form, b.reading.form):  # Landmarks may lie closer than a wheel slips.
            allowed_m = max(allowed_m, UNMISTAKABLE_M)
        return self.off_m(a, b, direction) / allowed_m

    def _timed_strain(self, a: Mark, b: Mark, direction: int) -> float:
        """Time says little: the vehicle may have stopped. So a change of speed needs two sure readings."""
        apart_m = direction * (b.site.along_m - a.site.along_m)
        first, second = self.passes[a.at], self.passes[b.at]
        counted_m = second.level_m - first.level_m
        if apart_m == 0:
            return abs(counted_m) / self._margin_and_distance_m(a.at, b.at)[0]
        pace = max(first.pace or 0, second.pace or 0) or self._pace
        if apart_m < 0 or apart_m > counted_m * (4 * pace if pace else 100 / NOMINAL_MPS):
            return math.inf
        if (scale := self._trust[b.at].scale) is None:
            return 0.5
        sure = _both_sure(a, b) and apart_m <= 2.5 * scale * counted_m
        return min(self.off_m(a, b, direction) / self.close_m(a.at, b.at), 1 if sure else math.inf)
