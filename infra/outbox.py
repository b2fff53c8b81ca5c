"""Events: written with the change that they report, and numbered after it commits."""

from collections.abc import Sequence
from datetime import UTC, datetime

from pydantic import BaseModel
from sqlalchemy import Connection, text

from ..schemas.events import Event, Start
from ..schemas.subscribers import Heartbeat
from .database import lock

_EVENTS = "SELECT uuid AS id, type, subject, time, sequence, data FROM events"


def emit(db: Connection, type: str, subject: str, data: BaseModel) -> None:
    db.execute(
        text("INSERT INTO events (type, subject, data) VALUES (:type, :subject, CAST(:data AS jsonb))"),
        {"type": type, "subject": subject, "data": data.model_dump_json()},
    )


def number_events(db: Connection, limit: int) -> int:
    """Number up to `limit` committed events, and return the highest number given so far.

    Row ids cannot serve: they have gaps, and a lower one may commit later.
    """
    lock(db, "relay")
    numbering = text("""
        WITH last AS (SELECT coalesce(max(sequence), 0) AS sequence FROM events),
        waiting AS (SELECT id FROM events WHERE sequence IS NULL ORDER BY id LIMIT :limit),
        numbered AS (
            UPDATE events SET sequence = last.sequence + ranked.place
            FROM last, (SELECT id, row_number() OVER (ORDER BY id) AS place FROM waiting) AS ranked
            WHERE events.id = ranked.id RETURNING 1
        )
        SELECT sequence + (SELECT count(*) FROM numbered) FROM last
    """)
    return db.execute(numbering, {"limit": limit}).scalar_one()


def has_event(db: Connection, sequence: int, event_id: str | None) -> bool:
    """One that has expired counts as ours."""
    query = text("""
        SELECT coalesce(
            (SELECT CAST(uuid AS text) IS NOT DISTINCT FROM :id FROM events WHERE sequence = :sequence),
            (SELECT max(sequence) > :sequence FROM events), false
        )
    """)
    return db.execute(query, {"sequence": sequence, "id": event_id}).scalar_one()


def last_number(db: Connection) -> int:
    return db.execute(text("SELECT coalesce(max(sequence), 0) FROM events")).scalar_one()


def starting_point(db: Connection, start: Start) -> int:
    """A new subscriber's cursor."""
    return last_number(db) if start == "now" else 0


def lag_behind(db: Connection, sequence: int) -> tuple[int, float]:
    """How many events follow this one, numbered or not, and the seconds since the first of them happened."""
    query = text("""
        SELECT greatest(0, coalesce((SELECT max(sequence) FROM events), 0) - :sequence) + count(*),
            least((SELECT time FROM events WHERE sequence = CAST(:sequence AS bigint) + 1), min(time), now()),
            now()
        FROM events WHERE sequence IS NULL
    """)
    count, since, now = db.execute(query, {"sequence": sequence}).one()
    return count, max(0.0, (now - since).total_seconds())


def heartbeat(db: Connection, cursor: int, interval_s: float) -> Heartbeat:
    lag, _ = lag_behind(db, cursor)
    return Heartbeat(time=datetime.now(UTC), interval_s=interval_s, cursor=cursor, lag=lag)


def events_after(db: Connection, sequence: int, limit: int) -> list[Event]:
    query = text(f"{_EVENTS} WHERE sequence > :sequence ORDER BY sequence LIMIT :limit")
    return [Event(**row) for row in db.execute(query, {"sequence": sequence, "limit": limit}).mappings()]


def events_numbered(db: Connection, sequences: Sequence[int]) -> list[Event]:
    query = text(f"{_EVENTS} WHERE sequence = ANY(:sequences) ORDER BY sequence")
    return [Event(**row) for row in db.execute(query, {"sequences": list(sequences)}).mappings()]
