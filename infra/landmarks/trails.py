"""A run's landmarks in PostgreSQL: what was observed, and the trails made of it while the run goes on."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, TextClause, text

from ...schemas.landmarks import BedFrame, LandmarkTrail
from ...schemas.trackbed import Landmark

_OBSERVED = """
    SELECT parts.camera, seq, extract(epoch FROM seen.captured_at)::float8 AS time_s, odometer_m,
        ARRAY[width_px, height_px] AS size_wh, checksum, coalesce(frames.track, runs.track) AS track,
        coalesce(odometer_m < (
            SELECT odometer_m FROM frames AS before
            WHERE (before.part_id, before.boot, before.seq, before.clash)
                = (frames.part_id, frames.boot, frames.seq - 1, '')
        ), false) AS reversing, found
    FROM observations AS seen
    JOIN frames ON frames.id = seen.frame_id
    JOIN parts ON parts.id = frames.part_id
    JOIN runs ON runs.id = seen.run_id
    WHERE {which} AND detector = 'landmarks' AND found IS NOT NULL AND clash = ''
    ORDER BY seen.captured_at, parts.camera, seq, boot
"""
_OF_RUN = text(_OBSERVED.format(which="seen.run_id = :run"))
_OF_FRAMES = text(_OBSERVED.format(which="seen.frame_id = ANY(:frames)"))
_SIDES = """
    (SELECT id, body::text FROM landmark_trails WHERE run_id = :run AND {which} AND last_s < :from_s
        ORDER BY last_s DESC LIMIT :count)
    UNION ALL
    (SELECT id, body::text FROM landmark_trails WHERE run_id = :run AND {which} AND last_s >= :until_s
        ORDER BY last_s LIMIT :count)
"""
_MATCHED = text(_SIDES.format(which="matched"))
_NEAR = text(f"""
    {_SIDES.format(which="true")} UNION ALL
    SELECT id, body::text FROM landmark_trails WHERE run_id = :run AND last_s >= :from_s AND last_s < :until_s
""")
_INSERT = text("""
    INSERT INTO landmark_trails (run_id, last_s, matched, body)
    VALUES (:run, :last_s, :matched, CAST(:body AS jsonb))
""")


def observed(
    db: Connection, run_id: int, frame_ids: Sequence[int] | None = None
) -> Iterator[tuple[BedFrame, Landmark]]:
    """In time order: those of some frames, or the whole run's, fetched as they are consumed."""
    if frame_ids is None:
        result = db.execute(_OF_RUN, {"run": run_id}, execution_options={"yield_per": 2000})
    else:
        result = db.execute(_OF_FRAMES, {"frames": list(frame_ids)})
    with result as rows:
        for row in map(dict, rows.mappings()):
            found = row.pop("found")
            frame = BedFrame(**row)
            yield from ((frame, each) for each in sorted(map(Landmark.model_validate, found), key=_box))


def _box(landmark: Landmark) -> tuple[float, ...]:
    return landmark.box


class StoredLandmarks:
    """For use within one transaction, under the run's lock."""

    def __init__(self, db: Connection, run_id: int) -> None:
        self._db, self._run_id = db, run_id
        self._ids: dict[LandmarkTrail, int] = {}

    def _load(self, query: TextClause, from_s: float, until_s: float, count: int) -> list[LandmarkTrail]:
        values = {"run": self._run_id, "from_s": from_s, "until_s": until_s, "count": count}
        loaded = {
            LandmarkTrail.model_validate_json(body): key for key, body in self._db.execute(query, values)
        }
        self._ids |= loaded
        return sorted(loaded, key=lambda trail: trail.last.time_s)

    def near(self, from_s: float, until_s: float, count: int) -> list[LandmarkTrail]:
        return self._load(_NEAR, from_s, until_s, count)

    def matched_around(self, time_s: float, count: int) -> list[LandmarkTrail]:
        return self._load(_MATCHED, time_s, time_s, count)

    def replace(self, old: Sequence[LandmarkTrail], new: Sequence[LandmarkTrail]) -> None:
        if ids := [self._ids.pop(trail) for trail in old]:
            self._db.execute(text("DELETE FROM landmark_trails WHERE id = ANY(:ids)"), {"ids": ids})
        rows = [
            {
                "run": self._run_id,
                "last_s": t.last.time_s,
                "matched": bool(t.match),
                "body": t.model_dump_json(),
            }
            for t in new
        ]
        if rows:
            self._db.execute(_INSERT, rows)
