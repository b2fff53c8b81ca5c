"""Faults of the track as they last from run to run, and what each run saw of the line."""

from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import AwareDatetime

from .alarms import AlarmKind, Place, Severity, Verdict
from .frames import View
from .record import Record
from .seats import Hand, Side

DefectState = Literal["open", "repaired", "rejected"]
DEFECT_STATES: tuple[DefectState, ...] = get_args(DefectState)
Change = Literal["new", "persisting", "repaired", "not_reinspected", "rejected"]
Sight = Literal["seen", "unseen", "failed", "missing"]


class Defect(Place):
    """One faulty fastener or clip, however many runs saw it. Its place is the surest that any gave."""

    id: int
    state: DefectState
    verdict: Verdict | None
    """The latest that a reviewer gave to any of its alarms."""
    simulated: bool
    side: Side | None
    kind: AlarmKind
    cause: str
    message: str
    severity: Severity
    review: bool
    alarm_id: int
    """Its latest alarm, which gives the five fields before this one and has its picture."""
    run: str
    """That alarm's."""
    runs: int
    """How many runs have seen it."""
    first_seen_at: AwareDatetime
    last_seen_at: AwareDatetime
    repaired_at: AwareDatetime | None
    repaired_in: str | None
    """The run that saw it sound."""
    repaired_by: str | None
    """Or the person who said so."""
    latitude: float | None
    longitude: float | None


class Difference(Record):
    """What became of one defect between two runs."""

    change: Change
    reason: str | None = None
    """Why it was not re-inspected."""
    defect: Defect
    earlier_alarm_id: int | None
    later_alarm_id: int | None


class Comparison(Record):
    earlier: str
    later: str
    differences: tuple[Difference, ...]
    """By line, track and chainage."""
    warnings: tuple[str, ...] = ()


class Extent(Record):
    """A piece of one track, with no chain break in it."""

    line: str | None
    track: str | None
    stretch: int | None
    from_m: float | None
    """The lower chainage. Null where the run was not located."""
    to_m: float | None


class Coverage(Extent):
    """Consecutive frames of one camera that fared alike."""

    camera: str
    view: View
    sight: Sight
    """`missing` frames never arrived, or were dropped unprocessed."""
    reason: str | None
    frames: int
    first_at: AwareDatetime
    last_at: AwareDatetime


class Lane(Extent):
    """A row of seats along one side of one rail, every one of which a detector saw well."""

    detector: str
    rail: Hand
    side: Side


class Spot(NamedTuple):
    """An alarm or a defect, as the two are matched."""

    id: int
    run_id: int
    """The run that gave the place."""
    chainage_m: float
    uncertainty_m: float
    rail: Hand | None
    side: Side | None
    cause: str
    severity: Severity
    review: bool
    state: DefectState = "open"


class FrameLabel(NamedTuple):
    camera: str
    view: View
    sight: Sight
    reason: str | None
    line: str | None
    track: str | None


class RunLog(NamedTuple):
    """A run's forward and downward frames, in the order taken. NaN is unknown."""

    time_s: NDArray[np.float64]
    odometer_m: NDArray[np.float64]
    seq: NDArray[np.float64]
    degrees: NDArray[np.float64]
    """Latitude and longitude."""
    label: NDArray[np.int64]
    """Each frame's index in `labels`."""
    labels: list[FrameLabel]
