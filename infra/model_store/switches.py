"""Switching models, and walking the switches back."""

from collections.abc import Mapping

from sqlalchemy import Connection, text

from ...schemas.model_store import Choices, Switch
from ..database import as_json, lock, storable
from .versions import StoreError

LATEST_SWITCH = "(SELECT coalesce(max(id), 0) FROM model_switches)"

_ADD = text("""
    INSERT INTO model_switches (camera, version, checksums, undoes, by, note)
    VALUES (:camera, :version, CAST(:checksums AS jsonb), :undoes, :by, :note)
""")


def history(db: Connection, up_to: int | None = None) -> list[Switch]:
    """Oldest first."""
    query = text("SELECT * FROM model_switches WHERE id <= coalesce(:last, id) ORDER BY id")
    return [Switch(**row) for row in db.execute(query, {"last": up_to}).mappings()]


def choices(db: Connection, up_to: int | None = None) -> Choices:
    return Choices.after(history(db, up_to))


def hold(db: Connection) -> Choices:
    """Whoever changes the store calls this first."""
    lock(db, "models")
    return choices(db)


def switch(
    db: Connection,
    camera: str | None,
    version: str,
    checksums: Mapping[str, str],
    by: str,
    note: str,
    undoes: int | None = None,
) -> None:
    lock(db, "models")
    row = {"camera": camera, "version": version, "checksums": as_json(checksums), "undoes": undoes}
    db.execute(_ADD, row | {"by": storable(by), "note": storable(note, 4000)})


def roll_back(db: Connection, camera: str | None, by: str, note: str) -> Switch:
    """Undo the latest switch that stands: that camera's own, or with none anybody's. Returns it."""
    standing = [each for each in hold(db).standing if camera in (None, each.camera)]
    if not standing:
        whose = f" of the camera {camera!r}" if camera else ""
        raise StoreError(f"no switch{whose} is left to roll back; see `lineside models history`")
    last = standing[-1]
    switch(db, last.camera, last.version, {}, by, note, undoes=last.id)
    return last
