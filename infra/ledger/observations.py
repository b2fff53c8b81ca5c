"""A batch's frames: what a detector needs to open them, and recording what it saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue
from sqlalchemy import Connection, text

from ..database import as_json
from .failures import failure_log
from .jobs import Found, Job
from .requeuing import supersede

_SOURCE = """
    id, uri, sha256, view, (SELECT camera FROM parts WHERE parts.id = :part) AS camera,
    CAST(extract(epoch FROM captured_at) AS float) AS time_s,
    CAST(abs(extract(epoch FROM now() - received_at)) AS float) AS age_s
"""
_SOURCES = text(f"SELECT {_SOURCE} FROM frames WHERE id = ANY(:frames) ORDER BY id")
_EARLIEST_WAITING = text(f"""
    SELECT DISTINCT ON (floor(extract(epoch FROM captured_at) / :spacing_s)) {_SOURCE} FROM frames
    WHERE id = ANY(ARRAY(
        SELECT frame_id FROM backlog WHERE part_id = :part
        UNION SELECT unnest(frame_ids) FROM jobs WHERE part_id = :part
    )) AND state = 'pending' AND view = 'fixed'
    ORDER BY floor(extract(epoch FROM captured_at) / :spacing_s), captured_at LIMIT :most
""")
_CONTROLS = text(f"""
    SELECT {_SOURCE} FROM frames JOIN (
        SELECT frame_id, 1 AS rank FROM (SELECT id FROM runs ORDER BY id DESC LIMIT 10) AS latest, LATERAL (
            SELECT frame_id FROM observations WHERE run_id = latest.id AND detector = :detector
                AND found IS NOT NULL ORDER BY captured_at DESC LIMIT 3
        ) AS telling
        UNION ALL (
            SELECT frame_id, 2 FROM (SELECT * FROM observations ORDER BY frame_id DESC LIMIT 1000) AS latest
            WHERE detector = :detector AND status = 'done' ORDER BY random() LIMIT 20
        )
        UNION ALL SELECT frame_ids[1], 3 FROM jobs WHERE stages[1] = :stage
        UNION ALL (SELECT frame_id, 3 FROM backlog WHERE part_id = :part AND detector = :detector LIMIT 20)
    ) AS others ON frame_id = id
    WHERE id <> ALL(CAST(:frames AS bigint[])) AND view = (SELECT view FROM frames WHERE id = :first)
        AND (view <> 'fixed' OR part_id = :part)
    ORDER BY rank, random()
""")
_LOCK_PART = text("SELECT FROM parts WHERE id = :part FOR NO KEY UPDATE")
_RECORD = text("""
    WITH recorded AS (
        INSERT INTO observations (frame_id, detector, generation, run_id, captured_at, status, reason,
            checksum, width_px, height_px, found, measured, camera)
        SELECT id, :detector, :generation, frames.run_id, frames.captured_at, status, given.reason, :checksum,
            width_px, height_px, found, measured,
            (SELECT camera FROM parts WHERE parts.id = :part AND measured IS NOT NULL)
        FROM json_populate_recordset(NULL::observations, CAST(:rows AS json)) AS given
        JOIN frames ON id = frame_id WHERE id = ANY(:frames) AND state = 'pending'
        RETURNING frame_id, status, CASE WHEN status = 'failed' THEN reason END AS failure
    ), standing AS (
        SELECT * FROM recorded UNION ALL SELECT frame_id, status, NULL FROM observations
        WHERE frame_id = ANY(CAST(:kept AS bigint[])) AND detector = :detector
    ), ended AS (
        UPDATE frames SET detectors_left = detectors_left - 1, unseen = unseen OR status = 'unseen',
            reason = coalesce(frames.reason, failure),
            state = CASE WHEN detectors_left > 1 THEN 'pending'
                WHEN coalesce(frames.reason, failure) IS NULL THEN 'done' ELSE 'failed' END
        FROM standing WHERE id = frame_id AND id = ANY(:frames) RETURNING state, unseen
    )
    UPDATE parts SET done = done + (SELECT count(*) FROM ended WHERE state = 'done'),
        failed = failed + (SELECT count(*) FROM ended WHERE state = 'failed'),
        unseen = unseen + (SELECT count(*) FROM ended WHERE state = 'done' AND ended.unseen)
    WHERE id = :part RETURNING end_seq IS NOT NULL AND accepted = done + failed + cancelled
""")
_FAILED = text("""
    SELECT name, camera, seq, uri, reason
    FROM frames JOIN parts ON parts.id = part_id JOIN runs ON runs.id = frames.run_id
    WHERE frames.id = ANY(:frames) AND reason IS NOT NULL ORDER BY frames.id
""")


@dataclass(frozen=True, kw_only=True)
class Source:
    id: int
    uri: str
    sha256: str | None
    view: str
    camera: str
    time_s: float
    age_s: float
    """How long ago the frame was accepted."""


@dataclass(frozen=True, kw_only=True)
class Observation:
    frame_id: int
    status: Literal["done", "unseen", "failed"]
    reason: str | None = None
    width_px: int | None = None
    height_px: int | None = None
    found: Found | None = None
    measured: dict[str, JsonValue] | None = None


def sources(db: Connection, job: Job) -> list[Source]:
    rows = db.execute(_SOURCES, {"frames": job.frame_ids, "part": job.part_id})
    return [Source(**row) for row in rows.mappings()]


def earliest_waiting(db: Connection, job: Job, spacing_s: float, most: int) -> list[Source]:
    """The first frames of the job's fixed camera that are not yet observed, one in each `spacing_s`."""
    rows = db.execute(_EARLIEST_WAITING, {"part": job.part_id, "spacing_s": spacing_s, "most": most})
    return [Source(**row) for row in rows.mappings()]


def controls(db: Connection, job: Job) -> list[Source]:
    """Other frames to try the job's model on. Those in which it once found something use most of it."""
    about = {"part": job.part_id, "detector": job.detector, "stage": job.stages[0]}
    # Once a model is halted, the only frame that can clear it may be the job's own.
    rows = db.execute(
        _CONTROLS, about | {"frames": [] if job.doubted else job.frame_ids, "first": job.frame_ids[0]}
    )
    return [Source(**row) for row in rows.mappings()]


def record(db: Connection, job: Job, observations: Sequence[Observation], checksum: str | None) -> bool:
    """End these frames for the job's detector. Returns whether that completed a closed part.

    Call it only in a transaction that has also finished or advanced the job, which proves the token.
    """
    if not observations:
        return False
    # The part's lock comes first, or two detectors could lock the same frames in opposite orders.
    db.execute(_LOCK_PART, {"part": job.part_id})
    frame_ids = [observation.frame_id for observation in observations]
    failed = [observation.frame_id for observation in observations if observation.status == "failed"]
    kept = supersede(db, job.detector, frame_ids, failed) if job.generation and job.detector else []
    values = {
        "rows": as_json([observation for observation in observations if observation.frame_id not in kept]),
        "frames": frame_ids,
        "kept": kept,
        "part": job.part_id,
        "detector": job.detector,
        "generation": job.generation,
        "checksum": checksum,
    }
    completed = db.execute(_RECORD, values).scalar_one()
    if failed:
        for row in db.execute(_FAILED, {"frames": failed}):
            failure_log.add(*row)
    return completed
