"""Work in progress. A row is deleted when its work is done, so these tables stay small."""

from datetime import datetime
from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import BigInteger, Column, Text, Uuid
from sqlalchemy.dialects.postgresql import ARRAY
from sqlmodel import Field, SQLModel

from ..columns import counter, document, flag, key, moment, reference, whole, words


class BacklogRow(SQLModel, table=True):
    """A frame that waits for a place in one of a detector's batches."""

    __tablename__ = "backlog"  # pyright: ignore[reportAssignmentType]

    part_id: int = Field(sa_column=whole(primary_key=True))
    detector: str = Field(sa_column=words(primary_key=True))
    frame_id: int = Field(sa_column=whole(primary_key=True))
    received_at: datetime = Field(sa_column=moment(now=True))


class JobRow(SQLModel, table=True):
    """A batch of one camera's frames on its way along a chain of stages."""

    __tablename__ = "jobs"  # pyright: ignore[reportAssignmentType]

    id: int = Field(sa_column=key())
    run_id: int = Field(sa_column=reference("runs.id"))
    part_id: int | None = Field(sa_column=whole(nullable=True))
    """Null for the rules' last pass over a whole run."""
    detector: str | None = Field(sa_column=words(nullable=True))
    """Null once the frames are observed and only rules remain."""
    generation: int = Field(sa_column=counter())
    stages: list[str] = Field(sa_column=Column(ARRAY(Text), nullable=False))
    """The current stage, then the rest of the chain."""
    frame_ids: list[int] = Field(sa_column=Column(ARRAY(BigInteger), nullable=False))
    carried: dict[str, JsonValue] | None = Field(sa_column=document(nullable=True))
    """What the stage before found, by frame id."""
    switch_id: int = Field(sa_column=counter())
    """The latest switch of models when its first stage was claimed. The later stages keep to it."""
    state: str = Field(sa_column=words(default="ready"))
    """`ready` to be sent, `sent` to Celery, or `running`."""
    due_at: datetime = Field(sa_column=moment(now=True))
    """By state: when to send it, when to take its message for lost, or when its lease ends."""
    token: UUID | None = Field(sa_column=Column(Uuid))
    """New with each claim. Only its holder can commit."""
    suspect: bool = Field(sa_column=flag())
    """A frame that is tried alone, because its batch crashed."""
    attempts: int = Field(sa_column=counter())
    since: datetime = Field(sa_column=moment(now=True))
    """When it reached its current stage."""
    control: list[str] | None = Field(sa_column=Column(ARRAY(Text)))
    """Its worker and model, while that is tried on another frame."""


class HaltRow(SQLModel, table=True):
    """A model that crashes on one worker whatever frame it is shown."""

    __tablename__ = "halts"  # pyright: ignore[reportAssignmentType]

    node: str = Field(sa_column=words(primary_key=True))
    stage: str = Field(sa_column=words(primary_key=True))
    model: str = Field(sa_column=words(primary_key=True))
    """Its checksum."""
    cause: str = Field(sa_column=words())
    since: datetime = Field(sa_column=moment(now=True))
    retry_at: datetime = Field(sa_column=moment(now=True))
    """When it may next be tried."""


class DeferredRow(SQLModel, table=True):
    """Frames in which nothing was found, and which can wait to be shown to the rules with others."""

    __tablename__ = "deferred"  # pyright: ignore[reportAssignmentType]

    id: int = Field(sa_column=key())
    run_id: int = Field(sa_column=reference("runs.id"))
    part_id: int = Field(sa_column=whole())
    stages: list[str] = Field(sa_column=Column(ARRAY(Text), nullable=False))
    frame_ids: list[int] = Field(sa_column=Column(ARRAY(BigInteger), nullable=False))
    since: datetime = Field(sa_column=moment(now=True))


class WorkerRow(SQLModel, table=True):
    """A worker process that has loaded its models."""

    __tablename__ = "workers"  # pyright: ignore[reportAssignmentType]

    id: str = Field(sa_column=words(primary_key=True))
    node: str = Field(sa_column=words())
    """The name of the Celery worker that it belongs to."""
    queues: list[str] = Field(sa_column=Column(ARRAY(Text), nullable=False))
    alive_until: datetime = Field(sa_column=moment())
    idle_since: datetime = Field(sa_column=moment(now=True))
    """When it last held a job."""
    costs_s: dict[str, float] | None = Field(sa_column=document(nullable=True))
    """What a frame has lately cost it, by queue."""
