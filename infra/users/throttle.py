"""How often a password may be tried. It is counted in the database, so that all web servers share it."""

from sqlalchemy import Connection, text

from ...schemas.access import folded
from ..database import lock
from ..tokens import digest

WINDOW_S = 600
_LIMITS = {
    "name_sha256 = :name AND address = :address": 5,
    "address = :address": 30,
    # Higher, so that somebody at one address cannot lock a colleague out.
    "name_sha256 = :name": 50,
}
_REACHED = " OR ".join(f"count(*) FILTER (WHERE {which}) >= {most}" for which, most in _LIMITS.items())


def admit(db: Connection, name: str, address: str) -> bool:
    """Counts the attempt as failed, before it is checked, so that many at once gain nothing."""
    values = {"name": digest(folded(name)), "address": address}
    lock(db, "logins")
    db.execute(text(f"DELETE FROM login_attempts WHERE made_at < now() - interval '{WINDOW_S} s'"))
    adding = f"""
        INSERT INTO login_attempts (name_sha256, address)
        SELECT :name, :address FROM login_attempts HAVING NOT ({_REACHED})
    """
    return db.execute(text(adding), values).rowcount > 0


def forgive(db: Connection, name: str, address: str | None = None) -> None:
    """At one address, or at all."""
    dropping = (
        "DELETE FROM login_attempts WHERE name_sha256 = :name AND address = coalesce(:address, address)"
    )
    db.execute(text(dropping), {"name": digest(folded(name)), "address": address})
