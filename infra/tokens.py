"""Issuing, checking and revoking tokens."""

import hashlib
import secrets
from collections.abc import Iterable

from sqlalchemy import Connection, text

from ..schemas.access import Caller, Token, folded
from .database import as_json


def digest(secret: str) -> str:
    """A token is 256 random bits, so unlike a password it needs neither salt nor a slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


def add_token(db: Connection, caller: Caller) -> str:
    """Returns the secret, which cannot be had again."""
    if db.scalar(text("SELECT EXISTS (SELECT FROM users WHERE folded = :it)"), {"it": folded(caller.name)}):
        raise ValueError(f"a user is named {caller.name!r}, and the history could not tell the two apart")
    secret = f"lineside_{secrets.token_urlsafe(32)}"
    insert = text("""
        INSERT INTO tokens (name, role, cameras, sha256)
        VALUES (:name, :role, CAST(:cameras AS jsonb), :sha256) ON CONFLICT DO NOTHING
    """)
    values = dict(caller) | {"cameras": as_json(caller.cameras), "sha256": digest(secret)}
    if not db.execute(insert, values).rowcount:
        raise ValueError(f"there is already a token named {caller.name!r}; revoke it, or choose another name")
    return secret


def holder_of(db: Connection, secret: str) -> Caller | None:
    query = text("SELECT name, role, cameras FROM tokens WHERE sha256 = :sha256 AND revoked_at IS NULL")
    row = db.execute(query, {"sha256": digest(secret)}).mappings().first()
    return None if row is None else Caller(**row)


def list_tokens(db: Connection) -> list[Token]:
    query = text("SELECT name, role, cameras, created_at, revoked_at FROM tokens ORDER BY name, id")
    return [Token(**row) for row in db.execute(query).mappings()]


def revoke_token(db: Connection, name: str) -> bool:
    """False if no valid token has this name."""
    update = text("UPDATE tokens SET revoked_at = now() WHERE name = :name AND revoked_at IS NULL")
    return db.execute(update, {"name": name}).rowcount > 0


def closed_to(db: Connection, caller: Caller, runs: Iterable[str]) -> set[str]:
    """Those of the runs that have only other gateways' cameras, and have ended or are recordings.

    They are locked as intake locks them, so that none ends in between.
    """
    query = text("""
        SELECT name, replay, state, ARRAY(SELECT camera FROM parts WHERE run_id = run.id) AS cameras
        FROM unnest(CAST(:names AS text[])) AS name, LATERAL (
            SELECT id, replay, state FROM runs WHERE runs.name = name.name FOR NO KEY UPDATE
        ) AS run
    """)
    return {
        run.name
        for run in db.execute(query, {"names": sorted(set(runs))})
        if run.cameras
        and (run.replay or run.state != "open")
        and not any(map(caller.may_send_for, run.cameras))
    }
