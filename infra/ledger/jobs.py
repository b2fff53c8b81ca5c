"""A job's life: sent, claimed under a lease and a token, then moved along its chain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import Connection, text

from ..configs import CONFIG_OF_RUN
from ..database import as_json
from ..model_store.switches import LATEST_SWITCH

Found = list[dict[str, JsonValue]]
"""What a stage found in one frame."""

RETRY_DELAY_S = 0.5

_IN = "now() + make_interval(secs => :seconds)"
_DOUBTED = "EXISTS (SELECT FROM halts WHERE stage = stages[1])"
JOB_COLUMNS = f"""
    jobs.id, token, run_id, part_id, detector, jobs.generation, stages, frame_ids, switch_id,
    coalesce(carried, '{{}}') AS carried, suspect, attempts, runs.replay, {CONFIG_OF_RUN} AS config_id,
    {_DOUBTED} AS doubted, CAST(abs(extract(epoch FROM now() - since)) AS float) AS waited_s
"""
_CLAIM = text(f"""
    UPDATE jobs SET state = 'running', token = gen_random_uuid(), control = NULL, due_at = {_IN},
        -- A chain keeps its model, unless that may be what crashes, and has been rolled back since.
        switch_id = CASE WHEN carried <> '{{}}' AND NOT suspect AND NOT {_DOUBTED} THEN switch_id
            ELSE {LATEST_SWITCH} END
    FROM runs WHERE jobs.id = ANY(:jobs) AND runs.id = run_id
        AND stages[1] = (CAST(:stages AS text[]))[array_position(CAST(:jobs AS bigint[]), jobs.id)]
        AND (jobs.state = 'sent' OR jobs.state = 'ready' AND due_at <= now())
    RETURNING {JOB_COLUMNS}
""")
_FINISH = text("DELETE FROM jobs WHERE id = :job AND token = :token")
_ADVANCE = text(f"""
    UPDATE jobs SET stages = stages[2:], frame_ids = :frames, carried = CAST(:carried AS jsonb),
        detector = :detector, state = 'sent', token = NULL, attempts = 0, since = now(), due_at = {_IN}
    WHERE id = :job AND token = :token
""")
_SPIN_OFF = text(f"""
    INSERT INTO jobs (run_id, part_id, detector, generation, stages, frame_ids, carried, switch_id,
        suspect, attempts, due_at)
    VALUES (:run, :part, :detector, :generation, :stages, :frames, CAST(:carried AS jsonb), :switch,
        :suspect, :attempts, {_IN})
""")
_WAITING = text(f"""
    SELECT jobs.id, jobs.run_id, part_id, camera, detector, stages, cardinality(frame_ids) AS frames,
        state <> 'ready' AS outstanding, due_at <= now() AS due,
        suspect OR attempts > 0 OR {_DOUBTED} AS troubled
    FROM jobs LEFT JOIN parts ON parts.id = part_id ORDER BY jobs.id
""")
_MARK_SENT = text(f"""
    UPDATE jobs SET state = 'sent', due_at = {_IN} WHERE id = (
        SELECT id FROM jobs WHERE id = :job AND state = 'ready' AND stages = :stages FOR UPDATE SKIP LOCKED
    )
""")


class StaleToken(Exception):
    """The job has gone to another worker, or been cancelled. Raised inside a transaction, it undoes it."""


class NotNow(Exception):
    """The job is to be tried again shortly, with no attempt counted."""

    def __init__(self, delay_s: float = RETRY_DELAY_S) -> None:
        self.delay_s = delay_s


@dataclass(frozen=True, kw_only=True)
class Job:
    """A claimed job. See `JobRow` for the fields."""

    id: int
    token: UUID
    run_id: int
    part_id: int | None
    detector: str | None
    generation: int
    stages: list[str]
    frame_ids: list[int]
    carried: dict[str, Found]
    switch_id: int
    suspect: bool
    attempts: int
    replay: bool
    config_id: int | None
    doubted: bool
    """Its stage is halted on some worker."""
    waited_s: float
    """At its current stage."""

    @property
    def has_crashed(self) -> bool:
        return self.suspect or self.attempts > 0


class Onward(NamedTuple):
    """A job that has gone on from its stage to the next, and needs a message there."""

    job: Job
    frames: int


@dataclass(frozen=True, kw_only=True)
class JobState:
    """What the dispatcher needs to know of a job."""

    id: int
    run_id: int
    part_id: int | None
    camera: str | None
    detector: str | None
    stages: list[str]
    frames: int
    outstanding: bool
    due: bool
    troubled: bool
    """It has crashed, or its stage is halted on some worker."""


def all_jobs(db: Connection) -> list[JobState]:
    return [JobState(**row) for row in db.execute(_WAITING).mappings()]


def mark_sent(db: Connection, job: JobState, lease_s: float) -> bool:
    return db.execute(_MARK_SENT, {"job": job.id, "stages": job.stages, "seconds": lease_s}).rowcount > 0


def claim(db: Connection, wanted: Mapping[str, int], lease_s: float) -> list[Job]:
    """`wanted` has the jobs by stage. One is left out if it is being worked on, has moved on or is gone."""
    values = {"jobs": list(wanted.values()), "stages": list(wanted), "seconds": lease_s}
    return [Job(**row) for row in db.execute(_CLAIM, values).mappings()]


def renew(db: Connection, job: Job, lease_s: float) -> None:
    renewal = text(f"UPDATE jobs SET due_at = {_IN} WHERE id = :job AND token = :token")
    db.execute(renewal, {"job": job.id, "token": job.token, "seconds": lease_s})


def give_back(db: Connection, job: Job, delay_s: float = 0) -> None:
    """Return a job that an outage interrupted, with no attempt counted."""
    back = text(
        f"UPDATE jobs SET state = 'ready', token = NULL, due_at = {_IN} WHERE id = :job AND token = :token"
    )
    db.execute(back, {"job": job.id, "token": job.token, "seconds": delay_s})


def unsend(db: Connection, job_ids: Sequence[int]) -> None:
    """Their messages are known to be lost, so they need not wait to be missed."""
    again = text("""
        UPDATE jobs SET state = 'ready', due_at = now() WHERE id = ANY(ARRAY(
            SELECT id FROM jobs WHERE id = ANY(:jobs) AND state = 'sent' FOR UPDATE SKIP LOCKED
        ))
    """)
    db.execute(again, {"jobs": list(job_ids)})


def finish(db: Connection, job: Job) -> None:
    if not db.execute(_FINISH, {"job": job.id, "token": job.token}).rowcount:
        raise StaleToken


def advance(
    db: Connection, job: Job, frame_ids: Sequence[int], carried: Mapping[int, Found] | None, lease_s: float
) -> None:
    """Hand frames to the next stage, whose message is the chain's next link. Rules get nothing carried."""
    values = {
        "job": job.id,
        "token": job.token,
        "frames": list(frame_ids),
        "carried": None if carried is None else as_json(carried),
        "detector": None if carried is None else job.detector,
        "seconds": lease_s,
    }
    if not db.execute(_ADVANCE, values).rowcount:
        raise StaleToken


def spin_off(
    db: Connection, job: Job, frame_ids: Sequence[int], *, suspect: bool, attempts: int, delay_s: float
) -> None:
    """Put some of a job's frames into a new job at the same stage."""
    carried = {key: job.carried[key] for key in map(str, frame_ids) if key in job.carried}
    same = {"run": job.run_id, "part": job.part_id, "detector": job.detector, "generation": job.generation}
    work = {
        "stages": job.stages,
        "frames": list(frame_ids),
        "carried": as_json(carried),
        "switch": job.switch_id,
    }
    db.execute(_SPIN_OFF, same | work | {"suspect": suspect, "attempts": attempts, "seconds": delay_s})
