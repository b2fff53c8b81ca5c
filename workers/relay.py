"""The relay: numbers committed events, copies them to `lineside:events`, and looks after its consumers."""

import logging
import time

from pydantic import ValidationError
from sqlalchemy import Connection

from ..infra import consumers, event_stream, outbox, streams
from ..schemas.events import EVENTS_STREAM
from ..schemas.problems import explain
from ..schemas.replays import REQUESTS_STREAM, Mark, Replay, ReplayRequest, reply_list
from .service import Service

log = logging.getLogger(__name__)

_BATCH = 500
_REPLAYED = 200
_REQUESTS = 4
"""Answered between two rounds of publishing, which a consumer that is far behind must not hold up."""
_REPLY_KEPT_S = 10
_SAVE_EVERY_S = 0.5


class Relay(Service):
    name = "relay"
    _next_save = 0.0
    _numbered = 0

    def step(self) -> None:
        wait_s = 0 if self.publish() else 1
        if time.monotonic() >= self._next_save:
            self._next_save = time.monotonic() + _SAVE_EVERY_S
            with self.engine.begin() as db:
                self._save_cursors(db)
        for entry, fields in self.sleeper.wait(wait_s, "relay", inbox=REQUESTS_STREAM, limit=_REQUESTS):
            self.redis.xdel(REQUESTS_STREAM, entry)  # Its consumer asks again if no reply comes.
            try:
                request = ReplayRequest.model_validate_json(fields.get(b"json", b""))
            except ValidationError as error:
                log.warning("A request in %s was dropped: %s", REQUESTS_STREAM, explain(error))
            else:
                self._answer(request)

    def publish(self) -> int:
        """Returns how many events it found to publish."""
        # Before Redis is asked anything, so that webhooks and MQTT go on without it.
        with self.engine.begin() as db:
            before, self._numbered = self._numbered, outbox.number_events(db, _BATCH)
        if self._numbered != before:
            streams.ring(self.redis, "deliverers")
        # The stream itself is the cursor, so one that was lost is filled again.
        published, event_id = event_stream.last_published(self.redis)
        with self.engine.begin() as db:
            if published and not outbox.has_event(db, published, event_id):
                raise RuntimeError(
                    f"{EVENTS_STREAM} ends with an event of another database, or one newer than its backup. "
                    "Delete that key or use another Redis; events wait until then."
                )
            if self._numbered <= published:
                return 0
            events = outbox.events_after(db, published or self._start_afresh(db), _BATCH)
        if events:
            event_stream.append(self.redis, published, events)
            event_stream.trim(self.redis, events[-1].sequence, self.settings.events_kept)
        return len(events)

    def _start_afresh(self, db: Connection) -> int:
        """Give an empty stream its groups back. Returns the number after which to fill it."""
        cursors = self._save_cursors(db)
        event_stream.restore(self.redis, cursors)
        return event_stream.kept_after(self._numbered, self.settings.events_kept, cursors.values())

    def _save_cursors(self, db: Connection) -> dict[str, int]:
        """Copy the consumer groups' places to PostgreSQL, and return those of all consumers."""
        consumers.hold(db)
        saved, groups = consumers.cursors(db), event_stream.group_cursors(self.redis)
        if moved := {name: cursor for name, cursor in groups.items() if saved.get(name) != cursor}:
            last = outbox.last_number(db)
            moved = {name: min(cursor, last) for name, cursor in moved.items()}
            consumers.store(db, moved)
        return saved | moved

    def _answer(self, request: ReplayRequest) -> None:
        with self.engine.begin() as db:
            saved = self._save_cursors(db).get(request.name, outbox.starting_point(db, request.start))
            # A place that this database does not know is from before a backup was restored.
            claimed = request.after and _mark(db, request.after.sequence)
            is_ours = claimed and request.after and request.after.id in (claimed.id, None)
            after = (claimed if is_ours else _mark(db, saved)) or Mark(sequence=0)
            consumers.store(db, {request.name: after.sequence})
            event_stream.place_group(self.redis, request.name, after.sequence)
            replay = Replay(after=after, events=tuple(outbox.events_after(db, after.sequence, _REPLAYED)))
        reply = reply_list(request.token)
        pipeline = self.redis.pipeline()
        pipeline.rpush(reply, replay.model_dump_json())
        pipeline.expire(reply, _REPLY_KEPT_S)
        pipeline.execute()


def _mark(db: Connection, sequence: int) -> Mark | None:
    """None if there is no such event."""
    if sequence == 0:
        return Mark(sequence=0)
    return next((Mark(sequence=sequence, id=e.id) for e in outbox.events_numbered(db, [sequence])), None)
