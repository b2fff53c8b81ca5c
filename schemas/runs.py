"""How far a run has come, and what became of its frames."""

from datetime import datetime
from typing import NamedTuple

from pydantic import JsonValue

from .alarms import Origin
from .frames import View
from .record import Record


class FrameCounts(Record):
    accepted: int
    """Every frame on record. Each ends as done, failed or cancelled."""
    done: int
    failed: int
    cancelled: int
    unseen: int
    """Those of the done frames that were not inspected."""


class Progress(FrameCounts):
    finished: bool
    problem: str | None
    """Why a rule could not be applied, if one could not."""


class Gap(Record):
    """Consecutive frames that never arrived."""

    camera: str
    boot: str | None
    first_seq: int
    last_seq: int


class Failure(Record):
    """A frame that failed."""

    camera: str
    boot: str | None
    seq: int
    uri: str
    reason: str


class RunSummary(Record):
    """The data of `lineside.run.finished`."""

    run: str
    origin: Origin = "live"
    revision: int
    """1 at first, and one more each time the run finishes again after a late frame."""
    cameras: tuple[str, ...]
    frames: FrameCounts
    failures: tuple[Failure, ...]
    """The first 100 of the failed frames."""
    missing: int
    """How many frames never arrived."""
    gaps: tuple[Gap, ...]
    """Where they are missing: the first 1,000 gaps."""
    problem: str | None


class FrameResult(Record):
    """A frame, with what one detector made of it."""

    id: int
    seq: int
    uri: str
    captured_at: datetime
    odometer_m: float | None
    size_wh: tuple[int, int] | None
    """The picture's, if it was opened."""
    state: str
    """`pending`, `done`, `failed` or `cancelled`."""
    reason: str | None
    """Why it failed."""
    unseen: str | None
    """Why it was not inspected."""
    found: list[dict[str, JsonValue]]
    measured: dict[str, JsonValue]


class Observed(Record):
    """What one detector made of one frame, and with which model."""

    frame_id: int
    camera: str
    boot: str | None
    seq: int
    captured_at: datetime
    odometer_m: float | None
    detector: str
    model: str | None
    """Null if no process lived to report on the frame."""
    status: str
    """`done`, `unseen` or `failed`."""
    reason: str | None
    found: list[dict[str, JsonValue]]


class StoredFrame(NamedTuple):
    id: int
    camera: str
    view: View
    seq: int
    uri: str
    sha256: str | None
    time_s: float
    odometer_m: float | None
    state: str
    reason: str | None
    """Why it failed."""
    unseen: dict[str, str] | None
    """By detector, why it was not inspected."""


class AboutRun(Record):
    line: str | None
    simulated: bool
    cancelled: bool
    problem: str | None
    config_id: int | None
    seconds: float
    """From its first frame's arrival until it finished, or until now."""
