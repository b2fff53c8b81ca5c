"""The space that a train needs, and where a thing stands in relation to it."""

from typing import Literal, Self

from pydantic import Field, model_validator

from .record import Record

Zone = Literal["clearance", "warning", "outside"]


class ClearanceRules(Record):
    gauge_m: float = Field(default=1.435, ge=0.3, le=3.1)
    """Between the rails' inner faces. It gives each row of a picture its scale."""
    clearance_m: float = Field(default=1.6, gt=0, le=20)
    """From the track centre to either edge of the clearance zone. What stands inside is in the way."""
    warning_m: float = Field(default=2.5, gt=0, le=20)
    """From the track centre to either edge of the warning zone."""
    reach: float = Field(default=2.5, ge=1, le=5)
    """The zones go on to this many times the distance at which the rails were last seen."""
    field_of_view_deg: float = Field(default=65, ge=2, le=150)
    """Across the picture's width. It affects only the estimated distance."""

    @model_validator(mode="after")
    def _zones_nest(self) -> Self:
        if not self.gauge_m / 2 <= self.clearance_m <= self.warning_m:
            raise ValueError("clearance_m must be at least half of gauge_m, and no more than warning_m")
        return self


class Placement(Record):
    """Where a thing stands. The figures are None where the track's course is not known."""

    zone: Zone
    offset_m: float | None = None
    """From the track centre to the nearest part of its base: negative to the left, 0 if it is astride."""
    distance_m: float | None = None
    """Ahead of the camera."""

    @property
    def intrudes(self) -> bool:
        return self.zone == "clearance"
