"""A rule's turn at a run: one transaction at a time, which takes in every job that waits for the same."""

from dataclasses import dataclass

from sqlalchemy import Connection, text

from ..database import allow_pauses, try_lock
from .jobs import Job, StaleToken


@dataclass(frozen=True, kw_only=True)
class Turn:
    run: str
    line: str | None
    track: str | None
    reprocessing: bool
    frame_ids: tuple[int, ...]
    other_job_ids: list[int]
    """The jobs whose frames this turn deals with too."""


def session_name(job: Job) -> str:
    """Lets the sweeper find the connection of a worker that has gone silent."""
    return f"lineside {job.token}"


def stay_open(db: Connection, job: Job) -> None:
    """Let this transaction last for as long as the job's lease is renewed."""
    db.execute(text("SELECT set_config('application_name', :name, true)"), {"name": session_name(job)})
    allow_pauses(db)


def begin_turn(db: Connection, job: Job) -> Turn | None:
    """None if another has the run just now."""
    stay_open(db, job)
    if not try_lock(db, f"run {job.run_id}"):
        return None
    waiting = text("""
        SELECT id, token, frame_ids FROM jobs
        WHERE id = :job OR run_id = :run AND stages = :stages AND part_id IS NOT NULL
    """)
    rows = db.execute(waiting, {"job": job.id, "run": job.run_id, "stages": job.stages}).all()
    if not any(row.token == job.token for row in rows):
        raise StaleToken
    about = text("SELECT name, line, track, reprocessing FROM runs WHERE id = :run")
    run = db.execute(about, {"run": job.run_id}).one()
    return Turn(
        run=run.name,
        line=run.line,
        track=run.track,
        reprocessing=run.reprocessing,
        frame_ids=tuple(sorted({frame_id for row in rows for frame_id in row.frame_ids})),
        other_job_ids=[row.id for row in rows if row.id != job.id],
    )


def end_turn(db: Connection, turn: Turn) -> None:
    if turn.other_job_ids:
        db.execute(text("DELETE FROM jobs WHERE id = ANY(:jobs)"), {"jobs": turn.other_job_ids})
