"""What happens to a job whose message was lost, or whose worker crashed."""

from dataclasses import replace

from sqlalchemy import Connection, text

from ..database import storable
from . import halts, jobs, observations
from .jobs import JOB_COLUMNS, RETRY_DELAY_S, Job
from .observations import Observation, Report
from .rules import session_name

MAX_ATTEMPTS = 3

_UNCLAIMED = text("""
    UPDATE jobs SET state = 'ready' WHERE id = ANY(ARRAY(
        SELECT id FROM jobs WHERE state = 'sent' AND due_at < now() FOR UPDATE SKIP LOCKED
    ))
""")
_EXPIRED = text(f"""
    SELECT {JOB_COLUMNS} FROM jobs JOIN runs ON runs.id = run_id
    WHERE jobs.state = 'running' AND due_at < now() LIMIT 1 FOR UPDATE OF jobs SKIP LOCKED
""")
_END_SESSION = text("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = :name")


def ready_unclaimed(db: Connection) -> int:
    """Have what nobody has claimed sent again. If the first message turns up too, one is ignored."""
    return db.execute(_UNCLAIMED).rowcount


def recover_expired(db: Connection) -> Job | None:
    """Take one job whose lease has ended away from its worker."""
    row = db.execute(_EXPIRED).mappings().first()
    if row is None:
        return None
    job = Job(**row)
    # A worker that was paused inside a rule still holds the run's lock.
    db.execute(_END_SESSION, {"name": session_name(job)})
    crashed(db, job, "its process died or hung")
    return job


def crashed(db: Connection, job: Job, cause: str) -> None:
    """A batch is tried once more, as its worker was most likely just killed, and then frame by frame.

    Only those lone attempts count against a frame.
    """
    if halts.halt_if_in_control(db, job, cause):
        jobs.give_back(db, job)
        return
    attempts = job.attempts + 1
    reason = storable(f"{job.stages[0]} failed {attempts} times: {cause}")
    if job.detector is None and attempts >= MAX_ATTEMPTS:
        problem = text("UPDATE runs SET problem = :reason WHERE id = :run")
        db.execute(problem, {"reason": reason, "run": job.run_id})
    jobs.finish(db, job)
    is_batch = job.detector is not None and not job.suspect
    if is_batch and attempts == 1 and len(job.frame_ids) > 1:
        jobs.spin_off(db, job, job.frame_ids, suspect=False, attempts=attempts, delay_s=0)
    elif is_batch:
        for frame_id in job.frame_ids:
            jobs.spin_off(db, job, [frame_id], suspect=True, attempts=0, delay_s=0)
    elif attempts < MAX_ATTEMPTS:
        jobs.spin_off(db, job, job.frame_ids, suspect=job.suspect, attempts=attempts, delay_s=RETRY_DELAY_S)
    elif job.detector is not None:
        failed = [
            Observation(frame_id=frame_id, status="failed", reason=reason) for frame_id in job.frame_ids
        ]
        observations.record(db, Report(job, failed, checksum=None))
    elif rest := job.stages[1:]:
        jobs.spin_off(db, replace(job, stages=rest), job.frame_ids, suspect=False, attempts=0, delay_s=0)
