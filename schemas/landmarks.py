"""The register of surveyed landmarks, and what a downward camera sees of them."""

from datetime import datetime

from pydantic import Field

from .frames import Name
from .lines import Chainage
from .pictures import BoxXyxy
from .record import Record
from .trackbed import Landmark

MOST_CHAINAGE_M = 1e8


class Survey(Record):
    """Where the middle of a landmark lies."""

    name: Name
    """No other landmark of its line has it."""
    line: Name
    track: Name | None = None
    """None if it is matched on any track."""
    chainage_m: Chainage = Field(gt=-MOST_CHAINAGE_M, lt=MOST_CHAINAGE_M)
    stretch: int = Field(default=0, ge=0, le=99)
    """Inside a long chain, which of the repeated stretches: 0 is the first, facing rising chainage."""


class Registered(Survey):
    label: str
    """What the detector took it for."""
    pictures: int
    added_by: str
    added_at: datetime


class Crop(Record):
    """A landmark and its surroundings, cut from a picture, so that any model can describe it."""

    jpeg: bytes
    box: BoxXyxy
    """The landmark, in the crop's pixels."""
    file: str


class Appearances(Record):
    """One model's vectors of a line's landmarks."""

    checksum: str
    names: tuple[str, ...]
    """The landmark of each vector."""
    float32: bytes


class BedFrame(Record):
    """A downward frame in which something was found."""

    camera: str
    seq: int
    time_s: float
    odometer_m: float | None
    size_wh: tuple[int, int]
    checksum: str
    """Of the model that found it."""
    track: str | None = None
    reversing: bool = False
    """The odometer has fallen since the frame before."""


class LandmarkSighting(Record):
    """One landmark in one frame. Ahead is the way that the odometer rises."""

    frame: BedFrame
    landmark: Landmark
    offset_m: float
    """The camera, ahead of the vehicle's reference point."""
    span_m: tuple[float, float]
    """The box's two ends, ahead of the camera. Zeros if the camera's scale is not known."""
    across_px: tuple[float, float]
    sigma_m: float
    """Of the middle of `span_m`, as the landmark's."""
    whole: bool
    """False if the picture's leading or trailing edge cuts it."""
    off_centre: float
    """Along the track, as a share of the picture."""


class LandmarkTrail(Record):
    """One landmark followed through a camera's overlapping frames."""

    best: tuple[LandmarkSighting, ...]
    """A few of its sightings, the best first."""
    first: BedFrame
    last: BedFrame
    count: int
    match: Survey | None = None
    """What it was last taken for, while its run goes on."""
