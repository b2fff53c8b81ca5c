"""What the mileage estimator keeps. All of it can be worked out again from observations and decisions."""

from pydantic import JsonValue
from sqlalchemy import Column, Double, Index, text
from sqlmodel import Field, SQLModel

from .columns import document, flag, key, reference, whole, words


class TrailRow(SQLModel, table=True):
    """A sign followed through the frames of a run, so that a live correction need not read them again."""

    __tablename__ = "trails"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        Index("trails_by_time", "run_id", "last_s"),
        Index("trails_posts", "run_id", "last_s", postgresql_where=text("post")),
        Index("trails_anchors", "run_id", "last_s", postgresql_where=text("anchor")),
    )

    id: int = Field(sa_column=key())
    run_id: int = Field(sa_column=reference("runs.id"))
    first_s: float = Field(sa_column=Column(Double, nullable=False))
    last_s: float = Field(sa_column=Column(Double, nullable=False))
    post: bool = Field(sa_column=flag())
    """A sighting took it for a kilometre post."""
    anchor: bool = Field(sa_column=flag())
    """It shows its kilometre, and was accepted when last looked at."""
    body: dict[str, JsonValue] = Field(sa_column=document())


class CorrectionRow(SQLModel, table=True):
    """The last `lineside.mileage.corrected` of a run."""

    __tablename__ = "corrections"  # pyright: ignore[reportAssignmentType]

    run_id: int = Field(sa_column=reference("runs.id", primary_key=True))
    body: dict[str, JsonValue] = Field(sa_column=document())


class CalibrationRow(SQLModel, table=True):
    """A run's calibration, as of the last time that it finished, or that a person asked for it."""

    __tablename__ = "calibrations"  # pyright: ignore[reportAssignmentType]

    run_id: int = Field(sa_column=reference("runs.id", primary_key=True))
    body: dict[str, JsonValue] = Field(sa_column=document())
    warnings: list[dict[str, JsonValue]] = Field(sa_column=document())


class FixRow(SQLModel, table=True):
    """One post or landmark passed, as of its run's calibration. The columns are those of `Fix`."""

    __tablename__ = "fixes"  # pyright: ignore[reportAssignmentType]

    run_id: int = Field(sa_column=reference("runs.id", primary_key=True))
    number: int = Field(sa_column=whole(primary_key=True))
    """Its place in the run's time order."""
    text: str = Field(sa_column=words())
    chainage_m: float | None = Field(sa_column=Column(Double))
    stretch: int | None = Field(sa_column=whole(nullable=True))
    odometer_m: float | None = Field(sa_column=Column(Double))
    status: str = Field(sa_column=words())
    reason: str = Field(sa_column=words())
    confidence: float = Field(sa_column=Column(Double, nullable=False))
    sightings: int = Field(sa_column=whole())
    camera: str = Field(sa_column=words())
    seq: int = Field(sa_column=whole())
    time_s: float = Field(sa_column=Column(Double, nullable=False))
    box: list[float] = Field(sa_column=document())
    source: str = Field(sa_column=words(default="post"))
    decision: int | None = Field(sa_column=whole(nullable=True))


class LandmarkTrailRow(SQLModel, table=True):
    """A landmark followed through the frames of a run, as a `TrailRow` is for a sign."""

    __tablename__ = "landmark_trails"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (
        Index("landmark_trails_by_time", "run_id", "last_s"),
        Index("landmark_trails_matched", "run_id", "last_s", postgresql_where=text("matched")),
    )

    id: int = Field(sa_column=key())
    run_id: int = Field(sa_column=reference("runs.id"))
    last_s: float = Field(sa_column=Column(Double, nullable=False))
    matched: bool = Field(sa_column=flag())
    body: dict[str, JsonValue] = Field(sa_column=document())
