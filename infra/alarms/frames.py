"""The frames that alarms point at."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, text

from ...schemas.evidence import Moment
from .watches import MOMENT

_COLUMNS = f"""
    {MOMENT}, frames.run_id, camera, uri, sha256,
    coalesce(frames.line, runs.line) AS line, coalesce(frames.track, runs.track) AS track
    FROM frames JOIN parts ON parts.id = part_id JOIN runs ON runs.id = frames.run_id
"""
_NEIGHBOURS = text(f"""
    SELECT {MOMENT} FROM frames WHERE run_id = :run AND odometer_m IS NOT NULL AND clash = ''
        AND captured_at BETWEEN to_timestamp(:time_s - 20) AND to_timestamp(:time_s + 20)
""")


@dataclass(frozen=True, kw_only=True)
class Frame:
    at: Moment
    run_id: int
    camera: str
    uri: str
    sha256: str | None
    line: str | None
    track: str | None


def frame(db: Connection, frame_id: int) -> Frame | None:
    """None once it has expired."""
    return _first(db, "frames.id = :frame", {"frame": frame_id})


def of_vehicle_from(db: Connection, run_id: int, time_s: float) -> Frame | None:
    """A run's first forward frame at or after a time. If none follows soon, its first downward one."""
    which = """
        frames.id IN (
            SELECT id FROM frames WHERE run_id = :run AND view <> 'fixed' AND clash = ''
                AND captured_at >= to_timestamp(:time_s - 0.001) ORDER BY captured_at LIMIT 200
        ) ORDER BY view <> 'forward', captured_at, camera, seq
    """
    return _first(db, which, {"run": run_id, "time_s": time_s})


def newest_of_vehicle(db: Connection, frame_ids: Sequence[int]) -> Frame | None:
    which = "frames.id = ANY(:frames) AND view <> 'fixed' ORDER BY captured_at DESC"
    return _first(db, which, {"frames": list(frame_ids)}) if frame_ids else None


def last_of_camera(db: Connection, run_id: int, camera: str) -> Frame | None:
    which = "frames.run_id = :run AND camera = :camera AND clash = '' ORDER BY captured_at DESC"
    return _first(db, which, {"run": run_id, "camera": camera})


def with_odometer_around(db: Connection, run_id: int, time_s: float) -> list[Moment]:
    return [Moment(*row) for row in db.execute(_NEIGHBOURS, {"run": run_id, "time_s": time_s})]


def _first(db: Connection, which: str, values: dict[str, object]) -> Frame | None:
    row = db.execute(text(f"SELECT {_COLUMNS} WHERE {which} LIMIT 1"), values).first()
    if row is None:
        return None
    run_id, camera, uri, sha256, line, track = row[4:]
    return Frame(
        at=Moment(*row[:4]), run_id=run_id, camera=camera, uri=uri, sha256=sha256, line=line, track=track
    )
