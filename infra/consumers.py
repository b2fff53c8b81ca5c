"""Stream consumers' cursors. Redis has the newest, as consumer groups, and the relay copies them here."""

from collections.abc import Mapping

from sqlalchemy import Connection, text

from .database import as_json, lock


def hold(db: Connection) -> None:
    """Wait to be the only one that copies cursors, in either direction."""
    lock(db, "consumers")


def cursors(db: Connection) -> dict[str, int]:
    return {row.name: row.cursor for row in db.execute(text("SELECT name, cursor FROM consumers"))}


def store(db: Connection, moved: Mapping[str, int]) -> None:
    upsert = text("""
        INSERT INTO consumers (name, cursor)
        SELECT key, CAST(value AS bigint) FROM jsonb_each_text(CAST(:moved AS jsonb))
        ON CONFLICT (name) DO UPDATE SET cursor = excluded.cursor
    """)
    db.execute(upsert, {"moved": as_json(moved)})


def forget(db: Connection, name: str) -> bool:
    return db.execute(text("DELETE FROM consumers WHERE name = :name"), {"name": name}).rowcount > 0
