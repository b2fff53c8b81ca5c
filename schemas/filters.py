"""Which events a subscriber wants."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from .alarms import REAL_ORIGINS, SEVERITIES, AlarmKind, Origin, Severity
from .events import Event
from .record import Record

EventType = Literal[
    "alarm",
    "alarm.raised",
    "alarm.updated",
    "alarm.merged",
    "alarm.acknowledged",
    "alarm.resolved",
    "detector",
    "detector.found",
    "mileage",
    "mileage.corrected",
    "run",
    "run.finished",
]
# An alarm's severity can fall, and whoever saw it raised must still learn that it has ended.
_ENDINGS = ("alarm.resolved", "alarm.merged")


def _plain(word: object) -> object:
    return word.strip().lower().removeprefix("lineside.") if isinstance(word, str) else word


def _several(words: object) -> object:
    return [words] if isinstance(words, str) else words


_Word, _Words = BeforeValidator(_plain), BeforeValidator(_several)


def short_type(event: Event) -> str:
    return event.type.removeprefix("lineside.")


def family(event: Event) -> str:
    """`alarm`, `detector`, `mileage` or `run`."""
    return short_type(event).partition(".")[0]


class Filter(Record):
    types: Annotated[tuple[Annotated[EventType, _Word], ...], _Words] = ()
    """Such as `alarm.raised`, or `alarm` for all five. Default: all, or `alarm` with the next two keys."""
    kinds: Annotated[tuple[Annotated[AlarmKind, _Word], ...], _Words] = ()
    """Only alarms of these kinds."""
    min_severity: Annotated[Severity, _Word] | None = None
    """Only alarms at least this severe. `alarm.resolved` and `alarm.merged` pass at any severity."""
    origins: Annotated[tuple[Annotated[Origin, _Word], ...], Field(min_length=1), _Words] = REAL_ORIGINS
    """Only events of these origins. Default: `live` and `recording`, but not `simulated`."""

    def passes(self, event: Event) -> bool:
        if self.types and not {short_type(event), family(event)} & set(self.types):
            return False
        if event.data.get("origin", "live") not in self.origins:
            return False
        if family(event) != "alarm":
            return bool(self.types) or not (self.kinds or self.min_severity)
        if self.kinds and event.data["kind"] not in self.kinds:
            return False
        if self.min_severity is None or short_type(event) in _ENDINGS:
            return True
        return event.data["severity"] in SEVERITIES[SEVERITIES.index(self.min_severity) :]
