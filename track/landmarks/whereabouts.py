"""Where the vehicle can be at each pass, and how far its count can be trusted, going by the fixes so far."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ..vetting import Verdict
from .register import Register

_MOST_UNSEEN = 8
"""A fix says nothing about a place so many registered landmarks away: the chainage may have jumped."""
FRESH = 4
"""Nor does it rule a jump out, so many passes away, unless a fix on the other side agrees with it."""
_LINKS = 9
_GROWTH = 0.05
_SURVEY_M = 0.5


class Anchor(NamedTuple):
    at: int
    """Its index among the leg's passes."""
    along_m: float
    direction: int
    chain: int
    surveyed: bool = True


class Window(NamedTuple):
    along_m: float
    bound_m: float
    usual_m: float
    """The bound if the wheel has not slipped, and the count is as good as it has been nearby."""
    direction: int


class Outlook(NamedTuple):
    """What the fixes on either side say of a pass's place."""

    windows: list[Window]
    """The narrower first."""
    searched: list[Window]
    """Both only where the chainage jumps between them."""
    certain: bool
    """Whether it is nowhere else."""


class Counting(NamedTuple):
    scale: float
    """True metres per counted metre."""
    spread: float
    """The mean error, as a share of the distance."""


class Whereabouts:
    def __init__(self, verdict: Verdict, register: Register) -> None:
        self._gate, self._register = verdict.gate, register
        self._anchors = [
            Anchor(mark.at, mark.site.along_m, chain.direction, number, mark.site.surveyed)
            for number, chain in enumerate(verdict.chains)
            for mark in chain.marks
        ]
        passes = verdict.gate.passes
        self._links = [
            (b.at, apart_m / abs(counted_m))
            for chain in verdict.chains
            for a, b in pairwise(chain.marks)
            if (apart_m := abs(b.site.along_m - a.site.along_m))
            > (5 if a.site.surveyed and b.site.surveyed else 50)
            and (counted_m := passes[b.at].level_m - passes[a.at].level_m)
        ]

    def counting(self, at: int) -> Counting:
        middle = bisect_left(self._links, at, key=lambda link: link[0])
        first = max(min(middle - _LINKS // 2, len(self._links) - _LINKS), 0)
        scales = [scale for _, scale in self._links[first : first + _LINKS]]
        if len(scales) < 3:
            return Counting(1, 1.5 if self._gate.timed else 0.03)
        scale = median(scales)
        spread = 1.5 * median(abs(each / scale - 1) for each in scales)
        return Counting(scale, max(spread, 0.1 if self._gate.timed else 0.004))

    def window(self, anchor: Anchor, at: int) -> Window | None:
        gate, (scale, spread) = self._gate, self.counting(at)
        old, new = gate.passes[anchor.at], gate.passes[at]
        counted_m = new.level_m - old.level_m
        gone_m = scale * max(abs(counted_m), abs(gate.travelled_m[at] - gate.travelled_m[anchor.at]))
        along_m = anchor.along_m + anchor.direction * scale * counted_m
        growth = max(1 if gate.timed else _GROWTH, 2 * spread)
        tolerance_m, seen_m = gate.rules.post_tolerance_m, 2 * (old.sigma_m + new.sigma_m)
        bound_m = tolerance_m + seen_m + growth * gone_m
        usual_m = (_SURVEY_M if anchor.surveyed else tolerance_m) + seen_m + 2 * spread * gone_m
        unseen = self._register.count_between(anchor.along_m, along_m)
        if bound_m > gate.rules.max_uncertainty_m or unseen > _MOST_UNSEEN:
            return None
        return Window(along_m, bound_m, usual_m, anchor.direction)

    def outlook(self, at: int) -> Outlook:
        """A pass's own fix has no say."""
        first, last = (find(self._anchors, at, key=lambda a: a.at) for find in (bisect_left, bisect_right))
        anchors = self._anchors[max(first - 1, 0) : first] + self._anchors[last : last + 1]
        windows = [window for anchor in anchors if (window := self.window(anchor, at))]
        windows.sort(key=lambda window: window.bound_m)
        chains = len({anchor.chain for anchor in anchors})
        certain = chains < len(anchors) or any(abs(anchor.at - at) <= FRESH for anchor in anchors)
        return Outlook(windows, windows[:chains], certain and bool(windows))
