"""How long things are kept, and how much room they take."""

from typing import Annotated

from pydantic import Field

from .record import Record

DAY_S = 86_400
GB = 10**9
_Days = Annotated[float, Field(ge=0, le=100_000)]
_Gigabytes = Annotated[float, Field(ge=0, le=1e9)]


class Retention(Record):
    pictures_days: _Days = 30
    """How long uploaded pictures, and those under `owned_roots`, are kept. 0 is for ever."""
    records_days: _Days = 90
    """The same for the rows of frames and observations, and for refusals."""
    events_days: _Days = 90
    """The same for events that every subscriber has had."""
    alarms_days: _Days = 1095
    """The same for alarms that have ended and have neither a verdict nor a defect."""
    keep_free_gb: _Gigabytes | None = None
    """With less room on their disk, pictures go early. Default: a tenth of the disk, at most 10."""
    pictures_gb: _Gigabytes = 0
    """The most that pictures may take in each folder or bucket. 0 is no limit."""


class Holding(Record):
    """One camera's pictures in one place."""

    camera: str
    files: int
    bytes: int
    held_bytes: int
    """Of those that were due, but are kept for alarms and verdicts."""


class PlaceStatus(Record):
    place: str
    bytes: int
    free_bytes: int | None
    """On its disk. Null for a bucket."""
    problem: str | None
    cameras: tuple[Holding, ...]


class Storage(Record):
    """As of retention's last round."""

    idle_s: float | None = None
    """Since that round. Null if there has been none."""
    places: tuple[PlaceStatus, ...] = ()
    slowed: tuple[str, ...] = ()
    """Why a camera's uploads are slowed for lack of room, for each that is."""
    refused: tuple[str, ...] = ()
    """Why those of all cameras are refused."""


class Expiry(Record):
    """What a round has deleted, or would."""

    pictures: int = 0
    bytes: int = 0
    early: int = 0
    """Those of the pictures that go for lack of room."""
    runs: int = 0
    """Sealed: their results stay, and can no longer change."""
    frames: int = 0
    events: int = 0
    refusals: int = 0
    alarms: int = 0
    problems: tuple[str, ...] = ()
