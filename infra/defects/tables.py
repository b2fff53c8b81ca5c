"""Defects, and what each finished run saw. None refers to a frame's row, so they outlast the frames."""

from datetime import datetime

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, text
from sqlmodel import Field, SQLModel

from ..columns import counter, flag, key, moment, reference, whole, words

ORDER = "coalesce(line, '')", "coalesce(track, '')", "coalesce(chainage_m, 'Infinity'::float8)", "id"
UNJUDGED = "state = 'open' AND verdict IS NULL"


class DefectRow(SQLModel, table=True):
    """The columns are those of `Defect`. Its other fields come from its alarms."""

    __tablename__ = "defects"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        Index("defects_by_chainage", "chainage_m", "id"),
        Index("defects_by_state", "state", "chainage_m"),
        Index("defects_in_order", *map(text, ORDER)),
        Index("defects_repaired_in", "repaired_run_id"),
        Index("defects_open", *map(text, ORDER[:2]), "chainage_m", postgresql_where=text("state = 'open'")),
        Index("defects_unjudged", "simulated", "urgency", "alarm_id", postgresql_where=text(UNJUDGED)),
    )

    id: int = Field(sa_column=key())
    simulated: bool = Field(sa_column=flag())
    state: str = Field(sa_column=words(default="open"))
    verdict: str | None = Field(sa_column=words(nullable=True))
    line: str | None = Field(sa_column=words(nullable=True))
    track: str | None = Field(sa_column=words(nullable=True))
    rail: str | None = Field(sa_column=words(nullable=True))
    side: str | None = Field(sa_column=words(nullable=True))
    chainage_m: float | None = Field(sa_column=Column(Double))
    stretch: int | None = Field(sa_column=whole(nullable=True))
    uncertainty_m: float | None = Field(sa_column=Column(Double))
    latitude: float | None = Field(sa_column=Column(Double))
    longitude: float | None = Field(sa_column=Column(Double))
    alarm_id: int | None = Field(sa_column=whole(nullable=True))
    urgency: int = Field(sa_column=counter())
    """That alarm's severity from 0 up, kept here so that an index can rank the review queue."""
    repaired_at: datetime | None = Field(sa_column=moment(nullable=True))
    repaired_run_id: int | None = Field(
        sa_column=Column(BigInteger, ForeignKey("runs.id", ondelete="SET NULL"))
    )
    repaired_by: str | None = Field(sa_column=words(nullable=True))


class CoverageRow(SQLModel, table=True):
    """A `Coverage`."""

    __tablename__ = "coverage"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (Index("coverage_of_track", *map(text, ORDER[:2]), "run_id"),)

    run_id: int = Field(sa_column=reference("runs.id", primary_key=True))
    number: int = Field(sa_column=whole(primary_key=True))
    line: str | None = Field(sa_column=words(nullable=True))
    track: str | None = Field(sa_column=words(nullable=True))
    stretch: int | None = Field(sa_column=whole(nullable=True))
    from_m: float | None = Field(sa_column=Column(Double))
    to_m: float | None = Field(sa_column=Column(Double))
    camera: str = Field(sa_column=words())
    view: str = Field(sa_column=words())
    sight: str = Field(sa_column=words())
    reason: str | None = Field(sa_column=words(nullable=True))
    frames: int = Field(sa_column=whole())
    first_at: datetime = Field(sa_column=moment())
    last_at: datetime = Field(sa_column=moment())


class LaneRow(SQLModel, table=True):
    """A `Lane`."""

    __tablename__ = "lanes"  # pyright: ignore[reportAssignmentType]

    run_id: int = Field(sa_column=reference("runs.id", primary_key=True))
    number: int = Field(sa_column=whole(primary_key=True))
    line: str | None = Field(sa_column=words(nullable=True))
    track: str | None = Field(sa_column=words(nullable=True))
    stretch: int | None = Field(sa_column=whole(nullable=True))
    from_m: float | None = Field(sa_column=Column(Double))
    to_m: float | None = Field(sa_column=Column(Double))
    detector: str = Field(sa_column=words())
    rail: str = Field(sa_column=words())
    side: str = Field(sa_column=words())
