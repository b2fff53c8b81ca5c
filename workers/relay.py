"""The relay: numbers committed events and copies them to `lineside:events`."""

from ..infra import event_stream, outbox
from ..infra.event_stream import EVENTS_KEPT
from ..schemas.events import EVENTS_STREAM
from .service import Service

_BATCH = 500


class Relay(Service):
    name = "relay"

    def step(self) -> None:
        if not self.publish():
            self.bell.wait(1)

    def publish(self) -> int:
        """Returns how many events it found to publish."""
        # The stream itself is the cursor, so one that was lost is filled again.
        published = event_stream.last_published(self.redis)
        with self.engine.begin() as db:
            numbered = outbox.number_events(db, _BATCH)
            start = published or max(0, numbered - EVENTS_KEPT)
            events = outbox.events_after(db, start, _BATCH) if numbered > start else []
        if published > numbered:
            raise RuntimeError(
                f"{EVENTS_STREAM} reaches event {published}, but the database only {numbered}, so it belongs "
                "to another database. Delete that key or use another Redis; events wait until then."
            )
        if events:
            event_stream.append(self.redis, published, events)
            event_stream.trim(self.redis, events[-1].sequence)
        return len(events)
