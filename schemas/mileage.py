"""What the mileage estimator takes and gives. Times are seconds since 1970, uncertainties 95 % bounds."""

from hashlib import blake2s
from typing import Literal

from pydantic import Field

from .alarms import Origin
from .lines import ChainBreak
from .pictures import BoxXyxy
from .posts import Post
from .record import Record

MILEAGE_CORRECTED = "lineside.mileage.corrected"
MILEAGE_RULE = "mileage.correct"
FixSource = Literal["post", "landmark", "hand"]


class MileageRules(Record):
    """How far readings and the odometer are trusted."""

    min_confidence: float = Field(default=0.5, gt=0, lt=1)
    """A reading less sure than this counts only where other posts already say what it should be."""
    post_tolerance_m: float = Field(default=5, gt=0)
    """How far an unsurveyed post may ordinarily stand from the chainage that it shows."""
    max_scale_error: float = Field(default=0.25, gt=0, le=0.5)
    """The largest share by which the odometer may be off between two posts. More is taken for a jump."""
    max_uncertainty_m: float = Field(default=500, gt=0)
    """A position less certain than this is given as unknown."""
    min_similarity: float = Field(default=0.3, gt=0, lt=1)
    """A landmark is never taken for a registered one that it resembles less than this."""


class Sighting(Record):
    """One sign, read in one frame."""

    camera: str
    seq: int
    time_s: float
    odometer_m: float | None = None
    size_wh: tuple[int, int]
    """The size of the picture that the box is in."""
    offset_m: float = 0
    """How far the camera is mounted from the vehicle's reference point, towards a rising odometer."""
    post: Post


class Trail(Record):
    """One sign followed through a camera's frames."""

    sightings: tuple[Sighting, ...]
    """In time order: the first, the last, and a few between, spread from far to near."""
    count: int
    """How many sightings there were in all."""

    @property
    def could_be_post(self) -> bool:
        return any(sighting.post.kind == "km" for sighting in self.sightings)


class Fix(Record):
    """One post or landmark passed, or a chainage entered by hand, and what was made of it."""

    text: str
    """The face, as voted by its sightings, or as some read it if only that fits the other posts.

    For a landmark, its name in the register, or else the detector's label.
    """
    chainage_m: float | None
    """Where the post stands if accepted. Else what its face says, if that is a whole chainage."""
    stretch: int | None = None
    odometer_m: float | None
    """The odometer when the vehicle's reference point was level with the post."""
    status: Literal["accepted", "rejected"]
    reason: str
    confidence: float
    """The probability that `text` is right, from the sightings alone."""
    sightings: int
    camera: str
    seq: int
    """The frame with the nearest sighting, to which `time_s` and `box` belong."""
    time_s: float
    box: BoxXyxy
    """Zeros for a fix that was added by hand."""
    source: FixSource = "post"
    decision: int | None = None
    """The id of a person's decision that made it what it is."""

    @property
    def id(self) -> str:
        """Names it within its run, however often the mileage is worked out from the same frames."""
        own = self.decision if self.source == "hand" else (self.camera, round(self.time_s, 3), self.box)
        return blake2s(repr((self.source, own)).encode(), digest_size=4).hexdigest()


class Knot(Record):
    """A point of the calibration, at a fix or where the vehicle reversed."""

    time_s: float
    odometer_m: float | None
    along_m: float
    """Distance along the line: chainage as it would be with none of the line's declared breaks."""
    uncertainty_m: float
    slack_m: float
    """The further uncertainty half way to the next knot."""


class End(Record):
    """How a segment goes on beyond its outermost knot."""

    time_s: float | None
    """The last moment, going outwards, that the segment covers. Null if nothing ends it."""
    rate: float
    """Metres along the line per odometer metre, or per second with no odometer. Signed."""
    growth: float
    """Uncertainty gained per metre from the knot."""
    jump_m: float = 0
    """The size of an undeclared jump that lies somewhere out there."""
    sure_m: float = 0
    """Further from the knot than this, `jump_m` adds to the uncertainty."""


class Segment(Record):
    """A part of a run with no odometer reset and no undeclared jump in it."""

    basis: Literal["odometer", "time"]
    stretch_known: bool = True
    """False if every fix lies inside one long chain, so that either repeated stretch would fit."""
    start: End
    knots: tuple[Knot, ...]
    end: End


class Calibration(Record):
    """A run's map from time and odometer to chainage. It holds all that is needed to apply it."""

    format: Literal[1] = 1
    segments: tuple[Segment, ...] = ()
    breaks: tuple[ChainBreak, ...] = ()
    max_uncertainty_m: float = MileageRules().max_uncertainty_m


class MileageWarning(Record):
    """Something about the posts or the odometer that a person should know."""

    kind: Literal["skipped", "out_of_order", "jump", "reset", "no_odometer", "no_fix"]
    time_s: float | None
    message: str


class Mileage(Record):
    """All that the estimator makes of a run."""

    calibration: Calibration = Calibration()
    fixes: tuple[Fix, ...] = ()
    warnings: tuple[MileageWarning, ...] = ()


class BreakAhead(Record):
    """The next declared chain break, as the vehicle will meet it."""

    from_m: float
    """The chainage on reaching it."""
    to_m: float
    """The chainage on leaving it."""
    odometer_m: float | None


class Correction(Record):
    """A recorder's chainage is `chainage_m + direction * scale * (its odometer - odometer_m)`."""

    time_s: float
    """When the latest fix was seen. With no odometer, when it was passed."""
    odometer_m: float | None
    chainage_m: float
    stretch: int | None
    scale: float | None
    """True metres per odometer metre. Null with no odometer."""
    speed_mps: float | None = None
    """With no odometer, the speed between the last two fixes."""
    direction: Literal[-1, 1]
    """1 if chainage rises as the odometer counts up (with no odometer, as time passes)."""
    uncertainty_m: float
    """At the fix. While a sure post after it says otherwise, this includes the whole disagreement."""
    uncertainty_growth: float
    """Uncertainty gained per metre from the fix."""
    next_break: BreakAhead | None


class MileageCorrected(Correction):
    """The data of the event `lineside.mileage.corrected`."""

    run: str
    origin: Origin = "live"
    revision: int
    """Counts from 1 in each run. A higher revision replaces a lower one."""
