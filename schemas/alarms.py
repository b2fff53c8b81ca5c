"""Alarms, as people and subscribers get them, and the settings of the rules that raise them."""

from typing import Literal, Self, get_args

from pydantic import AwareDatetime, Field, model_validator

from .frames import Name
from .lines import Chainage
from .record import Record
from .seats import Hand, Side

ALARM_RAISED = "lineside.alarm.raised"
ALARM_UPDATED = "lineside.alarm.updated"
ALARM_MERGED = "lineside.alarm.merged"
ALARM_ACKNOWLEDGED = "lineside.alarm.acknowledged"
ALARM_RESOLVED = "lineside.alarm.resolved"

AlarmKind = Literal["intrusion", "fastener", "clip", "mileage", "camera"]
Severity = Literal["info", "warning", "critical"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
"""Least severe first."""
Origin = Literal["live", "recording", "simulated", "reprocessed"]
"""Only an event is ever `reprocessed`: it tells what another look at an old run has changed."""
ORIGINS: tuple[Origin, ...] = get_args(Origin)
REAL_ORIGINS: tuple[Origin, ...] = ("live", "recording")
AlarmState = Literal["active", "cleared"]
Resolution = Literal["gone", "closed", "withdrawn", "merged"]
Verdict = Literal["confirmed", "false"]
Action = Literal["raised", "updated", "merged", "acknowledged", "resolved", "reviewed"]


class Place(Record):
    line: str | None = None
    track: str | None = None
    chainage_m: float | None = None
    """Null with no fix."""
    stretch: int | None = None
    """0, except in the later of a long chain's repeated stretches."""
    uncertainty_m: float | None = None
    rail: Hand | None = None
    """Facing rising chainage."""


class Alarm(Place):
    """One physical thing or fault. It is the data of every `lineside.alarm.*` event."""

    id: int
    revision: int
    """Counts from 1. A higher revision replaces a lower one."""
    kind: AlarmKind
    cause: str
    """One word, such as `person`, `blinded` or `drift`."""
    message: str
    severity: Severity
    """The worst that it has been."""
    state: AlarmState
    resolution: Resolution | None
    """Why it is cleared: seen to be gone, closed by a person, left without evidence, or merged."""
    merged_into: int | None
    acknowledged_by: str | None
    acknowledged_at: AwareDatetime | None
    verdict: Verdict | None
    shelved_by: int | None
    """The possession that covers it."""
    run: str
    """For a fixed camera, the latest run that saw it."""
    origin: Origin
    """Where that run's frames came from."""
    camera: str
    distance_m: float | None
    """How far ahead of the camera it was in its best picture."""
    first_seen_at: AwareDatetime
    """By the camera's clock."""
    last_seen_at: AwareDatetime
    picture_url: str | None
    side: Side | None = None
    """Of the rail."""
    length_m: float | None = None
    """That of a covered stretch, whose chainage is its middle."""
    review: bool = False
    """It is too doubtful to act on before a person has looked."""
    defect_id: int | None = None
    """Given when its run finishes."""
    model: str | None = None
    """The one that saw it in its best picture. Null for an alarm that rests on no detector."""

    @property
    def stands(self) -> bool:
        """Whether it counts, be it active or cleared."""
        return self.resolution not in ("withdrawn", "merged")


class HistoryEntry(Record):
    revision: int
    time: AwareDatetime
    action: Action
    by: str | None
    """Null for Lineside itself."""
    note: str


class Possession(Record):
    """A stretch of line that is handed over for work, where people and machines are expected."""

    line: Name | None = None
    """Null for any line."""
    track: Name | None = None
    """Null for all its tracks."""
    from_m: Chainage
    to_m: Chainage
    starts_at: AwareDatetime
    ends_at: AwareDatetime
    kinds: tuple[AlarmKind, ...] = Field(default=("intrusion",), min_length=1)

    @model_validator(mode="after")
    def _lasts(self) -> Self:
        if self.ends_at < self.starts_at:
            raise ValueError("a possession must end after it starts")
        return self


class StoredPossession(Possession):
    id: int
    by: str
    note: str
    lifted_by: str | None
    """Who ended it early."""


class AlarmRules(Record):
    """When a camera or the mileage raises an alarm."""

    silent_s: float = Field(default=60, gt=0, le=1e7)
    """A camera that sends nothing for this long, and has not ended its run, is silent."""
    blinded_s: float = Field(default=60, gt=0)
    """A camera that cannot see the track for this long is blinded."""
    dark_s: float = Field(default=900, gt=0)
    """The same for darkness. Set it above the time that your longest unlit tunnel takes."""
    frozen_s: float = Field(default=60, gt=0)
    """With no odometer, a camera that repeats the very same picture for this long is frozen."""
    max_drift: float = Field(default=0.05, gt=0)
    """The share by which the odometer may be off against the posts."""
    no_fix_m: float = Field(default=5000, gt=0)
    """How far a run may go without a fix."""
    camera_severity: Severity = "warning"
    """That of `camera` alarms."""
    mileage_severity: Severity = "warning"
    """That of `mileage` alarms."""
