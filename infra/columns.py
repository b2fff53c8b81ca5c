"""Column types that all tables share, as arguments for a SQLModel `Field(sa_column=…)`."""

from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import BigInteger, Boolean, Column, DateTime, ForeignKey, Identity, Text, func
from sqlalchemy.dialects.postgresql import JSONB


def key() -> Column[int]:
    return Column(BigInteger, Identity(), primary_key=True)


def reference(target: str, *, primary_key: bool = False, nullable: bool = False) -> Column[int]:
    """A row that this one belongs to, and is deleted with."""
    return Column(
        BigInteger, ForeignKey(target, ondelete="CASCADE"), primary_key=primary_key, nullable=nullable
    )


def whole(*, primary_key: bool = False, nullable: bool = False) -> Column[int]:
    return Column(BigInteger, primary_key=primary_key, nullable=nullable, autoincrement=False)


def counter() -> Column[int]:
    return Column(BigInteger, nullable=False, server_default="0")


def flag() -> Column[bool]:
    return Column(Boolean, nullable=False, server_default="false")


def words(*, primary_key: bool = False, nullable: bool = False, default: str | None = None) -> Column[str]:
    return Column(Text, primary_key=primary_key, nullable=nullable, server_default=default)


def moment(*, nullable: bool = False, now: bool = False) -> Column[datetime]:
    return Column(DateTime(timezone=True), nullable=nullable, server_default=func.now() if now else None)


def document(*, nullable: bool = False) -> Column[JsonValue]:
    return Column(JSONB(none_as_null=True), nullable=nullable)
