"""An endless stretch of track: what is where, as a pure function of a seed and the distance."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from ...schemas.seats import Hand, Side
from ...schemas.trackbed import FastenerState
from ..chance import pick
from .fastenings import GRIP_M
from .landmarks import LABELS, ON_SLEEPERS, Mark
from .styles import Style

__all__ = ["DEVELOPMENT_SEEDS", "FAULTS", "SEATS", "TEST_SEEDS", "Defect", "Mark", "Seat", "Stretch"]

DEVELOPMENT_SEEDS, TEST_SEEDS = 1_000_000, 2_000_000
"""Where those seeds start. Training stays below both, so it shares no texture or shape with them."""

SEATS: tuple[tuple[Hand, Side], ...] = (
    ("left", "field"),
    ("left", "gauge"),
    ("right", "gauge"),
    ("right", "field"),
)
FAULTS: tuple[FastenerState, ...] = ("missing", "broken", "displaced", "covered")
_MARK_SLOT = 4
"""Drawn landmarks lie at least this many sleepers apart."""


@dataclass(frozen=True)
class Defect:
    sleeper: int
    rail: Hand
    side: Side
    state: FastenerState = "displaced"
    slide_m: float = 0.0
    """How far a whole clip has slid back. If given, it decides the state."""


@dataclass(frozen=True, kw_only=True)
class Seat:
    sleeper: int
    rail: Hand
    """Looking towards rising distance."""
    side: Side
    along_m: float
    state: FastenerState
    slide_m: float

    @property
    def id(self) -> tuple[int, Hand, Side]:
        return self.sleeper, self.rail, self.side

    @property
    def engaged(self) -> bool | None:
        """None where there is no whole clip to see."""
        return {"normal": True, "displaced": False}.get(self.state)


class Stretch:
    def __init__(
        self,
        seed: int,
        style: Style | None = None,
        defects: Iterable[Defect] = (),
        defect_rate: float = 0,
        loose_rate: float = 0,
        marks: Iterable[Mark] = (),
        marks_per_km: float = 0,
        clutter: float = 1,
    ) -> None:
        """The rates are the shares of seats with a fault and with a clip slid off the foot.

        A mark is moved to the nearest place where it can lie, on a sleeper or between two."""
        self.seed, self.style = seed, style or Style.random(seed)
        self.defect_rate, self.loose_rate = defect_rate, loose_rate
        self.marks_per_km, self.clutter = marks_per_km, clutter
        self._defects = {(defect.sleeper, defect.rail, defect.side): defect for defect in defects}
        self._marks = sorted(map(self._settled, marks), key=lambda mark: mark.along_m)

    def sleeper_m(self, sleeper: int) -> float:
        return (sleeper + 0.02 * math.sin(sleeper * sleeper * 0.7 + self.seed)) * self.style.pitch_m

    def sleeper_at(self, along_m: float) -> int:
        return round(along_m / self.style.pitch_m)

    def sleepers(self, from_m: float, to_m: float) -> list[int]:
        near = range(self.sleeper_at(from_m), self.sleeper_at(to_m) + 1)
        return [sleeper for sleeper in near if from_m <= self.sleeper_m(sleeper) < to_m]

    def chance(self, sleeper: int, purpose: int) -> Generator:
        return np.random.default_rng([self.seed, 6, purpose, sleeper % 2**32])

    def seats(self, from_m: float, to_m: float) -> list[Seat]:
        return [seat for sleeper in self.sleepers(from_m, to_m) for seat in self.seats_on(sleeper)]

    def seats_on(self, sleeper: int) -> list[Seat]:
        if self.style.spiked:
            return []
        seats = []
        draws = self.chance(sleeper, 0).random((len(SEATS), 2)).tolist()
        for (rail, side), (fate, which) in zip(SEATS, draws, strict=True):
            state, slide_m = "normal", 0.0
            if planted := self._defects.get((sleeper, rail, side)):
                state, slide_m = planted.state, planted.slide_m
            elif fate < self.defect_rate:
                state = FAULTS[int(which * len(FAULTS))]
            elif fate < self.defect_rate + self.loose_rate:
                slide_m = GRIP_M + 0.005 + 0.022 * which
            if slide_m:
                state = "displaced" if slide_m >= GRIP_M else "normal"
            along_m = self.sleeper_m(sleeper)
            seats.append(
                Seat(sleeper=sleeper, rail=rail, side=side, along_m=along_m, state=state, slide_m=slide_m)
            )
        return seats

    def landmarks(self, from_m: float, to_m: float) -> list[Mark]:
        first, last = (bisect_left(self._marks, m, key=lambda mark: mark.along_m) for m in (from_m, to_m))
        marks = self._marks[first:last]
        if self.marks_per_km:
            slots = range(self.sleeper_at(from_m) // _MARK_SLOT - 1, self.sleeper_at(to_m) // _MARK_SLOT + 1)
            marks += [mark for mark in map(self._drawn, slots) if mark and from_m <= mark.along_m < to_m]
        return sorted(marks, key=lambda mark: mark.along_m)

    def _drawn(self, slot: int) -> Mark | None:
        """Half of them share one of three designs of their kind."""
        rng, pitch_m = self.chance(slot, 1), self.style.pitch_m
        if rng.random() >= self.marks_per_km * _MARK_SLOT * pitch_m / 1000:
            return None
        design = self.seed * 3 + int(rng.integers(3)) if rng.random() < 0.5 else None
        along_m = (slot * _MARK_SLOT + 0.25) * pitch_m
        return self._settled(Mark(pick(rng, LABELS), along_m, int(rng.integers(2**62)), design))

    def _settled(self, mark: Mark) -> Mark:
        if mark.label not in LABELS:
            raise ValueError(f"No landmark is called {mark.label!r}: choose from {', '.join(LABELS)}.")
        if mark.label in ON_SLEEPERS:
            return replace(mark, along_m=self.sleeper_m(self.sleeper_at(mark.along_m)))
        return replace(
            mark, along_m=(math.floor(mark.along_m / self.style.pitch_m) + 0.5) * self.style.pitch_m
        )
