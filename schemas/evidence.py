"""What alarm rules are given, and what they give back."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import JsonValue

from .alarms import AlarmKind, Severity
from .pictures import BoxXyxy
from .record import Record
from .seats import Hand, Side


class Moment(NamedTuple):
    """A frame, and when and where it was taken. A camera's moments sort as its frames were taken."""

    time_s: float
    seq: int
    frame_id: int
    odometer_m: float | None


@dataclass(frozen=True, kw_only=True, slots=True)
class Look:
    """What one detector made of one frame."""

    at: Moment
    detector: str
    view: str
    size_wh: tuple[int, int]
    unseen: str | None
    found: list[dict[str, JsonValue]]
    measured: dict[str, JsonValue]
    camera: str = ""


class Mark(Record):
    """One frame's evidence of one thing. The marks of a case make one alarm."""

    case: str
    """Names the thing. Build it from the frame in which the thing began, and never use it for another."""
    at: Moment
    """The frame that shows it: the one being looked at, or an earlier one that the rule has remembered."""
    kind: AlarmKind
    cause: str
    message: str
    severity: Severity
    quality: float = 0
    """Among the most severe marks, the highest gives the alarm its picture, place and words."""
    box: BoxXyxy | None = None
    distance_m: float | None = None
    """Ahead of the camera."""
    chainage_m: float | None = None
    """Only where the place does not follow from the run's calibration."""
    fresh: bool = False
    """It is seen again after a break. That reopens its alarm, if a person has closed it."""
    camera: str | None = None
    """Only where a rule follows several."""
    along_m: float = 0
    """Under the train: from the camera, the way the odometer rises."""
    rail: Hand | None = None
    """Facing that way."""
    side: Side | None = None
    length_m: float | None = None
    review: bool = False
    tentative: bool = False
    """Frames that may yet outvote it are awaited, so it raises no alarm before its run finishes."""

    @property
    def is_defect(self) -> bool:
        return self.kind in ("fastener", "clip") and self.cause != "covered"


class Gone(Record):
    """The thing was seen to be gone, which clears its alarm for good."""

    case: str


class Condition(Record):
    """An alarm that rests on something other than pictures, as it now stands."""

    cause: str
    message: str
    severity: Severity
    first_s: float
    last_s: float
    active: bool


class Evidence(Record):
    """A frame that shows an alarm's thing."""

    frame_id: int
    seq: int
    box: BoxXyxy | None
    model: str | None = None
    """The one that saw it there."""
