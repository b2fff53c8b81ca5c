"""Which stretches of a run were inspected, and which were located."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .outcome import Frames, State

COLUMNS = 500
STATE_WORDS = {
    State.INSPECTED: "inspected",
    State.UNSEEN: "unseen",
    State.FAILED: "failed",
    State.CANCELLED: "not processed",
}


@dataclass(frozen=True, kw_only=True)
class Stretch:
    """Consecutive frames, or consecutive columns of a strip, that are alike."""

    first: int
    last: int
    value: int

    @property
    def size(self) -> int:
        return self.last - self.first + 1


def strip(values: NDArray[np.int8]) -> list[Stretch]:
    """At most `COLUMNS` columns. Each shows its highest value, so one bad frame in a thousand is seen."""
    columns = min(len(values), COLUMNS)
    return _stretches(np.maximum.reduceat(values, np.arange(columns) * len(values) // columns))


def not_inspected(frames: Frames) -> list[Stretch]:
    """Each failed frame alone, since each has its own name and reason, and the other stretches whole."""
    found: list[Stretch] = []
    for stretch in _stretches(frames.states):
        if stretch.value == State.FAILED:
            seqs = range(stretch.first, stretch.last + 1)
            found += (Stretch(first=seq, last=seq, value=stretch.value) for seq in seqs)
        elif stretch.value != State.INSPECTED:
            found.append(stretch)
    return found


def _stretches(values: NDArray[np.int8]) -> list[Stretch]:
    firsts = np.flatnonzero(np.diff(values, prepend=-1)).tolist()
    lasts = [first - 1 for first in firsts[1:]] + [len(values) - 1]
    return [
        Stretch(first=first, last=last, value=int(values[first]))
        for first, last in zip(firsts, lasts, strict=False)
    ]
