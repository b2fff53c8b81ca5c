"""What every source gives: pictures with their times and places."""

import math
import os
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

import numpy as np

from ..run.gnss import Trace
from ..run.readings import Floats


class Whereabouts(NamedTuple):
    odometer_m: float | None = None
    latitude: float | None = None
    longitude: float | None = None


def whereabouts(
    odometer_m: Floats | None, path_m: Floats | None, trace: Trace, count: int
) -> list[Whereabouts]:
    """GNSS stands in for the odometer only if there is no odometer log: the two count from other zeros."""
    fixes = trace.at(np.full(count, np.nan) if path_m is None else path_m)
    rows = np.c_[fixes.odometer_m if odometer_m is None else odometer_m, fixes.latitude, fixes.longitude]
    return [Whereabouts(*(None if math.isnan(value) else value for value in row)) for row in rows.tolist()]


@dataclass(frozen=True, kw_only=True, slots=True)
class Shot:
    camera: str
    time_s: float
    """From 1970."""
    where: Whereabouts = field(default_factory=Whereabouts)
    view: Literal["forward", "downward", "fixed"] | None = None
    picture: bytes | None = None
    uri: str | None = None
    sha256: str | None = None
    marks: Mapping[str, str | None] = field(default_factory=dict)
    """What the spool must remember, so that this is not sent again."""


class Source(Protocol):
    name: str
    """That of its run, unless one is given."""
    live: bool
    expected: int | None
    """About how many frames there are in all."""
    losses: list[str]
    """What never became a frame."""

    def shots(self, run: str, marks: Mapping[str, str]) -> Generator[Shot | Mapping[str, None] | None]:
        """A mapping deletes marks. With nothing to send, None comes a few times a second."""
        ...


def stamp(facts: os.stat_result) -> str:
    """Tells a file from a later one of the same name."""
    return f"{facts.st_size} {facts.st_mtime_ns}"
