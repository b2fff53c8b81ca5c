"""What retention keeps track of."""

from datetime import datetime

from sqlalchemy import Column, DateTime, Double, Index, UniqueConstraint
from sqlalchemy.dialects.postgresql import INT8MULTIRANGE
from sqlmodel import Field, SQLModel

from ..columns import counter, flag, key, moment, reference, whole, words


class MilestoneRow(SQLModel, table=True):
    """The highest ids at one reading of retention's own clock. The last row is that clock."""

    __tablename__ = "milestones"  # pyright: ignore[reportAssignmentType]

    age_s: float = Field(sa_column=Column(Double, primary_key=True))
    made_at: datetime = Field(sa_column=moment(now=True))
    lasting: bool = Field(sa_column=flag())
    """The first of its hour. The others are kept for a few minutes."""
    frame_id: int = Field(sa_column=counter())
    refusal_id: int = Field(sa_column=counter())
    alarm_id: int = Field(sa_column=counter())
    sequence: int = Field(sa_column=counter())


class PlaceRow(SQLModel, table=True):
    """A folder or bucket whose pictures are Lineside's to delete."""

    __tablename__ = "places"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (UniqueConstraint("name", name="places_name"),)

    id: int = Field(sa_column=key())
    name: str = Field(sa_column=words())
    noted_id: int = Field(sa_column=counter())
    """Every frame up to this one has been looked at, and has a row in `files` if its picture is here."""
    free_bytes: int | None = Field(sa_column=whole(nullable=True))
    problem: str | None = Field(sa_column=words(nullable=True))


class FileRow(SQLModel, table=True):
    """A frame's claim on a file. The file is deleted with the last claim, and never without one."""

    __tablename__ = "files"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        Index("files_by_name", "name", postgresql_using="hash"),
        Index("files_of_camera", "place_id", "camera", "held", "frame_id"),
    )

    place_id: int = Field(sa_column=reference("places.id", primary_key=True))
    frame_id: int = Field(sa_column=whole(primary_key=True))
    camera: str = Field(sa_column=words())
    name: str = Field(sa_column=words())
    """Within the place."""
    stamp: str = Field(sa_column=words())
    """Changes if the file is written again."""
    bytes: int = Field(sa_column=counter())
    held: bool = Field(sa_column=flag())
    """Its turn had come, but the frame was wanted."""


class HoldingRow(SQLModel, table=True):
    """The sums of one camera's rows in `files`."""

    __tablename__ = "holdings"  # pyright: ignore[reportAssignmentType]

    place_id: int = Field(sa_column=reference("places.id", primary_key=True))
    camera: str = Field(sa_column=words(primary_key=True))
    files: int = Field(sa_column=counter())
    bytes: int = Field(sa_column=counter())
    held_bytes: int = Field(sa_column=counter())


class ExpiredFramesRow(SQLModel, table=True):
    """Frames whose rows were deleted together. One that is sent again is still a duplicate."""

    __tablename__ = "expired_frames"  # pyright: ignore[reportAssignmentType]

    part_id: int = Field(sa_column=reference("parts.id", primary_key=True))
    boot: str = Field(sa_column=words(primary_key=True))
    last_seq: int = Field(sa_column=whole(primary_key=True))
    last_at: datetime = Field(sa_column=Column(DateTime(timezone=True), primary_key=True))
    """With `first_at`, the span of their times, as the camera gave them."""
    first_at: datetime = Field(sa_column=moment())
    seqs: list[object] = Field(sa_column=Column(INT8MULTIRANGE, nullable=False))


class StopRow(SQLModel, table=True):
    """What is not taken in for lack of room. It lapses unless retention renews it."""

    __tablename__ = "stops"  # pyright: ignore[reportAssignmentType]

    scope: str = Field(sa_column=words(primary_key=True))
    """`uploads`, or `frames` for those sent by reference too."""
    camera: str = Field(sa_column=words(primary_key=True))
    """Empty for all."""
    reason: str = Field(sa_column=words())
    renewed_at: datetime = Field(sa_column=moment(now=True))
