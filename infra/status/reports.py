"""What workers and services write for the status to be read from."""

from collections.abc import Mapping

from sqlalchemy import Connection, text

from ..database import as_json, storable

SLOT_S = 5
SLOTS = 7
CONFIGURER = "configurer"
"""The service that follows the configuration file."""

_TALLY = text(f"""
    INSERT INTO tallies (queue, camera, slot, frames, total)
    SELECT queue, camera, floor(extract(epoch FROM now()) / {SLOT_S})::bigint % {SLOTS}, frames, frames
    FROM json_to_recordset(CAST(:rows AS json)) AS given(queue text, camera text, frames bigint) ORDER BY 1, 2
    ON CONFLICT (queue, camera, slot) DO UPDATE SET total = tallies.total + excluded.frames,
        counted_at = now(), frames = excluded.frames
            + CASE WHEN tallies.counted_at > now() - interval '{SLOT_S} s' THEN tallies.frames ELSE 0 END
""")
_FORGET = text("""
    DELETE FROM tallies WHERE (queue, camera) IN (
        SELECT queue, camera FROM tallies GROUP BY 1, 2 HAVING max(counted_at) < now() - interval '1 day'
    )
""")
_STEP = text("""
    INSERT INTO services (name, problem) VALUES (:name, :problem)
    ON CONFLICT (name) DO UPDATE SET stepped_at = now(), problem = excluded.problem
""")


def tally(db: Connection, frames: Mapping[tuple[str, str], int]) -> None:
    """Add frames that were dealt with, by queue and camera."""
    if frames:
        rows = [{"queue": queue, "camera": camera, "frames": it} for (queue, camera), it in frames.items()]
        db.execute(_TALLY, {"rows": as_json(rows)})


def forget_idle(db: Connection) -> None:
    db.execute(_FORGET)


def report_step(db: Connection, service: str, problem: str | None = None) -> None:
    db.execute(_STEP, {"name": service, "problem": problem and storable(problem)})
