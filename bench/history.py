"""Years of inspection runs, written straight into a database, for timing the console."""

import numpy as np
from sqlalchemy import Connection, text

from ..infra.crops import crop_jpeg
from ..infra.mileage import save_mileage
from ..schemas.mileage import Calibration, End, Fix, Knot, Mileage, Segment

OBSERVATIONS, ALARMS = 10_000, 100
"""Of each run."""
_START_S, _SECTION_M = 1_800_000_000, 5000

# Run r covers one 5 km section of one of four tracks, and run r + 4 sees its 80 defects again.
# A run has 2,000 frames from each of two cameras, and all runs keep the same clock.
_AT = f"to_timestamp({_START_S} + {{}} / 10.0)"
_PLAN = f"""
    CREATE TEMPORARY TABLE plan ON COMMIT DROP AS SELECT r + 1 AS run, 'L' || r % 4 / 2 AS line,
        (ARRAY['up', 'down'])[r % 2 + 1] AS track, r / 8 % 10 * {_SECTION_M} AS start_m,
        (r / 8 * 4 + r % 4) * 80 AS defects
    FROM generate_series(0, :runs - 1) AS r
"""
_STATEMENTS = f"""
    INSERT INTO runs (id, name, state, line, track, revision)
    SELECT run, 'run-' || run, 'finished', line, track, 1 FROM plan;

    INSERT INTO parts (id, run_id, camera, accepted, done)
    SELECT 2 * run + under, run, (ARRAY['front', 'under'])[under + 1], 2000, 2000
    FROM plan, generate_series(0, 1) AS under;

    INSERT INTO frames (id, run_id, part_id, boot, seq, clash, view, captured_at, uri, odometer_m, state)
    SELECT run * 4000 + n, run, 2 * run + n % 2, '', n / 2, '', (ARRAY['forward', 'downward'])[n % 2 + 1],
        {_AT.format("n / 2")}, 'file:///frames/' || run || '/' || n || '.jpg', n / 2 * 2.55, 'done'
    FROM plan, generate_series(0, 3999) AS n ORDER BY 1;

    INSERT INTO observations
        (frame_id, detector, generation, run_id, captured_at, status, width_px, height_px, measured, camera)
    SELECT id, detector, 0, run_id, captured_at, 'done', 768, 384,
        CASE WHEN detector = 'clips' THEN jsonb_build_object() END,
        CASE WHEN detector = 'clips' THEN 'under' END
    FROM frames, unnest(
        CASE view WHEN 'forward' THEN '{{posts,rails}}'::text[] ELSE '{{clips,fasteners,landmarks}}' END
    ) AS detector;

    INSERT INTO coverage
    SELECT run, under * 20 + n, line, track, 0, start_m + n * 250, start_m + n * 250 + 250,
        (ARRAY['front', 'under'])[under + 1], (ARRAY['forward', 'downward'])[under + 1],
        CASE WHEN n % 7 = 3 THEN 'unseen' ELSE 'seen' END, CASE WHEN n % 7 = 3 THEN 'too dark' END, 100,
        {_AT.format("n * 100")}, {_AT.format("(n * 100 + 99)")}
    FROM plan, generate_series(0, 1) AS under, generate_series(0, 19) AS n;

    INSERT INTO watches (id, camera, run_id) SELECT run, '', run FROM plan;

    INSERT INTO alarms (id, revision, announced, watch_id, thing, anchor, run_id, camera, kind, cause,
        message, severity, state, resolution, verdict, line, track, chainage_m, stretch, uncertainty_m, rail,
        side, defect_id, first_seen_at, last_seen_at)
    SELECT (run - 1) * {ALARMS} + n, 2, true, run, n, jsonb_build_object(
            'case', n::text, 'kind', kind, 'cause', cause, 'message', message, 'severity', severity,
            'at', jsonb_build_array({_START_S} + n * 1.9, n * 19, run * 4000 + n * 38 + 1, n * 48.45),
            'box', jsonb_build_array(100, 100, 160, 150)
        ), run, CASE WHEN n <= 80 THEN 'under' ELSE 'front' END, kind, cause, message, severity,
        CASE WHEN n % 3 = 0 THEN 'active' ELSE 'cleared' END, CASE WHEN n % 3 > 0 THEN 'closed' END,
        CASE WHEN n % 2 = 0 THEN 'confirmed' END, line, track, start_m + n * 47.5 + defects % 37, 0, 0.5,
        (ARRAY['left', 'right'])[n % 2 + 1], 'gauge', CASE WHEN n <= 80 THEN defects + n END,
        {_AT.format("n * 19")}, {_AT.format("n * 19")}
    FROM plan, generate_series(1, {ALARMS}) AS n, LATERAL (
        SELECT CASE WHEN n % 33 = 0 THEN 'critical' WHEN n % 5 = 0 THEN 'info' ELSE 'warning' END AS severity,
            CASE WHEN n <= 80 THEN 'fastener' ELSE 'intrusion' END AS kind,
            CASE WHEN n <= 80 THEN 'missing' ELSE 'person' END AS cause,
            CASE WHEN n <= 80 THEN 'Missing clip' ELSE 'A person in the clearance zone' END AS message
    ) AS told ORDER BY 1;

    INSERT INTO defects
        (id, state, verdict, line, track, rail, side, chainage_m, stretch, uncertainty_m, alarm_id, urgency)
    SELECT DISTINCT ON (defect_id) defect_id, CASE state WHEN 'active' THEN 'open' ELSE 'repaired' END,
        verdict, line, track, rail, side, chainage_m, 0, 0.5, id,
        array_position('{{info,warning,critical}}', severity) - 1
    FROM alarms WHERE defect_id IS NOT NULL ORDER BY defect_id, id DESC;

    INSERT INTO marks (watch_id, made_s, made_seq, thing, rank, quality, time_s, body)
    SELECT watch_id, 0, n, thing, array_position('{{info,warning,critical}}', severity) - 1, n,
        extract(epoch FROM first_seen_at), anchor
    FROM alarms, generate_series(1, 3) AS n;

    INSERT INTO alarm_history (alarm_id, revision, action, note)
    SELECT id, n, (ARRAY['raised', 'updated'])[n], message FROM alarms, generate_series(1, 2) AS n;

    INSERT INTO alarm_pictures SELECT id, :jpeg FROM alarms;

    INSERT INTO events (sequence, type, subject, data)
    SELECT id, 'lineside.alarm.raised', 'run-' || run_id, anchor FROM alarms
"""


def fill(db: Connection, runs: int) -> None:
    """The database must be empty, and its user a superuser: foreign keys go unchecked, for speed."""
    db.execute(text("SET LOCAL session_replication_role = replica"))
    values = {"runs": runs, "jpeg": crop_jpeg(np.zeros((8, 8, 3), np.uint8), (0, 0, 8, 8))}
    for statement in (_PLAN, *_STATEMENTS.split(";")):
        db.execute(text(statement), values)
    for run_id, start_m in db.execute(text("SELECT run, start_m FROM plan")).all():
        save_mileage(db, run_id, _mileage(start_m))


def _mileage(start_m: float) -> Mileage:
    """A post every 200 m, and an odometer that reads 2 % long."""
    knots = [
        Knot(
            time_s=_START_S + 8 * n, odometer_m=204 * n, along_m=start_m + 200 * n, uncertainty_m=1, slack_m=1
        )
        for n in range(25)
    ]
    fixes = (
        Fix(
            text=f"{knot.along_m / 1000:.1f}",
            chainage_m=knot.along_m,
            odometer_m=knot.odometer_m,
            status="accepted",
            reason="agrees with the other posts",
            confidence=1,
            sightings=3,
            camera="front",
            seq=80 * n,
            time_s=knot.time_s,
            box=(10, 10, 50, 40),
        )
        for n, knot in enumerate(knots)
    )
    end = End(time_s=None, rate=1 / 1.02, growth=0.01)
    segment = Segment(basis="odometer", start=end, knots=tuple(knots), end=end)
    return Mileage(calibration=Calibration(segments=(segment,)), fixes=tuple(fixes))
