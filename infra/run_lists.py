"""Runs and their frames as people browse them. Nothing here reads all of a run's frames."""

from collections.abc import Sequence

from sqlalchemy import Connection, text

from ..schemas.console import Run
from ..schemas.mileage import Fix
from .alarms.queries import STANDS
from .runs import ORIGIN

_COUNTS = ", ".join(
    f"'{name}', coalesce(sum({name}), 0)" for name in ("accepted", "done", "failed", "cancelled", "unseen")
)
_OF_VEHICLE = "FROM frames WHERE run_id = :run AND view <> 'fixed' AND clash = ''"
_SAMPLES = text(f"""
    WITH span AS (
        SELECT min(captured_at) AS first, max(captured_at) AS last FROM frames WHERE run_id = :run
    ), probes AS (
        SELECT first + (last - first) * (step / CAST(:most AS float8)) AS at
        FROM span, generate_series(0, :most) AS step
        UNION ALL SELECT to_timestamp(unnest(CAST(:times AS float8[])))
    )
    SELECT DISTINCT extract(epoch FROM captured_at)::float8, odometer_m FROM probes, LATERAL (
        SELECT captured_at, odometer_m FROM (
            SELECT * {_OF_VEHICLE} AND captured_at >= at - interval '1 ms' ORDER BY captured_at LIMIT :among
        ) AS next ORDER BY odometer_m IS NULL, captured_at LIMIT 1
    ) AS frame ORDER BY 1
""")
_OF_FIXES = text("""
    SELECT (
        SELECT frames.id FROM frames JOIN parts ON parts.id = part_id
        WHERE frames.run_id = :run AND parts.camera = fix.camera AND frames.seq = fix.seq AND clash = ''
            AND captured_at BETWEEN to_timestamp(time_s - 0.01) AND to_timestamp(time_s + 0.01) LIMIT 1
    ) FROM unnest(CAST(:cameras AS text[]), CAST(:seqs AS bigint[]), CAST(:times AS float8[]))
        WITH ORDINALITY AS fix (camera, seq, time_s, place) ORDER BY place
""")


def list_runs(
    db: Connection,
    *,
    ids: Sequence[int] | None = None,
    simulated: bool | None = None,
    before_id: int | None = None,
    limit: int | None = None,
) -> list[Run]:
    """Newest first."""
    values = {"ids": ids, "simulated": simulated, "before": before_id}
    tests = {"ids": "id = ANY(:ids)", "simulated": "simulated = :simulated", "before": "id < :before"}
    where = " AND ".join(["true", *(tests[name] for name in tests if values[name] is not None)])
    query = text(f"""
        SELECT id, name, {ORIGIN} AS origin, state, revision, line, track, problem, created_at, finished_at,
            ARRAY(SELECT camera FROM parts WHERE run_id = runs.id ORDER BY camera) AS cameras,
            (SELECT json_build_object({_COUNTS}) FROM parts WHERE run_id = runs.id) AS frames,
            (SELECT count(*) FROM alarms WHERE run_id = runs.id AND {STANDS}) AS alarms
        FROM runs WHERE {where} ORDER BY id DESC LIMIT :limit
    """)
    return [Run(**row) for row in db.execute(query, values | {"limit": limit}).mappings()]


def has_runs(db: Connection) -> tuple[bool, bool]:
    """Whether there are real ones, and simulated ones."""
    query = "SELECT EXISTS (SELECT FROM runs WHERE NOT simulated), EXISTS (SELECT FROM runs WHERE simulated)"
    real, simulated = db.execute(text(query)).one()
    return real, simulated


def sampled_frames(
    db: Connection, run_id: int, most: int, also_s: Sequence[float]
) -> list[tuple[float, float | None]]:
    """Time and odometer at even steps through a run and at `also_s`, preferring frames that have both."""
    values = {"run": run_id, "most": most, "times": list(also_s), "among": 4}
    return [(time_s, odometer_m) for time_s, odometer_m in db.execute(_SAMPLES, values)]


def frames_of_fixes(db: Connection, run_id: int, fixes: Sequence[Fix]) -> list[int | None]:
    """The id of each one's frame, unless that has expired."""
    values = {
        "cameras": [fix.camera for fix in fixes],
        "seqs": [fix.seq for fix in fixes],
        "times": [fix.time_s for fix in fixes],
    }
    return list(db.scalars(_OF_FIXES, {"run": run_id, **values}))
