"""The register. Vectors can be worked out again from the crops; the rest cannot."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import Column, Double, Index, LargeBinary, UniqueConstraint, Uuid
from sqlmodel import Field, SQLModel

from ..columns import counter, document, key, moment, reference, whole, words


class LandmarkRow(SQLModel, table=True):
    """The columns are those of `Registered`."""

    __tablename__ = "landmarks"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (UniqueConstraint("line", "name", name="landmarks_identity"),)

    id: int = Field(sa_column=key())
    line: str = Field(sa_column=words())
    name: str = Field(sa_column=words())
    track: str | None = Field(sa_column=words(nullable=True))
    chainage_m: float = Field(sa_column=Column(Double, nullable=False))
    stretch: int = Field(sa_column=counter())
    label: str = Field(sa_column=words())
    added_by: str = Field(sa_column=words())
    added_at: datetime = Field(sa_column=moment(now=True))


class CropRow(SQLModel, table=True):
    """The columns are those of `Crop`. Rows never change."""

    __tablename__ = "landmark_crops"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (Index("landmark_crops_of_landmark", "landmark_id"),)

    id: int = Field(sa_column=key())
    landmark_id: int = Field(sa_column=reference("landmarks.id"))
    jpeg: bytes = Field(sa_column=Column(LargeBinary, nullable=False))
    box: list[float] = Field(sa_column=document())
    file: str = Field(sa_column=words())


class AppearanceRow(SQLModel, table=True):
    """What one model makes of one crop."""

    __tablename__ = "landmark_appearances"  # pyright: ignore[reportAssignmentType]

    crop_id: int = Field(sa_column=reference("landmark_crops.id", primary_key=True))
    checksum: str = Field(sa_column=words(primary_key=True))
    vector: bytes = Field(sa_column=Column(LargeBinary, nullable=False))
    """Little-endian float32."""


class RegisterRow(SQLModel, table=True):
    """The only row. A process may keep what it has read of the register until `revision` changes."""

    __tablename__ = "landmark_register"  # pyright: ignore[reportAssignmentType]

    id: int = Field(sa_column=whole(primary_key=True))
    revision: UUID = Field(sa_column=Column(Uuid, nullable=False))
