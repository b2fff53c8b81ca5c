"""Telling a broken model from a bad frame.

Before a frame is blamed for a crash, its worker shows the model another frame, as a control. If that crashes
too, the model is halted on that worker: its frames wait, and every few seconds it gets a control again.
"""

import logging
from typing import Literal

from sqlalchemy import Connection, text

from ...schemas.status import Halt
from ..database import storable
from . import jobs
from .jobs import Job, StaleToken

log = logging.getLogger(__name__)

PROBE_S = 2.0
_PASS_ON_S = 0.2

_OWN = "node = :node AND stage = :stage AND model = :model"
_PROBING = """EXISTS (
    SELECT FROM jobs WHERE control = ARRAY[node, model] AND stages[1] = stage AND state = 'running'
)"""
_EVERYWHERE = """NOT EXISTS (
    SELECT FROM workers WHERE alive_until > now() AND stage = ANY(queues) AND workers.node NOT IN (
        SELECT node FROM halts AS its WHERE its.stage = halts.stage AND its.model = halts.model
    )
) AS everywhere"""
_STATE = text(f"""
    SELECT retry_at <= now() AND NOT {_PROBING} AS is_due, {_EVERYWHERE} FROM halts WHERE {_OWN} FOR UPDATE
""")
_NEXT_PROBE = f"now() + make_interval(secs => {PROBE_S})"
_PROBE = text(f"UPDATE halts SET retry_at = {_NEXT_PROBE} WHERE {_OWN}")
_PUT_OFF = text(f"""
    UPDATE jobs SET due_at = {_NEXT_PROBE} WHERE id = ANY(ARRAY(
        SELECT id FROM jobs WHERE part_id = :part AND stages[1] = :stage AND state = 'ready'
        FOR UPDATE SKIP LOCKED
    ))
""")
_MARK = text("UPDATE jobs SET control = :control WHERE id = :job AND token = :token")
_HALT = text("""
    INSERT INTO halts (node, model, stage, cause)
    SELECT control[1], control[2], stages[1], :cause FROM jobs
    WHERE id = :job AND token = :token AND control IS NOT NULL
    ON CONFLICT (node, stage, model) DO UPDATE SET cause = excluded.cause
    RETURNING node, since = now() AS is_new
""")
# Frames that wait for a model keep its halt fresh. One that was replaced gets no more.
_STANDING = text(f"""
    SELECT node, stage AS queue, model, cause, {_EVERYWHERE} FROM halts
    WHERE retry_at > now() - interval '20 s' OR {_PROBING} ORDER BY 2, 1, 3
""")
_FORGET = text(f"DELETE FROM halts WHERE retry_at < now() - interval '5 min' AND NOT {_PROBING}")


def begin_control(db: Connection, job: Job, node: str, model: str) -> Literal["begun", "needless", "put off"]:
    """From now until `pass_control`, a crash counts against the model and not against the frames."""
    own = {"node": node, "stage": job.stages[0], "model": model}
    halt = db.execute(_STATE, own).first()
    if halt is None and not job.has_crashed:
        return "needless"
    if halt is None or halt.is_due:
        _mark(db, job, [node, model])
        db.execute(_PROBE, own)
        return "begun"
    jobs.give_back(db, job, _PASS_ON_S)
    if halt.everywhere:
        db.execute(_PUT_OFF, {"part": job.part_id, "stage": job.stages[0]})
    return "put off"


def pass_control(db: Connection, job: Job, node: str, model: str) -> None:
    own = {"node": node, "stage": job.stages[0], "model": model}
    was_halted = db.execute(text(f"DELETE FROM halts WHERE {_OWN}"), own).rowcount
    _mark(db, job, None)
    if was_halted:
        log.warning("%s works again on %s.", job.stages[0], node, extra={"queue": job.stages[0]})


def halt_if_in_control(db: Connection, job: Job, cause: str) -> bool:
    """The job has crashed. Returns whether it did so on its control."""
    halt = db.execute(_HALT, {"job": job.id, "token": job.token, "cause": storable(cause)}).first()
    if halt and halt.is_new:
        said = "%s is halted on %s, and its frames wait: it crashes on other frames too (%s)."
        log.error(said, job.stages[0], halt.node, cause, extra={"queue": job.stages[0], "reason": cause})
    return halt is not None


def standing(db: Connection) -> list[Halt]:
    return [Halt(**row) for row in db.execute(_STANDING).mappings()]


def forget_stale(db: Connection) -> None:
    db.execute(_FORGET)


def _mark(db: Connection, job: Job, control: list[str] | None) -> None:
    if not db.execute(_MARK, {"control": control, "job": job.id, "token": job.token}).rowcount:
        raise StaleToken
