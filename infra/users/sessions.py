"""Who is logged in."""

import secrets

from sqlalchemy import Connection, text

from ...schemas.access import Caller
from ..tokens import digest

LONGEST_S = 7 * 86_400
_ALIVE = f"sessions.created_at > now() - interval '{LONGEST_S} s' AND used_at > now() - interval '12 hours'"
_USER = text(f"""
    WITH touched AS (
        UPDATE sessions SET used_at = now()
        WHERE sha256 = :sha256 AND {_ALIVE} AND used_at < now() - interval '5 minutes'
    )
    SELECT name, role FROM sessions JOIN users ON users.id = user_id WHERE sha256 = :sha256 AND {_ALIVE}
""")


def open_session(db: Connection, user_id: int) -> str:
    """Returns its secret."""
    db.execute(text(f"DELETE FROM sessions WHERE NOT ({_ALIVE})"))
    secret = secrets.token_urlsafe(32)
    adding = text("INSERT INTO sessions (sha256, user_id) VALUES (:sha256, :user)")
    db.execute(adding, {"sha256": digest(secret), "user": user_id})
    return secret


def user_of(db: Connection, secret: str) -> Caller | None:
    row = db.execute(_USER, {"sha256": digest(secret)}).mappings().first()
    return None if row is None else Caller(**row)


def close_session(db: Connection, secret: str) -> None:
    db.execute(text("DELETE FROM sessions WHERE sha256 = :sha256"), {"sha256": digest(secret)})
