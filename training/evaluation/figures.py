"""How the counts of each scene become figures."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...schemas.record import Record
from .intervals import Table, jackknife_interval, share_interval

Scenes = Sequence[Mapping[str, float]]
Unit = Literal["share", "score", "px", "count"]
Guard = Literal["any", "tenth", "clear", "none"]
"""What makes a model worse: any loss, errors that grow by more than a tenth, or intervals that lie apart."""
_FORMS: dict[Unit, str] = {"share": "{:.1f}", "score": "{:.3f}", "px": "{:.2f}", "count": "{:.0f}"}
_SUFFIXES: dict[Unit, str] = {"share": " %", "score": "", "px": " px", "count": ""}


class Figure(Record):
    title: str
    value: float
    unit: Unit
    """A `share` and a `score` are at most 1."""
    interval: tuple[float, float] | None
    """At 95 %."""
    counts: dict[str, int]
    """What it was worked out from."""
    scenes: int
    """How many scenes have a part in it."""
    lower_is_better: bool
    guard: Guard

    @property
    def error(self) -> float:
        """How far it is from perfect."""
        return self.value if self.lower_is_better else 1 - self.value

    @property
    def value_words(self) -> str:
        return self._number(self.value) + _SUFFIXES[self.unit]

    @property
    def interval_words(self) -> str:
        return "–".join(map(self._number, self.interval or ()))

    @property
    def count_words(self) -> str:
        if "hits" in self.counts:
            return "{hits:,} of {trials:,}".format_map(self.counts)
        return ", ".join(f"{count:,} {name}" for name, count in self.counts.items())

    def _number(self, value: float) -> str:
        return _FORMS[self.unit].format(100 * value if self.unit == "share" else value)


@dataclass(frozen=True)
class Measure:
    """A plain count, of which less is better. Its kin below work out more from theirs."""

    title: str
    keys: tuple[str, ...]
    guard: Guard = "clear"

    def figure(self, scenes: Scenes) -> Figure | None:
        """None if the set has nothing to measure it on."""
        table = np.array([[scene.get(key, 0) for key in self.keys] for scene in scenes], float)
        return self._of(table)

    def _of(self, table: Table) -> Figure | None:
        return self._figure(table.sum(), "count", None, {}, len(table), lower_is_better=True)

    def _figure(
        self,
        value: float,
        unit: Unit,
        interval: tuple[float, float] | None,
        counts: Mapping[str, float],
        scenes: int,
        lower_is_better: bool,
    ) -> Figure:
        return Figure(
            title=self.title,
            value=value,
            unit=unit,
            interval=interval,
            counts={name: round(count) for name, count in counts.items()},
            scenes=scenes,
            lower_is_better=lower_is_better,
            guard=self.guard,
        )


@dataclass(frozen=True)
class Share(Measure):
    """Its keys are hits and trials."""

    lower_is_better: bool = False

    def _of(self, table: Table) -> Figure | None:
        if not len(table := table[table[:, 1] > 0]):
            return None
        hits, trials = table.sum(axis=0)
        counts = {"hits": hits, "trials": trials}
        return self._figure(
            hits / trials, "share", share_interval(table), counts, len(table), self.lower_is_better
        )


@dataclass(frozen=True)
class F1(Measure):
    """Its keys are the right, the labelled and the reported."""

    def _of(self, table: Table) -> Figure | None:
        if not len(table := table[table.any(axis=1)]):
            return None
        counts = dict[str, float](zip(("right", "labelled", "reported"), table.sum(axis=0), strict=True))
        interval = share_interval(np.column_stack([2 * table[:, 0], table[:, 1] + table[:, 2]]))
        return self._figure(f1(**counts), "score", interval, counts, len(table), lower_is_better=False)


@dataclass(frozen=True, kw_only=True)
class Derived(Measure):
    """Any other function of its keys' sums. It may give NaN where it has no meaning."""

    of: Callable[[Table], float]
    unit: Unit
    counted: Callable[[Table], Mapping[str, float]]

    def _of(self, table: Table) -> Figure | None:
        table = table[table.any(axis=1)]
        with np.errstate(invalid="ignore", divide="ignore"):
            if not math.isfinite(value := self.of(total := table.sum(axis=0))):
                return None
            interval = jackknife_interval(table, self.of)
        if interval:
            interval = max(interval[0], min(0, value)), min(interval[1], math.inf if self.unit == "px" else 1)
        return self._figure(value, self.unit, interval, self.counted(total), len(table), self.unit == "px")


def f1(right: float, labelled: float, reported: float) -> float:
    return 2 * right / max(1, labelled + reported)
