"""What people decide about a run's fixes."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from .landmarks import MOST_CHAINAGE_M
from .lines import Chainage
from .mileage import Fix
from .record import Record


class Stated(Record):
    """A chainage that a person vouches for."""

    chainage_m: Chainage = Field(gt=-MOST_CHAINAGE_M, lt=MOST_CHAINAGE_M)
    stretch: int | None = Field(default=None, ge=0, le=99)
    """Inside a long chain, which of the repeated stretches. With none, the other fixes tell."""
    uncertainty_m: float = Field(default=0.5, gt=0, le=500)


class Decision(Record):
    id: int
    action: Literal["add", "change", "reject"]
    fix: Fix
    """The fix as it was then, by which it is found again. For `add`, the new fix's moment and odometer."""
    stated: Stated | None
    """None for `reject`."""
    by: str
    note: str
    made_at: datetime
    undone_by: str | None = None
    undone_at: datetime | None = None
