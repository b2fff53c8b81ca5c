"""Between chainage, which breaks, and distance along the line, which does not."""

import math
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..schemas.lines import Line

Floats = NDArray[np.float64]


class Site(NamedTuple):
    """A place where a post or a landmark may stand."""

    along_m: float
    chainage_m: float
    stretch: int
    surveyed: bool


class Ruler:
    """A line laid straight. `along_m` equals chainage up to the first break, and runs on through all."""

    def __init__(self, line: Line) -> None:
        self.breaks = line.breaks
        self._shifts = list(accumulate((b.before_m - b.after_m for b in line.breaks), initial=0.0))
        self._lows = [-math.inf, *(b.after_m for b in line.breaks)]
        self._highs = [*(b.before_m for b in line.breaks), math.inf]
        self.breaks_along_m = [b.before_m + self._shifts[i] for i, b in enumerate(line.breaks)]
        self._register = {(post.shows_m, post.stretch): post.stands_m for post in line.posts}

    def alongs(self, chainage_m: float) -> list[float]:
        """Every place with this chainage: two in a long chain, none in what a short chain skips."""
        sections = zip(self._lows, self._highs, self._shifts, strict=True)
        return [chainage_m + shift for low, high, shift in sections if low <= chainage_m <= high]

    def sites(self, shown_m: float) -> list[Site]:
        """Every place where a post that shows this chainage may stand."""
        sites = []
        for stretch, along_m in enumerate(self.alongs(shown_m)):
            stands_m = self._register.get((shown_m, stretch), shown_m)
            surveyed = (shown_m, stretch) in self._register
            sites.append(Site(along_m + stands_m - shown_m, stands_m, stretch, surveyed))
        return sites

    def surveyed(self, chainage_m: float, stretch: int | None) -> list[Site]:
        """Where a surveyed point lies. With no stretch, every place with its chainage."""
        sites = [Site(along_m, chainage_m, i, True) for i, along_m in enumerate(self.alongs(chainage_m))]
        return [site for site in sites if stretch in (None, site.stretch)]

    def section(self, along_m: float) -> int:
        """How many breaks lie before this place."""
        return bisect_right(self.breaks_along_m, along_m)

    def chainage(self, along_m: float) -> float:
        return along_m - self._shifts[self.section(along_m)]

    def places(self, along_m: Floats) -> tuple[Floats, NDArray[np.int64], NDArray[np.bool_]]:
        """Each place's chainage, which stretch with that chainage it is in, and whether there are several."""
        section = np.searchsorted(self.breaks_along_m, along_m, side="right")
        chainage_m = along_m - np.asarray(self._shifts)[section]
        stretch = np.zeros(len(along_m), np.int64)
        repeated = np.zeros(len(along_m), np.bool_)
        for other, (low, high) in enumerate(zip(self._lows, self._highs, strict=True)):
            shared = (low <= chainage_m) & (chainage_m <= high) & (section != other)
            stretch += shared & (other < section)
            repeated |= shared
        return chainage_m, stretch, repeated
