"""Alarms, and what they rest on. Nothing here refers to a frame's row, so an alarm outlasts its frames."""

from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    LargeBinary,
    Text,
    UniqueConstraint,
    text,
)
from sqlalchemy.dialects.postgresql import ARRAY
from sqlmodel import Field, SQLModel

from ..columns import counter, document, flag, key, moment, reference, whole, words

OPEN = "shelved_by IS NULL AND (state = 'active' OR resolution = 'gone' AND acknowledged_at IS NULL)"
UNJUDGED = """
    verdict IS NULL AND defect_id IS NULL AND shelved_by IS NULL AND coalesce(resolution, 'gone') = 'gone'
    AND kind IN ('intrusion', 'fastener', 'clip') AND cause <> 'covered'
"""
"""It waits for a reviewer, and has no defect that waits in its place."""


class WatchRow(SQLModel, table=True):
    """The frames that the rules follow as one sequence: a camera's in one run, or a fixed camera's in all.

    A run's downward cameras share one, with an empty name.
    """

    __tablename__ = "watches"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        UniqueConstraint("camera", "run_id", name="watches_identity", postgresql_nulls_not_distinct=True),
    )

    id: int = Field(sa_column=key())
    camera: str = Field(sa_column=words())
    run_id: int | None = Field(sa_column=reference("runs.id", nullable=True))


class CheckpointRow(SQLModel, table=True):
    """The rules' memory just before a frame."""

    __tablename__ = "checkpoints"  # pyright: ignore[reportAssignmentType]

    watch_id: int = Field(sa_column=reference("watches.id", primary_key=True))
    time_s: float = Field(sa_column=Column(Double, primary_key=True))
    seq: int = Field(sa_column=whole(primary_key=True))
    memory: dict[str, JsonValue] = Field(sa_column=document())
    settled: bool = Field(sa_column=flag())
    """The frames before it have expired, so it is never worked out again."""


class MarkRow(SQLModel, table=True):
    """A `Mark`, or a `Gone`."""

    __tablename__ = "marks"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        Index("marks_as_made", "watch_id", "made_s", "made_seq"),
        Index("marks_by_time", "watch_id", "thing", "rank", "time_s"),
        Index("marks_by_quality", "watch_id", "thing", "rank", "quality", text("time_s DESC")),
        Index("marks_of_frame", text("((body #>> '{at,2}'::text[])::bigint)")),
    )

    id: int = Field(sa_column=key())
    watch_id: int = Field(sa_column=reference("watches.id"))
    made_s: float = Field(sa_column=Column(Double, nullable=False))
    """With `made_seq`, the frame that the rule was looking at."""
    made_seq: int = Field(sa_column=whole())
    thing: str = Field(sa_column=words())
    """The case."""
    rank: int = Field(sa_column=whole())
    """The severity from 0 up, or -1 for a `Gone`."""
    quality: float = Field(sa_column=Column(Double, nullable=False))
    time_s: float = Field(sa_column=Column(Double, nullable=False))
    body: dict[str, JsonValue] = Field(sa_column=document())
    settled: bool = Field(sa_column=flag())
    """As for a checkpoint."""


class AlarmRow(SQLModel, table=True):
    """The columns are those of `Alarm`, but for the ones described."""

    __tablename__ = "alarms"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        UniqueConstraint("watch_id", "thing", name="alarms_thing"),
        Index("alarms_of_run", "run_id", "last_seen_at"),
        Index("alarms_of_camera", "camera", "cause", "first_seen_at"),
        Index("alarms_of_mileage", "run_id", postgresql_where=text("kind = 'mileage'")),
        Index("alarms_active", "kind", "cause", "id", postgresql_where=text("state = 'active'")),
        Index("alarms_of_defect", "defect_id"),
        Index("alarms_of_frame", text("((anchor #>> '{at,2}'::text[])::bigint)")),
        Index("alarms_of_kind", "kind", "id"),
        Index("alarms_open", "id", postgresql_where=text(OPEN)),
        Index("alarms_open_by_severity", "severity", "id", postgresql_where=text(OPEN)),
        Index("alarms_unjudged", "severity", "id", postgresql_where=text(UNJUDGED)),
    )

    id: int = Field(sa_column=key())
    revision: int = Field(sa_column=counter())
    announced: bool = Field(sa_column=flag())
    """Subscribers have heard of it. They do not while it has only been shelved."""
    watch_id: int | None = Field(sa_column=reference("watches.id", nullable=True))
    thing: str | None = Field(sa_column=words(nullable=True))
    """The case whose marks are its evidence. Null if it has none, or no longer stands."""
    anchor: dict[str, JsonValue] | None = Field(sa_column=document(nullable=True))
    """The mark from which its place is derived."""
    run_id: int = Field(sa_column=reference("runs.id"))
    camera: str = Field(sa_column=words())
    kind: str = Field(sa_column=words())
    cause: str = Field(sa_column=words())
    message: str = Field(sa_column=words())
    severity: str = Field(sa_column=words())
    state: str = Field(sa_column=words(default="active"))
    resolution: str | None = Field(sa_column=words(nullable=True))
    merged_into: int | None = Field(sa_column=whole(nullable=True))
    acknowledged_by: str | None = Field(sa_column=words(nullable=True))
    acknowledged_at: datetime | None = Field(sa_column=moment(nullable=True))
    verdict: str | None = Field(sa_column=words(nullable=True))
    shelved_by: int | None = Field(sa_column=whole(nullable=True))
    line: str | None = Field(sa_column=words(nullable=True))
    track: str | None = Field(sa_column=words(nullable=True))
    chainage_m: float | None = Field(sa_column=Column(Double))
    stretch: int | None = Field(sa_column=whole(nullable=True))
    uncertainty_m: float | None = Field(sa_column=Column(Double))
    rail: str | None = Field(sa_column=words(nullable=True))
    side: str | None = Field(sa_column=words(nullable=True))
    length_m: float | None = Field(sa_column=Column(Double))
    review: bool = Field(sa_column=flag())
    defect_id: int | None = Field(sa_column=Column(BigInteger, ForeignKey("defects.id", ondelete="SET NULL")))
    distance_m: float | None = Field(sa_column=Column(Double))
    model: str | None = Field(sa_column=words(nullable=True))
    first_seen_at: datetime = Field(sa_column=moment())
    last_seen_at: datetime = Field(sa_column=moment())


class AlarmPictureRow(SQLModel, table=True):
    """An alarm's best picture, with its overlay."""

    __tablename__ = "alarm_pictures"  # pyright: ignore[reportAssignmentType]

    alarm_id: int = Field(sa_column=reference("alarms.id", primary_key=True))
    jpeg: bytes = Field(sa_column=Column(LargeBinary, nullable=False))


class AlarmHistoryRow(SQLModel, table=True):
    """One revision of an alarm. The columns are those of `HistoryEntry`."""

    __tablename__ = "alarm_history"  # pyright: ignore[reportAssignmentType]

    alarm_id: int = Field(sa_column=reference("alarms.id", primary_key=True))
    revision: int = Field(sa_column=Column(BigInteger, primary_key=True, autoincrement=False))
    time: datetime = Field(sa_column=moment(now=True))
    action: str = Field(sa_column=words())
    by: str | None = Field(sa_column=words(nullable=True))
    note: str = Field(sa_column=words())


class PossessionRow(SQLModel, table=True):
    """The columns are those of `StoredPossession`."""

    __tablename__ = "possessions"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (Index("possessions_by_end", "ends_at"),)

    id: int = Field(sa_column=key())
    line: str | None = Field(sa_column=words(nullable=True))
    track: str | None = Field(sa_column=words(nullable=True))
    from_m: float = Field(sa_column=Column(Double, nullable=False))
    to_m: float = Field(sa_column=Column(Double, nullable=False))
    starts_at: datetime = Field(sa_column=moment())
    ends_at: datetime = Field(sa_column=moment())
    kinds: list[str] = Field(sa_column=Column(ARRAY(Text), nullable=False))
    by: str = Field(sa_column=words())
    note: str = Field(sa_column=words())
    lifted_by: str | None = Field(sa_column=words(nullable=True))
