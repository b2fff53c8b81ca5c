"""The people who use the console, and their logins. Every secret is kept only as a hash."""

from datetime import datetime

from sqlalchemy import Index, UniqueConstraint
from sqlmodel import Field, SQLModel

from ..columns import key, moment, reference, words


class UserRow(SQLModel, table=True):
    __tablename__ = "users"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (UniqueConstraint("folded", name="users_folded"),)

    id: int = Field(sa_column=key())
    name: str = Field(sa_column=words())
    folded: str = Field(sa_column=words())
    """The name without letter case or width, by which it is looked up."""
    role: str = Field(sa_column=words())
    password: str | None = Field(sa_column=words(nullable=True))
    """An Argon2 hash. Null until the user has chosen one."""
    created_at: datetime = Field(sa_column=moment(now=True))


class InvitationRow(SQLModel, table=True):
    """A link that works once, and lets its holder choose a password."""

    __tablename__ = "invitations"  # pyright: ignore[reportAssignmentType]

    sha256: str = Field(sa_column=words(primary_key=True))
    user_id: int | None = Field(sa_column=reference("users.id", nullable=True))
    """Null for the first user, who also chooses a name."""
    expires_at: datetime = Field(sa_column=moment())


class SessionRow(SQLModel, table=True):
    __tablename__ = "sessions"  # pyright: ignore[reportAssignmentType]

    sha256: str = Field(sa_column=words(primary_key=True))
    user_id: int = Field(sa_column=reference("users.id"))
    created_at: datetime = Field(sa_column=moment(now=True))
    used_at: datetime = Field(sa_column=moment(now=True))


class LoginAttemptRow(SQLModel, table=True):
    """A recent attempt that failed, or is still being checked."""

    __tablename__ = "login_attempts"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (Index("login_attempts_by_time", "made_at"),)

    id: int = Field(sa_column=key())
    name_sha256: str = Field(sa_column=words())
    """Hashed, since people sometimes type their password for their name."""
    address: str = Field(sa_column=words())
    made_at: datetime = Field(sa_column=moment(now=True))
