"""Adding, changing and removing users."""

from sqlalchemy import Connection, text

from ...schemas.access import User, UserRole, folded
from .passwords import UserError


def add_user(db: Connection, name: str, role: UserRole) -> int:
    """With no password yet."""
    if not folded(name):
        raise UserError("a user needs a name")
    if folded(name) in map(folded, db.scalars(text("SELECT name FROM tokens WHERE revoked_at IS NULL"))):
        raise UserError(f"a token is named {name!r}, and the history could not tell the two apart")
    adding = text("""
        INSERT INTO users (name, folded, role) VALUES (:name, :folded, :role)
        ON CONFLICT DO NOTHING RETURNING id
    """)
    if (user_id := db.scalar(adding, {"name": name.strip(), "folded": folded(name), "role": role})) is None:
        raise UserError(f"there is already a user named {name!r}")
    return user_id


def find_user(db: Connection, name: str) -> tuple[int, str | None] | None:
    """The id, and the password's hash."""
    row = db.execute(text("SELECT id, password FROM users WHERE folded = :it"), {"it": folded(name)}).first()
    return None if row is None else (row.id, row.password)


def any_user(db: Connection) -> bool:
    return db.execute(text("SELECT EXISTS (SELECT FROM users)")).scalar_one()


def list_users(db: Connection) -> list[User]:
    query = text("SELECT name, role, password IS NOT NULL AS has_password, created_at FROM users ORDER BY 1")
    return [User(**row) for row in db.execute(query).mappings()]


def set_password(db: Connection, user_id: int, password_hash: str | None) -> None:
    """It ends the user's sessions and invitations."""
    for statement in (
        "UPDATE users SET password = :hash WHERE id = :user",
        "DELETE FROM sessions WHERE user_id = :user",
        "DELETE FROM invitations WHERE user_id = :user OR user_id IS NULL",
    ):
        db.execute(text(statement), {"user": user_id, "hash": password_hash})


def set_role(db: Connection, user_id: int, role: UserRole) -> None:
    db.execute(text("UPDATE users SET role = :role WHERE id = :user"), {"user": user_id, "role": role})


def remove_user(db: Connection, user_id: int) -> None:
    """What the user did stays on record under the name."""
    db.execute(text("DELETE FROM users WHERE id = :user"), {"user": user_id})
