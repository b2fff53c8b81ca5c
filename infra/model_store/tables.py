"""Versions of bundles, their files, and who switched to which."""

from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import Column, Index, LargeBinary, UniqueConstraint
from sqlmodel import Field, SQLModel

from ..columns import document, key, moment, whole, words


class ModelRow(SQLModel, table=True):
    """A name for a bundle. Results show the first that its checksum was given."""

    __tablename__ = "models"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        UniqueConstraint("version", "bundle", name="models_name"),
        Index("models_by_checksum", "checksum", "id"),
    )

    id: int = Field(sa_column=key())
    bundle: str = Field(sa_column=words())
    version: str = Field(sa_column=words())
    checksum: str = Field(sa_column=words())
    """Of the manifest."""
    added_by: str | None = Field(sa_column=words(nullable=True))
    """Null for a shipped one."""
    added_at: datetime = Field(sa_column=moment(now=True))
    problem: str | None = Field(sa_column=words(nullable=True))


class ModelFileRow(SQLModel, table=True):
    """A piece of one of a bundle's files."""

    __tablename__ = "model_files"  # pyright: ignore[reportAssignmentType]

    checksum: str = Field(sa_column=words(primary_key=True))
    name: str = Field(sa_column=words(primary_key=True))
    piece: int = Field(sa_column=whole(primary_key=True))
    data: bytes = Field(sa_column=Column(LargeBinary, nullable=False))


class SwitchRow(SQLModel, table=True):
    """The columns are those of `Switch`. Ids commit in order, so one stands for all the choices up to it."""

    __tablename__ = "model_switches"  # pyright: ignore[reportAssignmentType]

    id: int = Field(sa_column=key())
    camera: str | None = Field(sa_column=words(nullable=True))
    version: str = Field(sa_column=words())
    checksums: dict[str, JsonValue] = Field(sa_column=document())
    undoes: int | None = Field(sa_column=whole(nullable=True))
    by: str = Field(sa_column=words())
    time: datetime = Field(sa_column=moment(now=True))
    note: str = Field(sa_column=words())


class NamedTestSetRow(SQLModel, table=True):
    """The columns are those of `NamedTestSet`."""

    __tablename__ = "test_sets"  # pyright: ignore[reportAssignmentType]

    name: str = Field(sa_column=words(primary_key=True))
    detector: str = Field(sa_column=words())
    folder: str = Field(sa_column=words())
    mapping: list[str] = Field(sa_column=document())
