"""What the rail-line detector observes in one frame."""

from typing import Literal

from .pictures import BoxXyxy
from .record import Record

PointXy = tuple[float, float]
ObstacleKind = Literal["person", "vehicle", "animal", "unknown"]
NO_RAILS = "no rails were found"
"""Why a frame is unseen, though its picture is good."""


class RailLines(Record):
    """The rails of the own track, from near to far, in source pixels. Empty if they are not seen."""

    left: tuple[PointXy, ...] = ()
    right: tuple[PointXy, ...] = ()


class Obstacle(Record):
    """A thing on or near the track. Whether it is in the way is for the clearance rules to say."""

    box: BoxXyxy
    kind: ObstacleKind
    score: float
