"""Where each subscriber has got to in the events."""

from datetime import datetime

from sqlalchemy import BigInteger, Column, ForeignKey, Text
from sqlmodel import Field, SQLModel

from .columns import counter, flag, moment, whole, words


class ConsumerRow(SQLModel, table=True):
    """A consumer group of the event stream, from which it is made again if Redis loses it."""

    __tablename__ = "consumers"  # pyright: ignore[reportAssignmentType]

    name: str = Field(sa_column=words(primary_key=True))
    cursor: int = Field(sa_column=whole())
    """Every event up to this one has been acknowledged."""


class SubscriberRow(SQLModel, table=True):
    """A webhook or an MQTT broker. The row outlives its entry in the configuration."""

    __tablename__ = "subscribers"  # pyright: ignore[reportAssignmentType]

    name: str = Field(sa_column=words(primary_key=True))
    cursor: int = Field(sa_column=whole())
    """Every event up to this one has been delivered, filtered out or dead-lettered."""
    failures: int = Field(sa_column=counter())
    """In a row."""
    retry_at: datetime | None = Field(sa_column=moment(nullable=True))
    problem: str | None = Field(sa_column=words(nullable=True))


class DeadLetterRow(SQLModel, table=True):
    """An event that a subscriber has refused for good."""

    __tablename__ = "dead_letters"  # pyright: ignore[reportAssignmentType]

    subscriber: str = Field(
        sa_column=Column(Text, ForeignKey("subscribers.name", ondelete="CASCADE"), primary_key=True)
    )
    sequence: int = Field(sa_column=Column(BigInteger, ForeignKey("events.sequence"), primary_key=True))
    reason: str = Field(sa_column=words())
    refused_at: datetime = Field(sa_column=moment(now=True))
    replay: bool = Field(sa_column=flag())
    """It waits to be sent again."""
