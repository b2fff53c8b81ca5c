"""A batch's frames: what a detector needs to open them, and recording what it saw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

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
# Whoever else changes a part's frames locks it FOR UPDATE, which waits for this. Intake need not wait.
_HOLD_PART = text("SELECT FROM parts WHERE id = :part FOR KEY SHARE")
_LOCK_FRAMES = text("""
    SELECT count(*) FROM (SELECT FROM frames WHERE id = ANY(:frames) ORDER BY id FOR NO KEY UPDATE) AS held
""")
# It has no join, since the planner knows nothing of these rows, and would compare each with every other.
_RECORD = text("""
    WITH recorded AS (
        INSERT INTO observations (frame_id, detector, generation, run_id, captured_at, status, reason,
            checksum, width_px, height_px, found, measured, camera)
        SELECT id, detector, generation, run_id, captured_at, status, reason, checksum,
            width_px, height_px, found, measured,
            CASE WHEN measured IS NOT NULL THEN (SELECT camera FROM parts WHERE parts.id = :part) END
        FROM json_to_recordset(CAST(:reports AS json))
                AS reports(detector text, generation bigint, checksum text, seen json),
            json_to_recordset(seen) AS given(frame_id bigint, status text, reason text,
                width_px bigint, height_px bigint, found jsonb, measured jsonb),
            LATERAL (
                SELECT id, run_id, captured_at FROM frames WHERE id = frame_id AND state = 'pending' LIMIT 1
            ) AS frame
    ), ended AS (
        UPDATE frames SET (detectors_left, unseen, reason, state) = (
            SELECT detectors_left - ends, unseen OR id = ANY(CAST(:unseen AS bigint[])), failure,
                CASE WHEN detectors_left > ends THEN 'pending'
                    WHEN failure IS NULL THEN 'done' ELSE 'failed' END
            FROM (
                SELECT coalesce(CAST(CAST(:fewer AS jsonb) ->> CAST(id AS text) AS int), :detectors) AS ends,
                    coalesce(reason, CAST(:failures AS jsonb) ->> CAST(id AS text)) AS failure
            ) AS own
        ) WHERE id = ANY(:frames) AND state = 'pending' RETURNING state, unseen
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


class Source(NamedTuple):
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


class Report(NamedTuple):
    job: Job
    observations: Sequence[Observation]
    checksum: str | None


def sources(db: Connection, *of_one_part: Job) -> list[Source]:
    frame_ids = list({frame_id for job in of_one_part for frame_id in job.frame_ids})
    return list(
        map(Source._make, db.execute(_SOURCES, {"frames": frame_ids, "part": of_one_part[0].part_id}))
    )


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


def record(db: Connection, *reports: Report) -> bool:
    """End frames of one part for these jobs' detectors. Returns whether that completed a closed part.

    Call it only in a transaction that has also finished or advanced the jobs, which proves their tokens.
    """
    if not any(report.observations for report in reports):
        return False
    ends = Counter(each.frame_id for report in reports for each in report.observations)
    held = {"part": reports[0].job.part_id, "frames": list(ends)}
    db.execute(_HOLD_PART, held)
    db.execute(_LOCK_FRAMES, held)  # In one order, or two detectors could wait for each other.
    rows: list[dict[str, object]] = []
    failures, unseen = dict[int, str | None](), list[int]()
    for job, seen, checksum in reports:
        if job.generation and job.detector:
            failed = [each.frame_id for each in seen if each.status == "failed"]
            kept = supersede(db, job.detector, [each.frame_id for each in seen], failed)
            unseen += (frame_id for frame_id, status in kept.items() if status == "unseen")
            seen = [each for each in seen if each.frame_id not in kept]
        failures |= {each.frame_id: each.reason for each in seen if each.status == "failed"}
        unseen += (each.frame_id for each in seen if each.status == "unseen")
        rows.append(
            {"detector": job.detector, "generation": job.generation, "checksum": checksum, "seen": seen}
        )
    most = max(ends.values())
    fewer = {frame_id: count for frame_id, count in ends.items() if count < most}
    outcomes = {"detectors": most, "fewer": as_json(fewer), "failures": as_json(failures), "unseen": unseen}
    completed = db.execute(_RECORD, held | outcomes | {"reports": as_json(rows)}).scalar_one()
    if failures:
        for row in db.execute(_FAILED, {"frames": list(failures)}):
            failure_log.add(*row)
    return completed
