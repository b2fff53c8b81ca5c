"""The geometry of an SVG chart, at a size that does not grow with the run."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...track.chainage import Floats

WIDTH = 1000
LEFT, RIGHT, TOP = 64, 970, 22
MAX_DOTS = 150


@dataclass(frozen=True, kw_only=True)
class Mark:
    x: float
    y: float = 0
    label: str = ""
    note: str = ""


@dataclass(kw_only=True)
class Chart:
    """Metres against distance run. Shapes and marks are kept with their CSS class."""

    title: str
    length_m: float
    low_m: float
    high_m: float
    height: int
    x_ticks: list[Mark] = field(default_factory=list)
    paths: list[tuple[str, str]] = field(default_factory=list)
    dots: list[tuple[str, Mark]] = field(default_factory=list)
    labels: list[Mark] = field(default_factory=list)
    rules: list[Mark] = field(default_factory=list)

    @classmethod
    def fitting(cls, title: str, length_m: float, *values_m: Floats, height: int) -> "Chart":
        """The scale holds zero and all of `values_m`, with room for labels."""
        values = np.concatenate([[0.0], *values_m])
        low_m, high_m = float(np.nanmin(values)), float(np.nanmax(values))
        high_m = max(high_m, low_m + 1)
        room_m = (high_m - low_m) * 22 / height
        low_m, high_m = low_m - (room_m if low_m else 0), high_m + room_m
        return cls(title=title, length_m=length_m, low_m=low_m, high_m=high_m, height=height)

    @property
    def bottom(self) -> int:
        return TOP + self.height

    @property
    def y_ticks(self) -> list[Mark]:
        step_m = round_step(self.high_m - self.low_m, self.height // 40 + 2)
        steps = range(math.ceil(self.low_m / step_m - 1e-9), math.floor(self.high_m / step_m + 1e-9) + 1)
        return [Mark(x=LEFT, y=self.y(step * step_m), label=f"{step * step_m:,g} m") for step in steps]

    def x(self, distance_m: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * float(distance_m) / self.length_m, 1)

    def y(self, metres: float) -> float:
        return round(TOP + self.height * (self.high_m - float(metres)) / (self.high_m - self.low_m), 1)

    def add_line(self, style: str, distance_m: Floats, metres: Floats) -> None:
        """Broken where `metres` is NaN. Where many frames share a pixel, it spans them all."""
        path = ""
        for xs, lows, highs in self._columns(distance_m, metres, metres):
            ends = zip(xs, lows, highs, strict=True)
            path += "M" + " ".join(
                f"{x},{low}" + (f" {x},{high}" if low - high > 1 else "") for x, low, high in ends
            )
        self.paths.append((style, path))

    def add_band(self, style: str, distance_m: Floats, low_m: Floats, high_m: Floats) -> None:
        path = ""
        for xs, lows, highs in self._columns(distance_m, low_m, high_m):
            outline = [*zip(xs, lows, strict=True), *zip(xs[::-1], highs[::-1], strict=True)]
            path += "M" + " ".join(f"{x},{y}" for x, y in outline) + "Z"
        self.paths.append((style, path))

    def add_dots(self, style: str, marks: list[Mark]) -> None:
        shown = apart(marks, (RIGHT - LEFT) / MAX_DOTS)
        self.dots += [(style, mark) for mark in shown]
        letters = max((len(mark.label) for mark in shown), default=0)
        self.labels += apart([mark for mark in shown if mark.label], 16 + 7 * letters)

    def _columns(
        self, distance_m: Floats, low_m: Floats, high_m: Floats
    ) -> list[tuple[list[float], list[float], list[float]]]:
        """For each unbroken stretch, the place and the least and greatest value in each column of pixels."""
        known = np.flatnonzero(~np.isnan(low_m))
        if not len(known):
            return []
        columns = np.floor((RIGHT - LEFT) * distance_m[known] / self.length_m)
        firsts = np.flatnonzero(np.diff(columns, prepend=-1))
        xs = [self.x(value) for value in distance_m[known[firsts]]]
        lows = [self.y(value) for value in np.minimum.reduceat(low_m[known], firsts)]
        highs = [self.y(value) for value in np.maximum.reduceat(high_m[known], firsts)]
        broken: NDArray[np.bool_] = (np.diff(known, prepend=known[0]) > 1)[firsts]
        broken[1:] &= np.diff(columns[firsts]) > 1
        cuts = [0, *np.flatnonzero(broken).tolist(), len(firsts)]
        return [(xs[start:end], lows[start:end], highs[start:end]) for start, end in pairwise(cuts)]


def round_step(span: float, most_steps: int) -> float:
    """1, 2 or 5 times a power of ten."""
    power = 10 ** math.floor(math.log10(span / most_steps))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * most_steps >= span - 1e-9)


def apart(marks: list[Mark], pixels: float) -> list[Mark]:
    """Leaves out each mark that would cover the one before."""
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: mark.x):
        if not kept or mark.x - kept[-1].x >= pixels:
            kept.append(mark)
    return kept
