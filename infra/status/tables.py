"""What processes report of their own progress."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from ..columns import moment, whole, words


class TallyRow(SQLModel, table=True):
    """A queue's work for a camera. Its few slots are used in rotation, each for some seconds."""

    __tablename__ = "tallies"  # pyright: ignore[reportAssignmentType]

    queue: str = Field(sa_column=words(primary_key=True))
    camera: str = Field(sa_column=words(primary_key=True))
    """Empty for a rule, whose turn takes in all of a run's cameras."""
    slot: int = Field(sa_column=whole(primary_key=True))
    frames: int = Field(sa_column=whole())
    """In the slot's latest turn."""
    total: int = Field(sa_column=whole())
    """In all its turns."""
    counted_at: datetime = Field(sa_column=moment(now=True))


class ServiceRow(SQLModel, table=True):
    """When any process of this name last completed a round of its work."""

    __tablename__ = "services"  # pyright: ignore[reportAssignmentType]

    name: str = Field(sa_column=words(primary_key=True))
    problem: str | None = Field(sa_column=words(nullable=True))
    stepped_at: datetime = Field(sa_column=moment(now=True))
