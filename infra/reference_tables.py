"""What fixed cameras' frames are compared with."""

from sqlalchemy import Column, Double, Index, LargeBinary
from sqlmodel import Field, SQLModel

from .columns import key, reference, words


class ReferencePictureRow(SQLModel, table=True):
    """Rows never change, so a process may keep a picture by its id."""

    __tablename__ = "reference_pictures"  # pyright: ignore[reportAssignmentType]
    __table_args__ = (Index("reference_pictures_of_camera", "camera", "run_id"),)

    id: int = Field(sa_column=key())
    camera: str = Field(sa_column=words())
    run_id: int | None = Field(sa_column=reference("runs.id", nullable=True))
    """Null for a live camera. A replay has its own, and leaves the camera's alone."""
    role: str = Field(sa_column=words())
    """`colour` or `grey`, or `sample` for a frame from which the first one will be learnt."""
    time_s: float = Field(sa_column=Column(Double, nullable=False))
    """When it was taken, by the camera's clock."""
    png: bytes = Field(sa_column=Column(LargeBinary, nullable=False))
