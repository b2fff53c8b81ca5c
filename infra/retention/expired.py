"""Knowing a frame again after its row has expired."""

from collections.abc import Mapping

from sqlalchemy import Connection, text

from ...schemas.frames import FrameMessage
from ..database import as_json

SEALED = "the run's frames have expired, so its results can no longer change"

_KNOWN = text("""
    SELECT index FROM json_to_recordset(CAST(:rows AS json))
        AS given(index bigint, run text, camera text, boot text, seq bigint, at timestamptz)
    JOIN runs ON runs.name = given.run JOIN parts ON parts.run_id = runs.id AND parts.camera = given.camera
    WHERE EXISTS (
        SELECT FROM expired_frames WHERE part_id = parts.id AND boot = given.boot AND last_seq >= given.seq
            AND seqs @> given.seq AND at BETWEEN first_at AND last_at OFFSET 0
    ) OR sealed AND EXISTS (
        SELECT FROM frames WHERE (part_id, boot, seq, clash) = (parts.id, given.boot, given.seq, '')
            AND captured_at - coalesce(clock_shift, '0') = at OFFSET 0
    )
""")


def accepted_before(db: Connection, frames: Mapping[int, FrameMessage]) -> list[int]:
    """The keys of those that have expired, or are on record in a sealed run."""
    rows = [
        {"index": key, "run": it.run, "camera": it.camera, "boot": it.boot_text, "seq": it.seq}
        | {"at": it.captured_at}
        for key, it in frames.items()
    ]
    return list(db.scalars(_KNOWN, {"rows": as_json(rows)})) if rows else []


def is_sealed(db: Connection, run_id: int) -> bool:
    return bool(db.scalar(text("SELECT sealed FROM runs WHERE id = :run"), {"run": run_id}))
