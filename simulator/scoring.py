"""How well the estimator does on a drive, against the drive's exact truth."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..schemas.lines import Line
from ..schemas.mileage import Fix, MileageRules
from ..schemas.posts import Post
from ..track.chainage import Floats
from ..track.estimator import estimate
from ..track.faces import tidy
from ..track.positions import locate
from .drives import Drive
from .recorder import record
from .routes import Sign
from .sightings import as_sightings

_SEEN_FROM_PX = 20


@dataclass(frozen=True)
class Errors:
    """One value for each frame, NaN where it got no position."""

    error_m: Floats = field(default_factory=lambda: np.empty(0))
    uncertainty_m: Floats = field(default_factory=lambda: np.empty(0))

    def __add__(self, other: "Errors") -> "Errors":
        return Errors(
            np.append(self.error_m, other.error_m), np.append(self.uncertainty_m, other.uncertainty_m)
        )

    def _of_placed(self, values: Floats, quantile: float) -> float:
        placed = values[~np.isnan(self.error_m)]
        return float(np.quantile(placed, quantile)) if len(placed) else math.nan

    @property
    def placed(self) -> float:
        """The share of frames with a position. The other figures are over these."""
        return float(np.mean(~np.isnan(self.error_m))) if len(self.error_m) else 0

    @property
    def p95_m(self) -> float:
        return self._of_placed(np.abs(self.error_m), 0.95)

    @property
    def worst_m(self) -> float:
        return self._of_placed(np.abs(self.error_m), 1)

    @property
    def median_uncertainty_m(self) -> float:
        return self._of_placed(self.uncertainty_m, 0.5)

    @property
    def covered(self) -> float:
        """The share whose stated uncertainty covers the truth."""
        return (
            float(np.mean(np.abs(self.error_m) <= self.uncertainty_m)) / self.placed
            if self.placed
            else math.nan
        )


@dataclass(frozen=True, kw_only=True)
class Score:
    """Scores of several drives add up, starting from `Score()`."""

    raw: Errors = Errors()
    """The odometer alone, given the true starting chainage and direction."""
    live: Errors = Errors()
    final: Errors = Errors()
    passes: int = 0
    """Posts that some frame shows whole and at least 20 px wide, whether or not they were detected."""
    read_right: int = 0
    """Of those, the ones whose fix has exactly the right text, by the vote or as a runner-up that fits."""
    accepted: int = 0
    """Of those, the ones that became a right fix."""
    wrong_fixes: tuple[Fix, ...] = ()
    """Accepted, but no post, or a post with another chainage."""

    def __add__(self, other: "Score") -> "Score":
        return Score(**{name: value + getattr(other, name) for name, value in vars(self).items()})


def _sign_of(drive: Drive, fix: Fix) -> Sign | None:
    x, y = (fix.box[0] + fix.box[2]) / 2, (fix.box[1] + fix.box[3]) / 2
    under = [
        v for v in drive.views(fix.seq) if v.box[0] - 4 < x < v.box[2] + 4 and v.box[1] - 4 < y < v.box[3] + 4
    ]
    width_px = fix.box[2] - fix.box[0]
    return min(under, key=lambda view: abs(view.box[2] - view.box[0] - width_px)).sign if under else None


def _passed(drive: Drive) -> set[Sign]:
    return {
        view.sign
        for frame in range(len(drive))
        for view in drive.views(frame)
        if view.sign.kind == "km" and view.whole and view.box[2] - view.box[0] >= _SEEN_FROM_PX
    }


def raw_chainage_m(drive: Drive) -> Floats:
    """What a recorder shows that was set right at the start and never corrected."""
    counts_up = not np.any(drive.odometer_m[:50] < -1)
    return drive.chainage_m[0] + drive.route.direction * (1 if counts_up else -1) * drive.odometer_m


def score(
    drive: Drive, posts: Sequence[Sequence[Post]], line: Line | None = None, live: bool = True
) -> Score:
    """`posts` has a list for each frame. `line` is what the estimator is told. `live` is the slow part."""
    line, rules = line or Line(), MileageRules()
    frames = [as_sightings(drive, frame, found) for frame, found in enumerate(posts)]
    mileage = estimate(
        drive.time_s, drive.odometer_m, [each for frame in frames for each in frame], line, rules
    )
    final = locate(mileage.calibration, drive.time_s, drive.odometer_m)
    live_m, live_uncertainty_m = (
        record(drive, frames, line, rules) if live else np.full((2, len(drive)), np.nan)
    )

    surveyed = {post.shows_m: post.stands_m for post in line.posts}
    read, accepted, wrong = set(), set(), []
    for fix in mileage.fixes:
        sign = _sign_of(drive, fix)
        if sign and fix.text == tidy(sign.text):
            read.add(sign)
        if fix.status == "accepted":
            if (
                sign
                and sign.chainage_m is not None
                and fix.chainage_m == surveyed.get(sign.chainage_m, sign.chainage_m)
            ):
                accepted.add(sign)
            else:
                wrong.append(fix)
    passed = _passed(drive)
    return Score(
        raw=Errors(raw_chainage_m(drive) - drive.chainage_m, np.zeros(len(drive))),
        live=Errors(live_m - drive.chainage_m, live_uncertainty_m),
        final=Errors(final.chainage_m - drive.chainage_m, final.uncertainty_m),
        passes=len(passed),
        read_right=len(read & passed),
        accepted=len(accepted & passed),
        wrong_fixes=tuple(wrong),
    )
