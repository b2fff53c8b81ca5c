"""What is known of one track, by chainage."""

from sqlalchemy import Connection, text

from ...schemas.console import Cluster, Track
from .tables import ORDER

_TRACK = ", ".join(ORDER[:2])
_ON_TRACK = "coalesce(line, '') = :line AND coalesce(track, '') = :track"
# It steps through the index from one track to the next, where DISTINCT would read every row.
_TRACKS = text(f"""
    WITH RECURSIVE found (on_line, on_track) AS (
        (SELECT {_TRACK} FROM coverage ORDER BY 1, 2 LIMIT 1)
        UNION ALL SELECT next.* FROM found, LATERAL (
            SELECT {_TRACK} FROM coverage WHERE ({_TRACK}) > (on_line, on_track) ORDER BY 1, 2 LIMIT 1
        ) AS next
    )
    SELECT on_line, on_track FROM found, LATERAL (
        SELECT run_id FROM coverage WHERE ({_TRACK}) = (on_line, on_track) AND from_m IS NOT NULL
            AND (SELECT simulated FROM runs WHERE id = run_id) = :simulated ORDER BY run_id DESC LIMIT 1
    ) AS latest ORDER BY run_id DESC
""")
_RUNS = text(f"""
    SELECT DISTINCT run_id FROM coverage WHERE {_ON_TRACK} AND from_m <= :to_m AND to_m >= :from_m
        AND (SELECT simulated FROM runs WHERE id = run_id) = :simulated ORDER BY run_id DESC LIMIT :most
""")
_OPEN = f"FROM defects WHERE state = 'open' AND {_ON_TRACK} AND simulated = :simulated"
_CLUSTERS = text(f"""
    SELECT rail, count(*), max(urgency), min(id), min(chainage_m), max(chainage_m)
    {_OPEN} AND chainage_m BETWEEN :from_m AND :to_m
    GROUP BY rail, floor((chainage_m - :from_m) * :columns / (:to_m - :from_m)) ORDER BY 3, 5
""")


def tracks(db: Connection, simulated: bool) -> list[Track]:
    """Those on which a run was located, the most recently passed first."""
    return list(map(Track._make, db.execute(_TRACKS, {"simulated": simulated})))


def require_inspected(db: Connection, line: str | None, track: str | None, simulated: bool) -> None:
    """A misspelt name must not pass for a track with no defects."""
    if line is None and track is None:
        return
    known = tracks(db, simulated)
    if not any(line in (None, on.line) and track in (None, on.track) for on in known):
        listed = "; ".join(f"line {on.line!r}, track {on.track!r}" for on in known[:10]) or "none"
        raise ValueError(f"no finished run has been located on such a line and track. There are: {listed}")


def latest_runs(
    db: Connection, on: Track, simulated: bool, span_m: tuple[float, float], most: int
) -> list[int]:
    return list(db.scalars(_RUNS, _values(on, simulated, span_m) | {"most": most}))


def span_of_defects(db: Connection, on: Track, simulated: bool) -> list[float]:
    """The chainages of the first and the last that are open, if any is."""
    query = text(f"SELECT min(chainage_m), max(chainage_m) {_OPEN}")
    ends = db.execute(query, on._asdict() | {"simulated": simulated}).one()
    return [end for end in ends if end is not None]


def clusters(
    db: Connection, on: Track, simulated: bool, span_m: tuple[float, float], columns: int
) -> list[Cluster]:
    """The most severe come last, to be drawn on top."""
    rows = db.execute(_CLUSTERS, _values(on, simulated, span_m) | {"columns": columns})
    return list(map(Cluster._make, rows))


def _values(on: Track, simulated: bool, span_m: tuple[float, float]) -> dict[str, object]:
    return on._asdict() | {"simulated": simulated, "from_m": span_m[0], "to_m": span_m[1]}
