"""Frames that wait for a detector, and the batches that are cut from them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, text

LIVE_S = 2.0
"""A frame is live for this long after it arrives. Cameras' own clocks cannot be trusted."""

_LANES = text("""
    SELECT parts.id AS part_id, parts.run_id, camera, wanted AS detector,
        accepted - done - failed - parts.cancelled AS pending,
        NOT (replay OR reprocessing) AND newest.received_at > now() - make_interval(secs => :live_s) AS live,
        reprocessing
    FROM runs JOIN parts ON parts.run_id = runs.id, unnest(CAST(:detectors AS text[])) AS wanted, LATERAL (
        SELECT received_at FROM backlog WHERE part_id = parts.id AND detector = wanted
        ORDER BY frame_id DESC LIMIT 1
    ) AS newest
    WHERE runs.state <> 'finished' AND accepted > done + failed + parts.cancelled
""")
_CUT = """
    WITH taken AS (
        DELETE FROM backlog WHERE part_id = :part AND detector = :detector AND frame_id = ANY(ARRAY(
            SELECT frame_id FROM backlog WHERE part_id = :part AND detector = :detector
            ORDER BY frame_id {order} LIMIT :size FOR UPDATE SKIP LOCKED
        )) RETURNING frame_id
    )
    INSERT INTO jobs (run_id, part_id, detector, generation, stages, frame_ids, state, due_at)
    SELECT :run, :part, :detector, (SELECT generation FROM runs WHERE id = :run), :stages,
        array_agg(frame_id ORDER BY frame_id), 'sent', now() + make_interval(secs => :lease_s)
    FROM taken HAVING count(*) > 0 RETURNING id, cardinality(frame_ids) AS frames
"""
_CUT_OLDEST, _CUT_NEWEST = text(_CUT.format(order="ASC")), text(_CUT.format(order="DESC"))


@dataclass(frozen=True, kw_only=True)
class Lane:
    """One camera's frames of one run that wait for one detector."""

    part_id: int
    run_id: int
    camera: str
    detector: str
    pending: int
    """The part's frames that have not ended, those now being worked on among them."""
    live: bool
    reprocessing: bool = False


def lanes(db: Connection, detectors: list[str]) -> list[Lane]:
    return [Lane(**row) for row in db.execute(_LANES, {"detectors": detectors, "live_s": LIVE_S}).mappings()]


def cut_batch(
    db: Connection, lane: Lane, stages: Sequence[str], *, size: int, newest: bool, lease_s: float
) -> tuple[int, int] | None:
    """Move frames into a job that counts as sent. Returns its id and size, or None if the lane is empty."""
    values = {"run": lane.run_id, "part": lane.part_id, "detector": lane.detector, "stages": list(stages)}
    row = db.execute(
        _CUT_NEWEST if newest else _CUT_OLDEST, values | {"size": size, "lease_s": lease_s}
    ).first()
    return (row.id, row.frames) if row else None
