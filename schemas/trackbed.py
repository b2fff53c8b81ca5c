"""What the detectors under the train observe in one frame. Boxes are in source pixels."""

from typing import Literal

from pydantic import Field

from .pictures import BoxXyxy
from .record import Record

FastenerState = Literal["normal", "missing", "broken", "displaced", "covered"]
Travel = Literal["up", "down", "left", "right"]
MID_TRACK_HEADS = 7
"""In head widths. What lies this far from the rails is a balise or a box, however like a seat it looks."""


class FasteningRules(Record):
    engagement_limit: float | None = Field(default=None, gt=0, le=50)
    """The largest offset of an engaged clip, in widths of the rail's head. Default: learned."""
    consecutive_defects: int = Field(default=3, ge=2, le=50)
    """This many defects along one rail, within `consecutive_m`, are each critical."""
    consecutive_m: float = Field(default=2, gt=0, le=50)
    """From the first of them to the last."""


class Rail(Record):
    box: BoxXyxy


class Fastener(Record):
    """A seat beside the rail, with or without its clip."""

    box: BoxXyxy
    state: FastenerState
    score: float
    """The probability of that state."""
    review: bool
    """Whether it is too doubtful to act on before a person has looked."""


class FastenerSearch(Record):
    rails: tuple[Rail, ...] = ()
    fasteners: tuple[Fastener, ...] = ()


class Clip(Record):
    box: BoxXyxy
    score: float
    offset: float | None
    """From the nearest rail's centre line to the clip's centre, in rail widths. None with no rail."""
    engaged: bool | None


class ClipSearch(Record):
    rails: tuple[Rail, ...] = ()
    clips: tuple[Clip, ...] = ()


class Landmark(Record):
    """Something distinctive on the track bed. Which one it is, is for the register to say."""

    box: BoxXyxy
    label: str
    score: float
    appearance: tuple[float, ...]
    """A unit vector. Two pictures of one landmark give a dot product near 1."""
