"""What the estimator is given of posts, landmarks and people's own fixes alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..schemas.lines import format_chainage
from ..schemas.mileage import FixSource
from ..schemas.pictures import BoxXyxy
from .chainage import Ruler, Site
from .faces import Form


class Reading(NamedTuple):
    form: Form | Literal["known"]
    """`known` is read off no face: a survey or a person gave it."""
    shown_m: float
    text: str
    confidence: float
    leads: bool
    """False if it counts only where other posts already say what it should be."""
    known_sites: tuple[Site, ...] = ()

    @classmethod
    def known(cls, sites: Sequence[Site], confidence: float) -> "Reading":
        chainage_m = sites[0].chainage_m
        return cls("known", chainage_m, format_chainage(chainage_m, 1), confidence, True, tuple(sites))

    def sites(self, ruler: Ruler) -> Sequence[Site]:
        return self.known_sites or ruler.sites(self.shown_m)


@dataclass(frozen=True, kw_only=True, eq=False)
class Pass:
    """Anything of known chainage that the vehicle passed. Distances are on its leg's count."""

    source: FixSource
    text: str
    confidence: float
    readings: tuple[Reading, ...] = ()
    runners_up: tuple[Reading, ...] = ()
    """What its outvoted sightings read, where that is one slip from the winner."""
    refusal: str | None = None
    """Why it has no readings."""
    warrant: str = ""
    """Where its `known` reading comes from."""
    decision: int | None = None
    camera: str
    seq: int
    """The frame with the nearest sighting, to which `time_s`, `box` and `count_m` belong."""
    time_s: float
    box: BoxXyxy
    first_s: float
    sightings: int
    timed: bool
    """It has no odometer value, so its count is of time."""
    count_m: float
    level_m: float
    """Where the vehicle's reference point was level with it."""
    offset_m: float = 0
    """The part of `level_m` that is a length on the vehicle, and so free of the odometer's error."""
    sigma_m: float
    pace: float | None = None
    """True metres per counted metre, to a factor of three, if the picture shows it."""

    @property
    def is_vouched_for(self) -> bool:
        """A person has stated its chainage."""
        return self.decision is not None and bool(self.readings)
