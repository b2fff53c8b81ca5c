"""Webhooks' and brokers' cursors, back-off and dead letters."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, text

from ..schemas.subscribers import DeadLetter, Standing, Subscribers
from . import outbox
from .database import allow_pauses, lock, storable, try_lock


@dataclass(frozen=True, kw_only=True)
class Turn:
    cursor: int
    failures: int
    wait_s: float
    """What is left of the back-off."""
    replays: list[int]
    """The first few dead letters that wait to be sent again."""


def enrol(db: Connection, subscribers: Subscribers) -> None:
    """Give each new name a cursor."""
    insert = text("INSERT INTO subscribers (name, cursor) VALUES (:name, :cursor) ON CONFLICT DO NOTHING")
    for name, subscriber in subscribers.by_name().items():
        db.execute(insert, {"name": name, "cursor": outbox.starting_point(db, subscriber.start)})


def _lock_of(name: str) -> str:
    return f"subscriber {name}"


def take_turn(db: Connection, name: str, limit_s: float) -> Turn | None:
    """Be this subscriber's only deliverer until the transaction ends. None if another is.

    A deliverer that is killed loses its turn at once, and one that is paused after `limit_s`.
    """
    if not try_lock(db, _lock_of(name)):
        return None
    allow_pauses(db, limit_s)
    query = text("""
        SELECT cursor, failures, greatest(0, date_part('epoch', retry_at - clock_timestamp())) AS wait_s,
            ARRAY(
                SELECT sequence FROM dead_letters WHERE subscriber = name AND replay ORDER BY 1 LIMIT 100
            ) AS replays
        FROM subscribers WHERE name = :name
    """)
    row = db.execute(query, {"name": name}).mappings().one_or_none()
    return None if row is None else Turn(**row)


def advance(db: Connection, name: str, cursor: int) -> None:
    db.execute(
        text("UPDATE subscribers SET cursor = :cursor WHERE name = :name"), {"name": name, "cursor": cursor}
    )


def report(
    db: Connection, name: str, problem: str | None, failures: int = 0, pause_s: float | None = None
) -> None:
    """Record how the last attempt went, and how long the next must wait."""
    update = text("""
        UPDATE subscribers SET problem = :problem, failures = :failures,
            retry_at = clock_timestamp() + make_interval(secs => :pause_s)
        WHERE name = :name AND (failures > 0 OR :failures > 0 OR problem IS DISTINCT FROM :problem)
    """)
    problem = problem and storable(problem)
    db.execute(update, {"name": name, "problem": problem, "failures": failures, "pause_s": pause_s})


def bury(db: Connection, name: str, sequence: int, reason: str) -> None:
    upsert = text("""
        INSERT INTO dead_letters (subscriber, sequence, reason) VALUES (:name, :sequence, :reason)
        ON CONFLICT (subscriber, sequence) DO UPDATE SET reason = :reason, refused_at = now(), replay = false
    """)
    db.execute(upsert, {"name": name, "sequence": sequence, "reason": storable(reason)})


def discard(db: Connection, name: str, sequences: Sequence[int]) -> int:
    """Take these events off the dead letters. Returns how many were on."""
    delete = text("DELETE FROM dead_letters WHERE subscriber = :name AND sequence = ANY(:sequences)")
    return db.execute(delete, {"name": name, "sequences": list(sequences)}).rowcount


def dead_letters(db: Connection, name: str | None = None) -> list[DeadLetter]:
    query = text("""
        SELECT subscriber, sequence, uuid AS id, type, reason, refused_at, replay
        FROM dead_letters JOIN events USING (sequence)
        WHERE subscriber = coalesce(:name, subscriber) ORDER BY subscriber, sequence
    """)
    return [DeadLetter(**row) for row in db.execute(query, {"name": name}).mappings()]


def replay(db: Connection, name: str, sequences: Sequence[int], *, after: int | None = None) -> None:
    """Send these dead letters again, and every event past `after`. Ends any back-off."""
    lock(db, _lock_of(name))
    marking = "UPDATE dead_letters SET replay = true WHERE subscriber = :name AND sequence = ANY(:sequences)"
    db.execute(text(marking), {"name": name, "sequences": list(sequences)})
    rewind = """
        UPDATE subscribers SET cursor = least(cursor, CAST(:after AS bigint)), retry_at = NULL
        WHERE name = :name
    """
    db.execute(text(rewind), {"name": name, "after": after})


def skip(db: Connection, name: str) -> int | None:
    """Dead-letter the event that keeps failing, and return its number. None if there is no such event."""
    lock(db, _lock_of(name))
    query = text("""
        SELECT sequence, problem FROM subscribers JOIN events ON sequence > cursor
        WHERE name = :name AND failures > 0 ORDER BY sequence LIMIT 1
    """)
    if (row := db.execute(query, {"name": name}).first()) is None:
        return None
    sequence, problem = row
    bury(db, name, sequence, f"skipped by hand after: {problem}")
    advance(db, name, sequence)
    report(db, name, None)
    return sequence


def forget(db: Connection, name: str) -> bool:
    lock(db, _lock_of(name))
    return db.execute(text("DELETE FROM subscribers WHERE name = :name"), {"name": name}).rowcount > 0


def standings(db: Connection, configured: Subscribers) -> list[Standing]:
    """Every subscriber, and then every stream consumer."""
    query = text("""
        SELECT name, cursor, failures, retry_at, problem, CAST(NULL AS text) AS channel,
            (SELECT count(*) FROM dead_letters WHERE subscriber = name) AS dead_letters
        FROM subscribers
        UNION ALL SELECT name, cursor, 0, NULL, NULL, 'stream', 0 FROM consumers
        ORDER BY channel NULLS FIRST, name
    """)
    channels = dict.fromkeys(configured.webhooks, "webhook") | dict.fromkeys(configured.mqtt, "mqtt")
    found: list[Standing] = []
    for row in db.execute(query).mappings().all():
        lag, lag_s = outbox.lag_behind(db, row["cursor"])
        channel = row["channel"] or channels.get(row["name"], "unconfigured")
        found.append(Standing.model_validate({**row, "channel": channel, "lag": lag, "lag_s": lag_s}))
    return found
