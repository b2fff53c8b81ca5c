"""Frames that wait for a detector, and the batches that are cut from them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

from ..database import as_json

LIVE_S = 2.0
"""A frame is live for this long after it arrives. Cameras' own clocks cannot be trusted."""

_IS_LIVE = f"received_at > now() - make_interval(secs => {LIVE_S})"
_LANES = text(f"""
    SELECT parts.id AS part_id, parts.run_id, camera, wanted AS detector,
        accepted - done - failed - parts.cancelled AS pending,
        NOT (replay OR reprocessing) AND newest.{_IS_LIVE} AS live, reprocessing,
        end_seq IS NOT NULL AS closed
    FROM runs JOIN parts ON parts.run_id = runs.id, unnest(CAST(:detectors AS text[])) AS wanted, LATERAL (
        SELECT received_at FROM backlog WHERE part_id = parts.id AND detector = wanted
        ORDER BY frame_id DESC LIMIT 1
    ) AS newest
    WHERE runs.state <> 'finished' AND accepted > done + failed + parts.cancelled
""")
_CUT = """
    WITH taken AS (
        DELETE FROM backlog WHERE part_id = :part AND detector = ANY(:detectors) AND frame_id = ANY(ARRAY(
            SELECT frame_id FROM (
                SELECT frame_id, received_at FROM backlog WHERE part_id = :part AND detector = :lead
                ORDER BY frame_id {order} LIMIT :size FOR UPDATE SKIP LOCKED
            ) AS next WHERE {which}
        )) RETURNING detector, frame_id
    )
    INSERT INTO jobs (run_id, part_id, detector, generation, stages, frame_ids, state, due_at)
    SELECT :run, :part, detector, (SELECT generation FROM runs WHERE id = :run),
        ARRAY(SELECT json_array_elements_text(CAST(:chains AS json) -> detector)),
        array_agg(frame_id ORDER BY frame_id), 'sent', now() + make_interval(secs => :lease_s)
    FROM taken GROUP BY detector RETURNING id, detector, cardinality(frame_ids)
"""
_CUT_OLDEST = text(_CUT.format(order="ASC", which="true"))
_CUT_LIVE = text(_CUT.format(order="DESC", which=_IS_LIVE))


class Lane(NamedTuple):
    """One camera's frames of one run that wait for one detector."""

    part_id: int
    run_id: int
    camera: str
    detector: str
    pending: int
    """The part's frames that have not ended, those now being worked on among them."""
    live: bool
    reprocessing: bool
    closed: bool
    """Its camera has said that no more frames will come."""


class Cut(NamedTuple):
    job_id: int
    detector: str
    frames: int


def lanes(db: Connection, detectors: list[str]) -> list[Lane]:
    return list(map(Lane._make, db.execute(_LANES, {"detectors": detectors}).all()))


def cut_batch(
    db: Connection,
    lane: Lane,
    chains: Mapping[str, Sequence[str]],
    *,
    size: int,
    newest: bool,
    lease_s: float,
) -> list[Cut]:
    """Move frames of the lane's part into a job for each detector, which counts as sent.

    `chains` has each one's stages. The first chooses the frames, and comes first in the answer. The others
    get those of them that they still wait for. The `newest` are only such as are live.
    """
    lead = next(iter(chains))
    values = {"run": lane.run_id, "part": lane.part_id, "size": size, "lease_s": lease_s}
    values |= {"lead": lead, "detectors": list(chains), "chains": as_json(chains)}
    rows = db.execute(_CUT_LIVE if newest else _CUT_OLDEST, values)
    return sorted(map(Cut._make, rows), key=lambda cut: cut.detector != lead)
