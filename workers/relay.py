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
            self.sleeper.wait(1, "relay")

    def publish(self) -> int:
        """Returns how many events it found to publish."""
        # The stream itself is the cursor, so one that was lost is filled again.
        published, event_id = event_stream.last_published(self.redis)
        with self.engine.begin() as db:
            if published and not outbox.has_event(db, published, event_id):
                raise RuntimeError(
                    f"{EVENTS_STREAM} ends with an event of another database, or one newer than its backup. "
                    "Delete that key or use another Redis; events wait until then."
                )
            numbered = outbox.number_events(db, _BATCH)
            start = published or max(0, numbered - EVENTS_KEPT)
            events = outbox.events_after(db, start, _BATCH) if numbered > start else []
        if events:
            event_stream.append(self.redis, published, events)
            event_stream.trim(self.redis, events[-1].sequence)
        return len(events)
