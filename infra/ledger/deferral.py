"""Frames in which nothing was found go to the rules many at a time, so that each costs almost nothing."""

from collections.abc import Sequence

from sqlalchemy import Connection, text

from .jobs import Job

DEFER_S = 2.0
_ENOUGH_FRAMES = 128

_DEFER = text("""
    INSERT INTO deferred (run_id, part_id, stages, frame_ids) VALUES (:run, :part, :stages, :frames)
""")
_RELEASE = text("""
    WITH due AS (
        DELETE FROM deferred WHERE part_id IN (
            SELECT part_id FROM deferred GROUP BY part_id
            HAVING min(since) < now() - make_interval(secs => :seconds)
                OR sum(cardinality(frame_ids)) >= :enough
        ) RETURNING run_id, part_id, stages, frame_ids
    )
    INSERT INTO jobs (run_id, part_id, stages, frame_ids)
    SELECT run_id, part_id, stages, array_agg(frame_id) FROM due, unnest(frame_ids) AS frame_id
    GROUP BY run_id, part_id, stages
""")
_AWAITED = text("""
    SELECT min(seq) FROM frames WHERE id IN (
        SELECT unnest(frame_ids) FROM deferred WHERE run_id = :run
        UNION ALL SELECT unnest(frame_ids) FROM jobs WHERE run_id = :run
    )
""")


def defer(db: Connection, job: Job, frame_ids: Sequence[int]) -> None:
    """`job` is at its detector's last step."""
    values = {"run": job.run_id, "part": job.part_id, "stages": job.stages[1:], "frames": list(frame_ids)}
    db.execute(_DEFER, values)


def release_due(db: Connection, after_s: float = DEFER_S) -> int:
    """Make a job for each camera that has waited long enough or has enough frames, and return how many."""
    return db.execute(_RELEASE, {"seconds": after_s, "enough": _ENOUGH_FRAMES}).rowcount


def first_awaited(db: Connection, run_id: int) -> int | None:
    """The lowest `seq` whose file a rule may still want for an alarm's picture."""
    return db.execute(_AWAITED, {"run": run_id}).scalar_one()
