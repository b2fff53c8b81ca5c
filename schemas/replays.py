"""How a stream consumer asks the relay where it stopped, and for events that Redis no longer has."""

from uuid import UUID

from pydantic import Field

from .events import Event, Start
from .frames import Name
from .record import Record

REQUESTS_STREAM = "lineside:replay"
MOST_REQUESTS = 1000


def reply_list(token: UUID) -> str:
    return f"{REQUESTS_STREAM}:{token}"


class Mark(Record):
    """An event that has been handled, with all before it."""

    sequence: int = Field(ge=0, lt=2**63)
    id: UUID | None = None
    """Null before the first event. It tells the event from another database's with the same number."""


class ReplayRequest(Record):
    token: UUID
    """New for each request. It names the list that gets the reply."""
    name: Name
    start: Start = "first"
    after: Mark | None = None
    """Where the consumer knows itself to be. Default: where its name stopped."""


class Replay(Record):
    after: Mark
    events: tuple[Event, ...]
    """The next 200 at most, from PostgreSQL."""
