"""What subscribers receive."""

from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime, JsonValue

from .record import Record

EVENTS_STREAM = "lineside:events"
RUN_FINISHED = "lineside.run.finished"

Start = Literal["first", "now"]
"""Where a subscriber begins if its name is new."""


class Event(Record):
    """A CloudEvent."""

    specversion: Literal["1.0"] = "1.0"
    id: UUID
    """The same in every delivery of this event."""
    source: str = "/lineside"
    type: str
    subject: str
    """The run's name."""
    time: AwareDatetime
    datacontenttype: Literal["application/json"] = "application/json"
    sequence: int
    """Counts from 1, with no gaps."""
    data: dict[str, JsonValue]
