"""A scripted run of any length: a frame every 10 m, a post every 200 m, and a person every 2 km."""

from datetime import UTC, datetime
from functools import cache

from pydantic import JsonValue
from sqlalchemy import Connection, text

from ..infra.database import as_json
from ..infra.ledger.observations import Observation, Source
from ..infra.mileage_inputs import sightings
from ..infra.mileage_trails import StoredTrails
from ..infra.runs import find_run
from ..schemas.config import Config
from ..schemas.evidence import Look
from ..schemas.frames import FrameMessage
from ..schemas.posts import Post
from ..simulator.looks import CAMERA, START_S, Body, Shot, looks
from ..track.live import spells
from ..track.trails import follow

FRAMES_PER_KM = 100
_FOLDER = "file:///lineside-journey"
"""It does not exist, so alarms get no picture."""
_STEP_M, _STEP_S, _PERIOD = 10, 0.4, 200
_ODOMETER_SCALE = 1.02

_FILL = f"""
    INSERT INTO runs (name) VALUES (:run);

    INSERT INTO parts (run_id, camera, accepted, done)
    SELECT id, 'front', :frames, :frames FROM runs WHERE name = :run;

    INSERT INTO frames (run_id, part_id, boot, seq, clash, view, captured_at, uri, odometer_m, state)
    SELECT run_id, parts.id, '', n, '', 'forward', to_timestamp({START_S} + n * {_STEP_S}),
        '{_FOLDER}/' || n || '.jpg', n * {_STEP_M * _ODOMETER_SCALE}, 'done'
    FROM runs JOIN parts ON run_id = runs.id, generate_series(0, :frames - 1) AS n
    WHERE name = :run ORDER BY n;

    INSERT INTO observations (frame_id, detector, generation, run_id, captured_at, status, width_px,
        height_px, found, measured, camera)
    SELECT frames.id, detector, 0, run_id, captured_at, 'done', 1920, 1080, seen.found, seen.measured,
        CASE WHEN seen.measured IS NOT NULL THEN 'front' END
    FROM frames JOIN runs ON runs.id = run_id
        JOIN json_to_recordset(CAST(:rails AS json)) AS rails(n int, found jsonb, measured jsonb)
            ON rails.n = seq % {_PERIOD}
        LEFT JOIN json_to_recordset(CAST(:posts AS json)) AS posts(n int, found jsonb) ON posts.n = seq,
        LATERAL (VALUES ('posts', posts.found, NULL), ('rails', rails.found, rails.measured))
            AS seen(detector, found, measured)
    WHERE name = :run
"""


def frame(run: str, seq: int) -> FrameMessage:
    return FrameMessage(
        camera="front",
        run=run,
        seq=seq,
        view="forward",
        captured_at=datetime.fromtimestamp(START_S + seq * _STEP_S, UTC),
        uri=f"{_FOLDER}/{seq}.jpg",
        odometer_m=seq * _STEP_M * _ODOMETER_SCALE,
    )


def script(detector: str, source: Source) -> Observation:
    seq = round((source.time_s - START_S) / _STEP_S)
    look = _period()[seq % _PERIOD]
    seen = (_post(seq), None) if detector == "posts" else (look.found or None, look.measured)
    return Observation(
        frame_id=source.id, status="done", width_px=1920, height_px=1080, found=seen[0], measured=seen[1]
    )


def fill(db: Connection, run: str, frames: int) -> None:
    """An open run whose frames are observed, and which no rule has seen."""
    rails = [{"n": n, "found": it.found or None, "measured": it.measured} for n, it in enumerate(_period())]
    posts = [{"n": seq, "found": found} for seq in range(frames) if (found := _post(seq))]
    values = {"run": run, "frames": frames, "rails": as_json(rails), "posts": as_json(posts)}
    for statement in _FILL.split(";"):
        db.execute(text(statement), values)


def fill_trails(db: Connection, run: str) -> None:
    """A last pass leaves none, where a live run has one for each post."""
    run_id = find_run(db, run) or 0
    passes = spells(sightings(db, Config(), run_id), lambda sighting: sighting.time_s)
    StoredTrails(db, run_id).replace([], [trail for spell in passes for trail in follow(spell, [])])


@cache
def _period() -> list[Look]:
    speed_mps = _STEP_M / _STEP_S
    return looks(lambda s: Shot(along_m=speed_mps * s), _PERIOD * _STEP_S, 1 / _STEP_S, [Body(along_m=1005)])


def _post(seq: int) -> list[dict[str, JsonValue]] | None:
    number, ahead_m = seq // 20 + 1, 200 - seq % 20 * _STEP_M + 5
    if ahead_m > 35:
        return None
    box = (*CAMERA.point(3, 1.6, ahead_m), *CAMERA.point(3.7, 1.2, ahead_m))
    return [Post(box=box, kind="km", text=f"{10 + number / 5:.1f}", score=0.95).model_dump(mode="json")]
