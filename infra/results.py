"""Reading back what became of a run's frames."""

from collections.abc import Iterator

from sqlalchemy import Connection, text

from ..schemas.runs import FrameResult, StoredFrame
from .database import allow_pauses

_RESULTS = text("""
    SELECT frames.id, seq, uri, frames.captured_at, odometer_m, state, frames.reason,
        nullif(ARRAY[width_px, height_px], '{NULL,NULL}') AS size_wh,
        CASE WHEN seen.status = 'unseen' THEN seen.reason
             WHEN seen.status IS NULL AND frames.unseen
                AND NOT EXISTS (SELECT FROM observations WHERE frame_id = frames.id)
             THEN 'no detector inspects the ' || view || ' view'
        END AS unseen,
        coalesce(seen.found, '[]') AS found, coalesce(seen.measured, '{}') AS measured
    FROM frames LEFT JOIN LATERAL (
        SELECT status, reason, found, measured, width_px, height_px FROM observations
        WHERE frame_id = frames.id AND detector = :detector ORDER BY generation DESC LIMIT 1
    ) AS seen ON true
    WHERE part_id = (SELECT id FROM parts WHERE run_id = :run AND camera = :camera)
        AND boot = :boot AND seq BETWEEN :first AND :last
    ORDER BY seq, clash
""")


def frame_results(
    db: Connection,
    run_id: int,
    camera: str,
    detector: str = "posts",
    first_seq: int = 0,
    last_seq: int | None = None,
    boot: str = "",
) -> Iterator[FrameResult]:
    """One camera's frames by `seq`, fetched as they are consumed."""
    allow_pauses(db)
    span = {"boot": boot, "first": first_seq, "last": 2**63 - 1 if last_seq is None else last_seq}
    values = {"run": run_id, "camera": camera, "detector": detector} | span
    with db.execute(_RESULTS, values, execution_options={"yield_per": 2000}) as rows:
        for row in rows.mappings():
            yield FrameResult(**row)


def stored_frames(db: Connection, run_id: int) -> list[StoredFrame]:
    """All of a run's, in the order taken."""
    query = text("""
        SELECT frames.id, camera, view, seq, uri, sha256, extract(epoch FROM captured_at)::float8, odometer_m,
            state, reason, CASE WHEN frames.unseen THEN coalesce((
                SELECT json_object_agg(detector, reason) FROM observations
                WHERE frame_id = frames.id AND status = 'unseen'
            ), '{}') END
        FROM frames JOIN parts ON parts.id = part_id
        WHERE frames.run_id = :run ORDER BY captured_at, camera, seq
    """)
    return list(map(StoredFrame._make, db.execute(query, {"run": run_id})))
