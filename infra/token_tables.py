"""The tokens by which programs use the HTTP API."""

from datetime import datetime

from sqlalchemy import Index, UniqueConstraint, text
from sqlmodel import Field, SQLModel

from .columns import document, key, moment, words


class TokenRow(SQLModel, table=True):
    """A revoked token stays on record, and its name may be given to a new one."""

    __tablename__ = "tokens"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        UniqueConstraint("sha256", name="tokens_sha256"),
        Index("tokens_name", "name", unique=True, postgresql_where=text("revoked_at IS NULL")),
    )

    id: int = Field(sa_column=key())
    name: str = Field(sa_column=words())
    role: str = Field(sa_column=words())
    cameras: list[str] = Field(sa_column=document())
    sha256: str = Field(sa_column=words())
    """Of the token, which is itself kept nowhere."""
    created_at: datetime = Field(sa_column=moment(now=True))
    revoked_at: datetime | None = Field(sa_column=moment(nullable=True))
