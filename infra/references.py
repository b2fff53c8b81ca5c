"""Fixed cameras' reference pictures in the database, from where workers on any machine get them."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Literal

import cv2
from sqlalchemy import Connection, text

from ..schemas.fixed import Light
from ..schemas.pictures import Pixels
from .database import lock
from .pictures import decode

Role = Light | Literal["sample"]
_OWNED = "camera = :camera AND run_id IS NOT DISTINCT FROM :run_id"


@dataclass(frozen=True, kw_only=True)
class Owner:
    camera: str
    run_id: int | None = None
    """Only for a replay."""


@dataclass(frozen=True, kw_only=True)
class Stored:
    id: int
    role: Role
    time_s: float


def hold(db: Connection, owner: Owner) -> None:
    """Be the only transaction that changes these pictures."""
    lock(db, f"references {owner.run_id} {owner.camera}")


def stored(db: Connection, owner: Owner) -> list[Stored]:
    """Oldest first."""
    query = text(f"SELECT id, role, time_s FROM reference_pictures WHERE {_OWNED} ORDER BY time_s, id")
    return [Stored(**row) for row in db.execute(query, asdict(owner)).mappings()]


def pixels(db: Connection, picture_id: int) -> Pixels | None:
    """None if it has just been replaced."""
    png = db.execute(text("SELECT png FROM reference_pictures WHERE id = :id"), {"id": picture_id}).scalar()
    return None if png is None else decode(png).pixels


def add(db: Connection, owner: Owner, role: Role, time_s: float, picture: Pixels) -> int:
    insert = text("""
        INSERT INTO reference_pictures (camera, run_id, role, time_s, png)
        VALUES (:camera, :run_id, :role, :time_s, :png) RETURNING id
    """)
    png = cv2.imencode(".png", picture)[1].tobytes()
    return db.execute(insert, asdict(owner) | {"role": role, "time_s": time_s, "png": png}).scalar_one()


def forget(db: Connection, owner: Owner, but: Collection[int] = ()) -> None:
    hold(db, owner)
    delete = text(f"DELETE FROM reference_pictures WHERE {_OWNED} AND id <> ALL(CAST(:but AS bigint[]))")
    db.execute(delete, asdict(owner) | {"but": list(but)})


def lend(db: Connection, replay: Owner, time_s: float) -> bool:
    """Give a replay copies of its camera's pictures, as if taken at `time_s`. False if there are none."""
    copy = text("""
        INSERT INTO reference_pictures (camera, run_id, role, time_s, png)
        SELECT camera, :run_id, role, :time_s, png FROM reference_pictures
        WHERE camera = :camera AND run_id IS NULL AND role <> 'sample' ORDER BY id
    """)
    return db.execute(copy, asdict(replay) | {"time_s": time_s}).rowcount > 0


def is_calm(db: Connection, owner: Owner, part_id: int | None, before_s: float, frames: int) -> bool:
    """Whether no intrusion is active, and nothing was found in the camera's last `frames` before a time."""
    query = text("""
        SELECT NOT EXISTS (
            SELECT FROM alarms JOIN watches ON watches.id = watch_id
            WHERE state = 'active' AND kind = 'intrusion' AND watches.camera = :camera
                AND watches.run_id IS NOT DISTINCT FROM :run_id
        ) AND (
            SELECT count(*) FILTER (WHERE found IS NULL) = :frames FROM (
                SELECT found FROM frames JOIN observations ON frame_id = frames.id AND detector = 'rails'
                WHERE frames.run_id = (SELECT run_id FROM parts WHERE id = :part) AND part_id = :part
                    AND frames.captured_at < to_timestamp(:before_s)
                ORDER BY frames.captured_at DESC LIMIT :frames
            ) AS latest
        )
    """)
    values = asdict(owner) | {"part": part_id, "before_s": before_s, "frames": frames}
    return db.execute(query, values).scalar_one()
