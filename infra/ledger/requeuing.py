"""Putting frames that have ended back into the backlog: the failed ones, or a whole run."""

from collections.abc import Container, Mapping, Sequence

from sqlalchemy import Connection, text

from ...schemas.frames import View
from ..configs import CONFIG_OF_RUN, Configs
from ..database import as_json
from ..retention.expired import SEALED, is_sealed

_BEGIN = text("""
    UPDATE runs SET state = 'open', generation = generation + 1, requeued_at = now(), reprocessing = :whole
    WHERE id = :run
""")
_LOCK_PARTS = text("SELECT FROM parts WHERE run_id = :run ORDER BY id FOR UPDATE")
_PARTS = text(f"""
    SELECT parts.id, camera, {CONFIG_OF_RUN} FROM parts JOIN runs ON runs.id = run_id WHERE run_id = :run
""")
_OTHERS = "FROM observations WHERE frame_id = frames.id AND detector <> ALL(wanted.detectors)"
_REQUEUE = f"""
    WITH wanted AS ({{wanted}}), queued AS (
        INSERT INTO backlog (part_id, detector, frame_id) SELECT part_id, unnest(detectors), id FROM wanted
    ), reopened AS (
        UPDATE frames SET state = 'pending', detectors_left = cardinality(detectors),
            reason = (SELECT min(observations.reason) {_OTHERS} AND status = 'failed'),
            unseen = EXISTS (SELECT {_OTHERS} AND status = 'unseen')
        FROM wanted WHERE frames.id = wanted.id
    ), counted AS (
        UPDATE parts SET done = parts.done - ended.done, failed = parts.failed - ended.failed,
            unseen = parts.unseen - ended.unseen
        FROM (
            SELECT part_id, count(*) FILTER (WHERE state = 'done') AS done,
                count(*) FILTER (WHERE state = 'failed') AS failed,
                count(*) FILTER (WHERE state = 'done' AND unseen) AS unseen
            FROM wanted GROUP BY part_id
        ) AS ended WHERE parts.id = part_id
    )
    SELECT id FROM wanted
"""
_FAILED = """
    SELECT frames.id, part_id, state, frames.unseen, array_agg(detector) AS detectors
    FROM observations JOIN frames ON frames.id = frame_id JOIN parts ON parts.id = part_id
    WHERE observations.run_id = :run AND status = 'failed' AND state = 'failed'
        AND parts.camera = coalesce(:camera, parts.camera)
    GROUP BY frames.id
"""
_WHOLE = """
    SELECT id, part_id, state, unseen, detectors
    FROM frames JOIN json_to_recordset(CAST(:views AS json))
        AS views(part_id bigint, view text, detectors text[]) USING (part_id, view)
    WHERE run_id = :run AND clash = '' AND state IN ('done', 'failed')
"""
_SUPERSEDE = text("""
    WITH old AS (
        DELETE FROM observations WHERE frame_id = ANY(:frames) AND detector = :detector
            AND (status = 'failed' OR frame_id <> ALL(CAST(:failed AS bigint[])))
        RETURNING frame_id, detector, generation, status, reason, checksum, found, measured
    ), moved AS (
        INSERT INTO superseded_observations
            (frame_id, detector, generation, status, reason, checksum, found, measured)
        SELECT * FROM old
    )
    SELECT frame_id, status FROM observations
    WHERE frame_id = ANY(CAST(:failed AS bigint[])) AND detector = :detector AND status <> 'failed'
""")


class CannotRequeue(ValueError):
    """The message says why, and what to do."""


def retry_failed(db: Connection, run_id: int, camera: str | None = None) -> list[int]:
    """Give frames to the detectors that failed them, as if they had come late. Returns their ids."""
    if _hold(db, run_id)[1] or is_sealed(db, run_id):
        return []  # What fails now has only just been tried, and what has expired cannot be.
    return _requeue(db, run_id, _FAILED, {"camera": camera}, whole=False)


def reprocess(
    db: Connection,
    run_id: int,
    detectors_by_view: Mapping[View, Sequence[str]],
    only: Container[str] | None = None,
) -> int:
    """Give a finished run's frames to their cameras' detectors again. Returns how many.

    The rules wait until all are observed, since half of one model's sightings and half of another's would
    end alarms and begin others. A fixed camera's frames stay: its reference picture of that time is gone.
    """
    if _hold(db, run_id)[0] != "finished":
        raise CannotRequeue("the run has not finished; reprocess it once it has")
    if is_sealed(db, run_id):
        raise CannotRequeue(SEALED)
    configs = Configs()
    views = [
        {"part_id": part_id, "view": view, "detectors": names}
        for part_id, camera, config_id in db.execute(_PARTS, {"run": run_id}).all()
        for view in ("forward", "downward")
        for own in [configs.get(db, config_id).detectors_for(camera, view, detectors_by_view)]
        if (names := [name for name in own if only is None or name in only])
    ]
    return len(_requeue(db, run_id, _WHOLE, {"views": as_json(views)}, whole=True))


def is_reprocessing(db: Connection, run_id: int) -> bool:
    return db.execute(text("SELECT reprocessing FROM runs WHERE id = :run"), {"run": run_id}).scalar_one()


def supersede(
    db: Connection, detector: str, frame_ids: Sequence[int], failed: Sequence[int]
) -> dict[int, str]:
    """Make room for new observations. `failed` frames keep a sound one, and their statuses are returned."""
    values = {"detector": detector, "frames": list(frame_ids), "failed": list(failed)}
    return {row.frame_id: row.status for row in db.execute(_SUPERSEDE, values)}


def _hold(db: Connection, run_id: int) -> tuple[str, bool]:
    query = text("SELECT state, reprocessing FROM runs WHERE id = :run FOR NO KEY UPDATE")
    state, reprocessing = db.execute(query, {"run": run_id}).one()
    return state, reprocessing


def _requeue(
    db: Connection, run_id: int, wanted: str, values: Mapping[str, object], *, whole: bool
) -> list[int]:
    run = {"run": run_id}
    db.execute(_LOCK_PARTS, run)
    if frames := list(db.scalars(text(_REQUEUE.format(wanted=wanted)), {**run, **values})):
        db.execute(_BEGIN, run | {"whole": whole})
    return frames
