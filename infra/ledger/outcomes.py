"""The frames that have failed, and what each run's observations were made with."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

from ...schemas.status import FailedFrame
from ..model_store.versions import label_of

_FAILED = text("""
    SELECT name AS run, camera, nullif(boot, '') AS boot, seq, captured_at, uri, reason,
        clash = '' AS retryable
    FROM frames JOIN parts ON parts.id = part_id JOIN runs ON runs.id = frames.run_id
    WHERE frames.id = ANY(ARRAY(
        SELECT frame_id FROM observations WHERE run_id = :run AND status = 'failed'
        UNION SELECT id FROM frames WHERE run_id = :run AND clash <> ''
    )) AND frames.state = 'failed' AND camera = coalesce(:camera, camera)
    ORDER BY frames.id DESC LIMIT :limit
""")
_RUNS = text("""
    SELECT run_id, CAST(sum(failed) AS bigint) AS failed FROM parts
    WHERE failed > 0 AND run_id = coalesce(:run, run_id) AND camera = coalesce(:camera, camera)
    GROUP BY 1 ORDER BY 1 DESC
""")
_MADE_WITH = text(f"""
    SELECT detector, {label_of("made.checksum")}, is_latest, frames FROM (
        SELECT detector, checksum, generation = (SELECT generation FROM runs WHERE id = :run), count(*)
        FROM frames JOIN observations ON frame_id = frames.id
        WHERE frames.run_id = :run AND status <> 'failed' AND view <> 'fixed' GROUP BY 1, 2, 3
    ) AS made(detector, checksum, is_latest, frames) ORDER BY 1, 4 DESC
""")


class MadeWith(NamedTuple):
    detector: str
    model: str
    is_latest: bool
    """Of the run's latest generation."""
    frames: int


def runs_with_failures(db: Connection, run_id: int | None, camera: str | None) -> dict[int, int]:
    """How many each has, newest run first."""
    return {row.run_id: row.failed for row in db.execute(_RUNS, {"run": run_id, "camera": camera})}


def failed_frames(db: Connection, run_id: int | None, camera: str | None, limit: int) -> list[FailedFrame]:
    """The newest run's first."""
    found: list[FailedFrame] = []
    for each in runs_with_failures(db, run_id, camera):
        rows = db.execute(_FAILED, {"run": each, "camera": camera, "limit": limit - len(found)})
        found += (FailedFrame(**row) for row in rows.mappings())
        if len(found) >= limit:
            break
    return found


def count_done(db: Connection, frame_ids: Sequence[int]) -> int:
    query = text("SELECT count(*) FROM frames WHERE id = ANY(:frames) AND state = 'done'")
    return db.execute(query, {"frames": list(frame_ids)}).scalar_one()


def unsettled(db: Connection, run_ids: Sequence[int], frame_ids: Sequence[int]) -> int | None:
    """How many of these frames are pending. None once none is, and the runs that can finish have."""
    query = text("""
        SELECT count(*), EXISTS (
            SELECT FROM runs WHERE id = ANY(:runs) AND state <> 'finished' AND NOT reprocessing
                AND NOT EXISTS (SELECT FROM parts WHERE run_id = runs.id AND heard_at > runs.finished_at)
                AND finished_at IS NOT NULL
        ) FROM frames WHERE id = ANY(:frames) AND state = 'pending'
    """)
    pending, finishing = db.execute(query, {"runs": list(run_ids), "frames": list(frame_ids)}).one()
    return pending if pending or finishing else None


def made_with(db: Connection, run_id: int) -> list[MadeWith]:
    return list(map(MadeWith._make, db.execute(_MADE_WITH, {"run": run_id})))
