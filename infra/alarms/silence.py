"""Cameras that have fallen silent, and those that are heard again. Both go by the server's clock."""

from datetime import datetime

from sqlalchemy import Connection, text

from ...schemas.alarms import AlarmRules
from ..configs import CONFIG_OF_RUN

_HEARD_AFTER = """
    FROM parts AS later JOIN runs AS its ON its.id = later.run_id
    WHERE later.camera = {camera} AND later.heard_at > {moment} AND NOT its.replay
"""
_FALLEN_SILENT = f"""
    SELECT run_id, parts.id AS part_id, camera, heard_at FROM runs JOIN parts ON run_id = runs.id
    WHERE runs.state <> 'finished' AND NOT replay AND NOT runs.cancelled AND end_seq IS NULL
        AND heard_at > coalesce(runs.finished_at, '-infinity')
        AND heard_at < now() - make_interval(secs => coalesce((
            SELECT CAST(body #>> '{{rules,alarms,silent_s}}' AS float) FROM configs WHERE id = {CONFIG_OF_RUN}
        ), {AlarmRules().silent_s}))
        AND NOT EXISTS (
            SELECT FROM alarms WHERE camera = parts.camera AND cause = 'silent' AND first_seen_at = heard_at
        )
        AND NOT EXISTS (SELECT {_HEARD_AFTER.format(camera="parts.camera", moment="parts.heard_at")})
"""
_HEARD_AGAIN = f"""
    SELECT heard.run_id, heard.id AS part_id, alarms.id AS alarm_id FROM alarms, LATERAL (
        SELECT later.* {_HEARD_AFTER.format(camera="alarms.camera", moment="alarms.first_seen_at")}
        ORDER BY later.id DESC LIMIT 1
    ) AS heard
    WHERE alarms.state = 'active' AND kind = 'camera' AND cause = 'silent'
"""
_PROMPT = text(f"""
    INSERT INTO jobs (run_id, part_id, stages, frame_ids)
    SELECT run_id, min(part_id), :stages, '{{}}' FROM (
        SELECT run_id, part_id FROM ({_FALLEN_SILENT}) AS silent
        UNION ALL SELECT run_id, part_id FROM ({_HEARD_AGAIN}) AS heard
    ) AS due JOIN runs ON runs.id = run_id
    -- A turn that keeps failing would otherwise keep its run from finishing.
    WHERE NOT starts_with(coalesce(problem, ''), :stage)
        AND NOT EXISTS (SELECT FROM jobs WHERE run_id = due.run_id AND stages = :stages)
    GROUP BY run_id
""")


def prompt(db: Connection, stage: str) -> int:
    """Order a turn at each run in which a silence has begun or ended, and return how many."""
    return db.execute(_PROMPT, {"stage": stage, "stages": [stage]}).rowcount


def fallen_silent(db: Connection, run_id: int) -> list[tuple[str, datetime]]:
    """The run's silent cameras that have no alarm yet, and when each was last heard."""
    rows = db.execute(text(f"{_FALLEN_SILENT} AND run_id = :run"), {"run": run_id})
    return [(row.camera, row.heard_at) for row in rows]


def heard_again(db: Connection, run_id: int) -> list[int]:
    """The silence alarms that this run ends, whichever run they began in."""
    rows = db.execute(text(f"{_HEARD_AGAIN} AND heard.run_id = :run"), {"run": run_id})
    return [row.alarm_id for row in rows]
