"""What people have decided about a run's fixes. Nothing here can be worked out again."""

from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from .columns import document, flag, key, moment, reference, words


class DecisionRow(SQLModel, table=True):
    """The columns are those of `Decision`. A row that is undone stays on record."""

    __tablename__ = "decisions"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (Index("decisions_of_run", "run_id"),)

    id: int = Field(sa_column=key())
    run_id: int = Field(sa_column=reference("runs.id"))
    action: str = Field(sa_column=words())
    fix: dict[str, JsonValue] = Field(sa_column=document())
    stated: dict[str, JsonValue] | None = Field(sa_column=document(nullable=True))
    by: str = Field(sa_column=words())
    note: str = Field(sa_column=words())
    made_at: datetime = Field(sa_column=moment(now=True))
    undone_by: str | None = Field(sa_column=words(nullable=True))
    undone_at: datetime | None = Field(sa_column=moment(nullable=True))


class MileageRequestRow(SQLModel, table=True):
    """A run whose whole mileage is to be worked out. The transaction that stores the result deletes it."""

    __tablename__ = "mileage_requests"  # pyright: ignore[reportAssignmentType]

    id: int = Field(sa_column=key())
    run_id: int = Field(sa_column=reference("runs.id"))
    decided: bool = Field(sa_column=flag())
    """A decision is the cause."""
