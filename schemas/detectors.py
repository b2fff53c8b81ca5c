"""The detectors' names, and what a third party's detector reports."""

from collections.abc import Iterable

from pydantic import AwareDatetime, Field

from .alarms import Origin
from .frames import Name
from .pictures import BoxXyxy
from .record import Record

BUILT_IN = ("posts", "rails", "fasteners", "clips", "landmarks")
ENTRY_POINTS = "lineside.detectors"
DETECTOR_FOUND = "lineside.detector.found"
ALARMING = "alarming"
"""The key in a plug-in's `measured` that gives the severity of each label that raises an alarm."""


class Thing(Record):
    """Something that a plug-in has found."""

    box: BoxXyxy
    label: Name
    score: float = Field(default=1, ge=0, le=1)
    values: dict[Name, float] = Field(default_factory=dict, max_length=100)
    """Whatever else was measured, such as `{"length_mm": 41}`."""


class Sight(Record):
    """What a plug-in made of one picture."""

    things: tuple[Thing, ...] = Field(default=(), max_length=1000)
    unseen: Name | None = None
    """Why the picture could not be inspected, if it could not."""


class Sighting(Record):
    """The data of `lineside.detector.found`: a frame in which a plug-in has found something."""

    detector: str
    model: str
    run: str
    origin: Origin
    camera: str
    boot: str | None
    seq: int
    captured_at: AwareDatetime
    odometer_m: float | None
    things: tuple[Thing, ...]


def plugin_names() -> list[str]:
    """Those that are installed on this machine, sound or not. None is imported."""
    from importlib.metadata import entry_points

    return sorted(entry_points(group=ENTRY_POINTS).names)


def check_names(names: Iterable[str]) -> None:
    for name in names:
        if name not in BUILT_IN and name not in plugin_names():
            known = ", ".join(dict.fromkeys([*BUILT_IN, *plugin_names()]))
            raise ValueError(f"{name!r} is not one of the detectors: {known}")
