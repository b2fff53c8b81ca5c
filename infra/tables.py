"""What is on record: runs, their frames, what was observed in them, and the events that followed."""

from datetime import datetime, timedelta
from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Interval,
    UniqueConstraint,
    Uuid,
    func,
    text,
)
from sqlmodel import Field, SQLModel

from .columns import counter, document, flag, key, moment, reference, whole, words


class ConfigRow(SQLModel, table=True):
    """A configuration. Rows never change, so a process may keep one by its id."""

    __tablename__ = "configs"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (Index("configs_shared", "id", postgresql_where=text("shared")),)

    id: int = Field(sa_column=key())
    shared: bool = Field(sa_column=flag())
    """The newest shared row applies to every run that has none of its own."""
    body: dict[str, JsonValue] = Field(sa_column=document())
    created_at: datetime = Field(sa_column=moment(now=True))


class RunRow(SQLModel, table=True):
    """One vehicle's trip."""

    __tablename__ = "runs"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        UniqueConstraint("name", name="runs_name"),
        Index("runs_by_origin", "simulated", "id"),
        Index("runs_by_end", "finished_at"),
        Index("runs_unfinished", "id", postgresql_where=text("state <> 'finished'")),
        Index("runs_resting", "rested_s", postgresql_where=text("state = 'finished' AND NOT sealed")),
    )

    id: int = Field(sa_column=key())
    name: str = Field(sa_column=words())
    state: str = Field(sa_column=words(default="open"))
    """`open`, `finishing` while the rules make their last pass, or `finished`."""
    replay: bool = Field(sa_column=flag())
    """Played from files that are already complete: worked in order, and never ahead of a live camera."""
    simulated: bool = Field(sa_column=flag())
    """Its pictures were drawn, and show nothing real."""
    cancelled: bool = Field(sa_column=flag())
    config_id: int | None = Field(sa_column=Column(BigInteger, ForeignKey("configs.id")))
    line: str | None = Field(sa_column=words(nullable=True))
    """The first that the run declared. Frames carry any later change."""
    track: str | None = Field(sa_column=words(nullable=True))
    problem: str | None = Field(sa_column=words(nullable=True))
    revision: int = Field(sa_column=counter())
    """How often the run has finished."""
    generation: int = Field(sa_column=counter())
    """How often frames were put back into the backlog. New observations carry it."""
    reprocessing: bool = Field(sa_column=flag())
    """Its frames are being observed again. The rules wait for the last pass, and new frames are refused."""
    requeued_at: datetime | None = Field(sa_column=moment(nullable=True))
    created_at: datetime = Field(sa_column=moment(now=True))
    finished_at: datetime | None = Field(sa_column=moment(nullable=True))
    rested_s: float | None = Field(sa_column=Column(Double))
    """When retention found it finished, by its own clock."""
    sealed: bool = Field(sa_column=flag())
    """Its frames have expired, so its results can never be worked out again."""
    thinned: bool = Field(sa_column=flag())
    """It has rows in `expired_frames`."""


class PartRow(SQLModel, table=True):
    """One camera's part of a run. Its counts change in the same transaction as its frames."""

    __tablename__ = "parts"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        UniqueConstraint("run_id", "camera", name="parts_identity"),
        Index("parts_of_camera", "camera", "id"),
    )

    id: int = Field(sa_column=key())
    run_id: int = Field(sa_column=reference("runs.id"))
    camera: str = Field(sa_column=words())
    heard_at: datetime = Field(sa_column=moment(now=True))
    end_boot: str | None = Field(sa_column=words(nullable=True))
    end_seq: int | None = Field(sa_column=whole(nullable=True))
    accepted: int = Field(sa_column=counter())
    done: int = Field(sa_column=counter())
    failed: int = Field(sa_column=counter())
    cancelled: int = Field(sa_column=counter())
    unseen: int = Field(sa_column=counter())


class FrameRow(SQLModel, table=True):
    """A frame as its gateway described it, and how it ended. No index covers a column that changes."""

    __tablename__ = "frames"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        UniqueConstraint("part_id", "boot", "seq", "clash", name="frames_identity"),
        Index("frames_by_time", "run_id", "captured_at"),
        Index("frames_clashing", "run_id", "id", postgresql_where=text("clash <> ''")),
    )

    id: int = Field(sa_column=key())
    run_id: int = Field(sa_column=whole())
    part_id: int = Field(sa_column=reference("parts.id"))
    boot: str = Field(sa_column=words())
    seq: int = Field(sa_column=whole())
    clash: str = Field(sa_column=words())
    """Empty, or what sets this frame apart from the first one with its identity."""
    view: str = Field(sa_column=words())
    captured_at: datetime = Field(sa_column=moment())
    received_at: datetime = Field(sa_column=moment(now=True))
    uri: str = Field(sa_column=words())
    sha256: str | None = Field(sa_column=words(nullable=True))
    odometer_m: float | None = Field(sa_column=Column(Double))
    latitude: float | None = Field(sa_column=Column(Double))
    longitude: float | None = Field(sa_column=Column(Double))
    line: str | None = Field(sa_column=words(nullable=True))
    track: str | None = Field(sa_column=words(nullable=True))
    state: str = Field(sa_column=words())
    """`pending`, `done`, `failed` or `cancelled`."""
    detectors_left: int = Field(sa_column=counter())
    reason: str | None = Field(sa_column=words(nullable=True))
    """Why the frame failed."""
    unseen: bool = Field(sa_column=flag())
    """A detector could not inspect it, or its view has none."""
    clock_shift: timedelta | None = Field(sa_column=Column(Interval))
    """What was added to the camera's own time in `captured_at`, because its clock had jumped."""


class ObservationRow(SQLModel, table=True):
    """What one detector made of one frame. Only its latest generation is here."""

    __tablename__ = "observations"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        Index(
            "observations_found",
            "run_id",
            "detector",
            "captured_at",
            postgresql_where=text("found IS NOT NULL"),
        ),
        Index(
            "observations_measured", "camera", "captured_at", postgresql_where=text("measured IS NOT NULL")
        ),
        Index("observations_failed", "run_id", "frame_id", postgresql_where=text("status = 'failed'")),
        Index(
            "observations_of_bed",
            "run_id",
            "captured_at",
            postgresql_where=text("detector IN ('fasteners', 'clips')"),
        ),
    )

    frame_id: int = Field(sa_column=reference("frames.id", primary_key=True))
    detector: str = Field(sa_column=words(primary_key=True))
    generation: int = Field(sa_column=whole(primary_key=True))
    """0 for the first time that a frame is processed."""
    run_id: int = Field(sa_column=whole())
    captured_at: datetime = Field(sa_column=moment())
    status: str = Field(sa_column=words())
    """`done`, `unseen` or `failed`."""
    reason: str | None = Field(sa_column=words(nullable=True))
    checksum: str | None = Field(sa_column=words(nullable=True))
    """The model bundle's. Null if no process lived to report on the frame."""
    width_px: int | None = Field(sa_column=whole(nullable=True))
    height_px: int | None = Field(sa_column=whole(nullable=True))
    found: list[dict[str, JsonValue]] | None = Field(sa_column=document(nullable=True))
    measured: dict[str, JsonValue] | None = Field(sa_column=document(nullable=True))
    """Of the frame as a whole, even if it is clear or unseen. Alarm rules see the frames that have this."""
    camera: str | None = Field(sa_column=words(nullable=True))
    """Given with `measured`."""


class SupersededRow(SQLModel, table=True):
    """An observation whose place a later generation has taken. No rule reads it."""

    __tablename__ = "superseded_observations"  # pyright: ignore[reportAssignmentType]

    frame_id: int = Field(sa_column=reference("frames.id", primary_key=True))
    detector: str = Field(sa_column=words(primary_key=True))
    generation: int = Field(sa_column=whole(primary_key=True))
    status: str = Field(sa_column=words())
    reason: str | None = Field(sa_column=words(nullable=True))
    checksum: str | None = Field(sa_column=words(nullable=True))
    found: list[dict[str, JsonValue]] | None = Field(sa_column=document(nullable=True))
    measured: dict[str, JsonValue] | None = Field(sa_column=document(nullable=True))


class RefusalRow(SQLModel, table=True):
    """A message that could not be accepted."""

    __tablename__ = "refusals"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (UniqueConstraint("entry", name="refusals_entry"),)

    id: int = Field(sa_column=key())
    entry: str = Field(sa_column=words())
    """Its id in the frame stream."""
    camera: str | None = Field(sa_column=words(nullable=True))
    message: str = Field(sa_column=words())
    reason: str = Field(sa_column=words())
    received_at: datetime = Field(sa_column=moment(now=True))


class EventRow(SQLModel, table=True):
    """The outbox."""

    __tablename__ = "events"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        UniqueConstraint("sequence", name="events_sequence"),
        Index("events_unnumbered", "id", postgresql_where=text("sequence IS NULL")),
    )

    id: int = Field(sa_column=key())
    uuid: UUID = Field(sa_column=Column(Uuid, nullable=False, server_default=func.gen_random_uuid()))
    sequence: int | None = Field(sa_column=whole(nullable=True))
    """Given by the relay, after the row has committed."""
    type: str = Field(sa_column=words())
    subject: str = Field(sa_column=words())
    time: datetime = Field(sa_column=moment(now=True))
    data: dict[str, JsonValue] = Field(sa_column=document())
