"""What a run saw. It is stored as the run finishes, so that reading it touches no frame."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
from sqlalchemy import Connection, text

from ...schemas.defects import Coverage, Extent, FrameLabel, Lane, RunLog
from ..database import as_json

_LOG = text("""
    SELECT extract(epoch FROM captured_at)::float8, coalesce(odometer_m, 'NaN'), seq,
        coalesce(latitude, 'NaN'), coalesce(longitude, 'NaN'), camera, view,
        CASE WHEN frames.state = 'failed' THEN 'failed' WHEN frames.state <> 'done' THEN 'missing'
            WHEN frames.unseen THEN 'unseen' ELSE 'seen' END,
        CASE WHEN frames.state = 'done' AND frames.unseen THEN (
            SELECT min(reason) FROM observations WHERE frame_id = frames.id AND status = 'unseen'
        ) ELSE reason END,
        coalesce(frames.line, runs.line, :line), coalesce(frames.track, runs.track)
    FROM frames JOIN parts ON parts.id = part_id JOIN runs ON runs.id = frames.run_id
    WHERE frames.run_id = :run AND view <> 'fixed' AND clash = '' ORDER BY captured_at, camera, seq
""")


def run_log(db: Connection, run_id: int, only_line: str | None) -> RunLog:
    labels: dict[tuple[object, ...], int] = {}
    with db.execute(_LOG, {"run": run_id, "line": only_line}, execution_options={"yield_per": 5000}) as rows:
        numbers = ((*row[:5], labels.setdefault(row[5:], len(labels))) for row in rows)
        table = np.fromiter(chain.from_iterable(numbers), np.float64).reshape(-1, 6)
    time_s, odometer_m, seq = table.T[:3]
    label = table[:, 5].astype(np.int64)
    return RunLog(time_s, odometer_m, seq, table[:, 3:5], label, list(map(FrameLabel._make, labels)))


def save_coverage(db: Connection, run_id: int, stretches: Iterable[Coverage]) -> None:
    _replace(db, "coverage", run_id, stretches)


def save_lanes(db: Connection, run_id: int, lanes: Iterable[Lane]) -> None:
    _replace(db, "lanes", run_id, lanes)


def coverage(db: Connection, run_id: int) -> list[Coverage]:
    """Camera by camera in the order passed, as of the last time that the run finished."""
    query = text(
        f"SELECT {', '.join(Coverage.model_fields)} FROM coverage WHERE run_id = :run ORDER BY number"
    )
    return [Coverage(**row) for row in db.execute(query, {"run": run_id}).mappings()]


def lanes(db: Connection, run_id: int) -> list[Lane]:
    query = text(f"SELECT {', '.join(Lane.model_fields)} FROM lanes WHERE run_id = :run ORDER BY number")
    return [Lane(**row) for row in db.execute(query, {"run": run_id}).mappings()]


def _replace(db: Connection, table: str, run_id: int, extents: Iterable[Extent]) -> None:
    rows = [dict(extent) | {"run_id": run_id, "number": number} for number, extent in enumerate(extents)]
    db.execute(text(f"DELETE FROM {table} WHERE run_id = :run"), {"run": run_id})
    adding = f"INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, CAST(:rows AS json))"
    db.execute(text(adding), {"rows": as_json(rows)})
