"""A fixed line-side camera: its zone, its rules, and what it observes in one frame."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from .pictures import BoxXyxy
from .rails import ObstacleKind, PointXy
from .record import Record

Size = Literal["small", "unsure", "train"]
Light = Literal["colour", "grey"]
GRID_WH = 48, 32
_LEAST_AREA = 0.002


def _encloses_something(points: tuple[PointXy, ...]) -> tuple[PointXy, ...]:
    if not all(0 <= share <= 1 for point in points for share in point):
        raise ValueError("give each corner as shares of the picture's width and height, from 0 to 1")
    edges = list(zip(points, (*points[1:], points[0]), strict=True))
    for index, (a, b) in enumerate(edges):
        if any(
            _turn(a, b, c) * _turn(a, b, d) < 0 > _turn(c, d, a) * _turn(c, d, b) for c, d in edges[:index]
        ):
            raise ValueError("its edges cross: list the corners in order, going round the zone")
    if abs(sum(_turn((0, 0), a, b) for a, b in edges)) / 2 < _LEAST_AREA:
        raise ValueError(f"it must enclose at least {_LEAST_AREA:.1%} of the picture")
    return points


def _turn(a: PointXy, b: PointXy, c: PointXy) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


Polygon = Annotated[
    tuple[PointXy, ...], Field(min_length=3, max_length=200), AfterValidator(_encloses_something)
]
"""Corners as shares of the picture's width and height, so that it holds at any resolution."""


class FixedRules(Record):
    confirm_s: float = Field(default=1, ge=0, le=30)
    """A thing that is plainly no train raises an alarm once it has been seen for this long."""
    stay_s: float = Field(default=5, ge=0, le=60)
    """A thing that might be part of a train raises one once it has stood still for this long."""
    train_stop_s: float = Field(default=180, ge=0, le=3600)
    """What has the size of a train raises one once it has stood still for this long."""
    clear_s: float = Field(default=5, ge=0, le=60)
    """An alarm clears once the thing's place has been seen empty for this long."""
    renew_s: float = Field(default=300, ge=0, le=1e7)
    """While the zone is empty, the reference picture is renewed this often. 0 is never."""


class Change(Record):
    """Something that the reference picture does not show, and that stands in the zone."""

    box: BoxXyxy
    score: float
    size: Size
    faint: bool = False
    """It is enough to keep a thing in mind and an alarm open, but not to raise one."""
    kind: ObstacleKind = "unknown"
    pattern: str = ""
    """A tiny grey picture of it, in hexadecimal. It tells a long train that moves from one that stands."""


class Sight(Record):
    """One frame, compared with the reference picture."""

    changes: tuple[Change, ...] = ()
    doubt: str = ""
    """Where the frame does not prove the ground empty: a grid of `GRID_WH` bits, row by row, in base64."""
