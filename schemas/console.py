"""What the API and the console list, besides alarms and defects."""

from typing import Literal, NamedTuple

from pydantic import AwareDatetime

from .alarms import Origin
from .frames import View
from .mileage import Fix
from .pictures import BoxXyxy
from .record import Record
from .runs import FrameCounts
from .seats import Hand


class Run(Record):
    id: int
    name: str
    origin: Origin
    state: Literal["open", "finishing", "finished"]
    """A finished run opens again for a late frame or a decision about its fixes."""
    revision: int
    """How often it has finished."""
    line: str | None
    track: str | None
    problem: str | None
    created_at: AwareDatetime
    finished_at: AwareDatetime | None
    cameras: tuple[str, ...]
    frames: FrameCounts
    alarms: int
    """Those that stand."""


class ShownFrame(Record):
    """A frame, and where in it something is."""

    id: int
    camera: str
    view: View
    seq: int
    captured_at: AwareDatetime
    odometer_m: float | None
    size_wh: tuple[int, int] | None
    """The picture's, if it was opened."""
    picture_url: str
    box: BoxXyxy | None = None
    best: bool = False
    """The alarm's picture was drawn from it."""


class ListedFix(Record):
    id: str
    fix: Fix
    picture_url: str | None
    """The sign or landmark, for as long as its frame is kept."""


class Track(NamedTuple):
    """An empty name stands for none."""

    line: str
    track: str


class Cluster(NamedTuple):
    """The open defects of one rail that lie too near each other to be drawn apart."""

    rail: Hand | None
    defects: int
    urgency: int
    """The worst one's severity, from 0 up."""
    first_id: int
    from_m: float
    to_m: float
