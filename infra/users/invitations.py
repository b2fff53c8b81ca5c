"""Links by which people choose their own password, so that there is never one to pass on or to leave set."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, text

from ..database import lock
from ..tokens import digest
from .accounts import add_user, set_password
from .passwords import UserError

LASTS_H = 48


class Invited(NamedTuple):
    """Both are None for the first user."""

    user_id: int | None
    name: str | None


def invite(db: Connection, user_id: int | None) -> str:
    """The link's path. One for no user makes a reviewer, and works only while there are no users."""
    db.execute(text("DELETE FROM invitations WHERE expires_at < now()"))
    key = secrets.token_urlsafe(32)
    adding = text("INSERT INTO invitations VALUES (:sha256, :user, now() + :hours * interval '1 hour')")
    db.execute(adding, {"sha256": digest(key), "user": user_id, "hours": LASTS_H})
    return f"/welcome?key={key}"


def invited(db: Connection, key: str) -> Invited:
    query = text("""
        SELECT user_id, name FROM invitations LEFT JOIN users ON users.id = user_id
        WHERE sha256 = :sha256 AND expires_at > now()
            AND (user_id IS NOT NULL OR NOT EXISTS (SELECT FROM users))
    """)
    if (row := db.execute(query, {"sha256": digest(key)}).first()) is None:
        raise UserError("this link has been used or has expired; log in, or ask for a new one")
    return Invited(*row)


def accept(db: Connection, key: str, name: str, password_hash: str) -> int:
    """The user's id. `name` counts only for the first user."""
    lock(db, "invitations")
    user_id = invited(db, key).user_id or add_user(db, name, "reviewer")
    set_password(db, user_id, password_hash)
    return user_id
