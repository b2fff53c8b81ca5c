"""Expiring events, refusals and alarms, a batch at a time."""

from collections.abc import Mapping

from sqlalchemy import Connection, TextClause, text

from .clock import Cutoff
from .records import BATCH, Batch
from .wanted import MATTERS

MOST_REFUSALS = 100_000

# The event at a cursor stays, since it vouches for that place, and so does the last, which numbers the next.
_EVENTS = text(f"""
    SELECT sequence, NOT EXISTS (SELECT FROM dead_letters WHERE sequence = events.sequence)
    FROM events WHERE sequence > :after AND sequence < least(
        CAST(:last AS bigint) + 1, (SELECT max(sequence) FROM events),
        (SELECT min(cursor) FROM subscribers), (SELECT min(cursor) FROM consumers)
    ) ORDER BY sequence LIMIT {BATCH}
""")
_DELETE_EVENTS = text("DELETE FROM events WHERE sequence = ANY(:ids)")
_REFUSALS = text(f"""
    SELECT id, true FROM refusals
    WHERE id > :after AND id <= greatest(:last, (SELECT max(id) FROM refusals) - :most)
    ORDER BY id LIMIT {BATCH}
""")
_DELETE_REFUSALS = text("DELETE FROM refusals WHERE id = ANY(:ids)")
_IDLE = f"defect_id IS NULL AND NOT coalesce({MATTERS}, false)"
# An alarm that the rules could still come back to would be raised again.
_ALARMS = text(f"""
    SELECT id, {_IDLE} AND (
        (SELECT sealed FROM runs WHERE id = run_id) OR kind <> 'mileage' AND NOT EXISTS (
            SELECT FROM marks WHERE watch_id = alarms.watch_id AND thing = alarms.thing AND NOT settled
            OFFSET 0
        )
    ) AND NOT EXISTS (
        SELECT FROM alarm_history
        WHERE alarm_id = alarms.id AND time > now() - make_interval(secs => :kept_s) OFFSET 0
    ) FROM alarms WHERE id > :after AND id <= :last ORDER BY id LIMIT {BATCH}
""")
_DELETE_ALARMS = text(f"""
    WITH gone AS (DELETE FROM alarms WHERE id = ANY(:ids) AND {_IDLE} RETURNING watch_id, thing)
    DELETE FROM marks WHERE id = ANY(ARRAY(
        SELECT own.id FROM gone, LATERAL (
            SELECT id FROM marks WHERE watch_id = gone.watch_id AND thing = gone.thing OFFSET 0
        ) AS own
    ))
""")


def expire_events(db: Connection, after: int, *, cutoff: Cutoff, dry: bool) -> Batch:
    return _expire(db, _EVENTS, {"after": after, "last": cutoff.sequence}, None if dry else _DELETE_EVENTS)


def expire_refusals(db: Connection, after: int, *, cutoff: Cutoff, dry: bool) -> Batch:
    values = {"after": after, "last": cutoff.refusal_id, "most": MOST_REFUSALS}
    return _expire(db, _REFUSALS, values, None if dry else _DELETE_REFUSALS)


def expire_alarms(db: Connection, after: int, *, cutoff: Cutoff, kept_s: float, dry: bool) -> Batch:
    values = {"after": after, "last": cutoff.alarm_id, "kept_s": kept_s}
    return _expire(db, _ALARMS, values, None if dry else _DELETE_ALARMS)


def _expire(
    db: Connection, query: TextClause, values: Mapping[str, float], delete: TextClause | None
) -> Batch:
    rows = db.execute(query, values).all()
    due = [row_id for row_id, is_due in rows if is_due]
    if due and delete is not None:
        db.execute(delete, {"ids": due})
    return Batch(rows[-1][0] if rows else None, len(due))
