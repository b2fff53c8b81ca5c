"""Expiring the rows of frames, with their observations.

A vehicle's run is worked out from all its frames, so it is sealed before it loses any. A fixed camera's run
may never end, so its frames expire one by one, and the rules are kept from looking at that time again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

from . import watches
from .wanted import FRAME_OF_MARK, IN_WORK, WANTED

BATCH = 1000

_RESTING = "state = 'finished' AND NOT sealed"
_DUE_RUNS = f"SELECT id FROM runs WHERE {_RESTING} AND rested_s <= :age_s"
_ABOUT = text("""
    SELECT min(frames.id + 0), bool_or(view <> 'fixed') OR (SELECT replay FROM runs WHERE id = :run)
    FROM frames WHERE run_id = :run
""")
_SEAL = text("""
    WITH signs AS (DELETE FROM trails WHERE run_id = :run),
        landmarks AS (DELETE FROM landmark_trails WHERE run_id = :run),
        pictures AS (DELETE FROM reference_pictures WHERE run_id = :run),
        memory AS (
            DELETE FROM checkpoints WHERE watch_id = ANY(ARRAY(
                SELECT id FROM watches WHERE run_id = :run
                    AND camera = ANY(ARRAY(SELECT camera FROM parts WHERE run_id = :run) || CAST('' AS text))
            ))
        )
    UPDATE runs SET sealed = true WHERE id = :run
""")
_NEXT = text(f"""
    SELECT frames.id, lasting, (lasting OR sealed OR run_id = ANY(CAST(:as_sealed AS bigint[])))
        AND NOT {IN_WORK} AND NOT EXISTS (
            SELECT FROM files WHERE place_id = ANY(ARRAY(SELECT id FROM places)) AND frame_id = frames.id
            OFFSET 0
        ) AND NOT {WANTED} AS due
    FROM (SELECT * FROM frames WHERE id > :after AND id <= :last ORDER BY id LIMIT {BATCH}) AS frames,
        LATERAL (
            SELECT sealed, view = 'fixed' AND NOT replay AS lasting FROM runs WHERE id = run_id OFFSET 0
        ) AS run
    ORDER BY frames.id
""")
_OF_CASE = (
    "SELECT id FROM marks WHERE watch_id = cases.watch_id AND thing = cases.thing AND rank = ranks.rank"
)
# What `load_case` reads stays, so that an alarm is the same whenever the rules come back to it.
_THIN_MARKS = text(f"""
    WITH own AS MATERIALIZED (
        SELECT id, watch_id, thing FROM marks WHERE {FRAME_OF_MARK} = ANY(:frames)
            AND (settled OR (SELECT run_id IS NOT NULL FROM watches WHERE id = watch_id))
    )
    DELETE FROM marks WHERE id = ANY(ARRAY(
        SELECT id FROM own EXCEPT SELECT chief.id
        FROM (SELECT DISTINCT watch_id, thing FROM own) AS cases,
        generate_series(0, 2) AS ranks(rank), LATERAL (
            ({_OF_CASE} ORDER BY time_s LIMIT 1) UNION ALL ({_OF_CASE} ORDER BY time_s DESC LIMIT 1)
            UNION ALL ({_OF_CASE} ORDER BY quality DESC, time_s, made_seq LIMIT 4)
        ) AS chief
    ))
""")
_DELETE = text("""
    WITH gone AS (
        DELETE FROM frames WHERE id = ANY(:frames) AND state <> 'pending'
        RETURNING run_id, part_id, boot, seq, clash, captured_at - coalesce(clock_shift, '0') AS at
    ), remembered AS (
        INSERT INTO expired_frames AS old (part_id, boot, last_seq, last_at, first_at, seqs)
        SELECT part_id, boot, max(seq), max(at), min(at), range_agg(int8range(seq, seq + 1))
        FROM gone WHERE clash = '' GROUP BY 1, 2
        ON CONFLICT (part_id, boot, last_seq, last_at) DO UPDATE
            SET seqs = old.seqs + excluded.seqs, first_at = least(old.first_at, excluded.first_at)
    )
    SELECT DISTINCT run_id FROM gone
""")
# Intake holds the same locks, so it finds a frame either on record or among the expired.
_THINNED = text("""
    UPDATE runs SET thinned = true WHERE id = ANY(ARRAY(
        SELECT id FROM runs WHERE id = ANY(:runs) ORDER BY name COLLATE "C" FOR NO KEY UPDATE
    ))
""")


class Batch(NamedTuple):
    last_id: int | None
    """Where to go on from. None if nothing is left to look at."""
    rows: int


def note_finished(db: Connection, now_s: float) -> None:
    noting = f"""
        UPDATE runs SET rested_s = :now_s WHERE id = ANY(ARRAY(
            SELECT id FROM runs WHERE {_RESTING} AND rested_s IS NULL FOR NO KEY UPDATE SKIP LOCKED
        ))
    """
    db.execute(text(noting), {"now_s": now_s})


def due_runs(db: Connection, age_s: float) -> list[int]:
    return list(db.scalars(text(f"{_DUE_RUNS} ORDER BY rested_s"), {"age_s": age_s}))


def seal(db: Connection, run_id: int, age_s: float, *, dry: bool) -> int | None:
    """Returns its first frame's id. None if it stays as it is, since a fixed camera may come back to it."""
    run = {"run": run_id, "age_s": age_s}
    first_id, is_trip = db.execute(_ABOUT, run).one()
    if not dry:
        if not db.scalar(text(f"{_DUE_RUNS} AND id = :run FOR NO KEY UPDATE"), run):
            return None  # A late frame has reopened it.
        db.execute(_SEAL if is_trip else text("UPDATE runs SET rested_s = 'Infinity' WHERE id = :run"), run)
    return first_id if is_trip else None


def expire(db: Connection, after_id: int, *, last_id: int, as_sealed: Sequence[int], dry: bool) -> Batch:
    """Of the next frames between these ids, delete those that may go."""
    rows = db.execute(_NEXT, {"after": after_id, "last": last_id, "as_sealed": list(as_sealed)}).all()
    due = {"frames": [row.id for row in rows if row.due]}
    if due["frames"] and not dry:
        watches.settle(db, [row.id for row in rows if row.due and row.lasting])
        db.execute(_THIN_MARKS, due)
        db.execute(_THINNED, {"runs": db.scalars(_DELETE, due).all()})
    return Batch(rows[-1].id if rows else None, len(due["frames"]))
