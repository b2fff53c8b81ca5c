"""Everything that is known of a run when it ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from ...schemas.alarms import Alarm
from ...schemas.evidence import Evidence
from ...schemas.frames import View
from ...schemas.mileage import Fix, Mileage
from ...schemas.posts import Post
from ...schemas.runs import FrameCounts, Observed
from ...schemas.seats import Hand, Side
from ...track.chainage import Floats

MAX_PICTURES = 40
"""How many alarms a report shows."""


class State(IntEnum):
    """What became of a frame."""

    INSPECTED = 0
    UNSEEN = 1
    FAILED = 2
    CANCELLED = 3


@dataclass(frozen=True, kw_only=True)
class Frames:
    """Each field has a value for every frame, by `seq`. NaN is unknown."""

    names: Sequence[str | int]
    time_s: Floats
    """From 1970, as the calibration counts."""
    odometer_m: Floats
    chainage_m: Floats
    uncertainty_m: Floats
    states: NDArray[np.int8]
    reasons: Sequence[str | None]
    """Why a frame failed or was unseen."""
    posts: Sequence[Sequence[Post]]

    def __len__(self) -> int:
        return len(self.names)

    @property
    def located(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.chainage_m)

    def nearest(self, time_s: float) -> int:
        return round(float(np.interp(time_s, self.time_s, np.arange(len(self)))))


@dataclass(frozen=True, kw_only=True)
class RunAlarm:
    alarm: Alarm
    first_seq: int
    last_seq: int
    evidence: Sequence[Evidence]
    picture: bytes | None
    """A JPEG."""


@dataclass(frozen=True, kw_only=True)
class Planted:
    """A simulated fault, and what the run made of it."""

    cause: str
    chainage_m: float
    rail: Hand | None
    side: Side | None
    errors_m: Sequence[float]
    """For each of its alarms, how far from it that was placed."""


@dataclass(frozen=True, kw_only=True)
class Truth:
    """What only a simulated run knows."""

    chainage_m: Floats
    """Where the vehicle really was at each frame."""
    tunnel_m: tuple[float, float] | None = None
    """The chainages of its portals, the lower first."""
    planted: Sequence[Planted] = ()
    strays: int = 0
    """How many fastener and clip alarms belong to no planted fault."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    run: str
    source: str
    frames: Frames
    mileage: Mileage
    seconds: float
    """How long the run took, by the clock on the wall."""
    zero_s: float
    """The value of `frames.time_s` at the source's 0:00."""
    alarms: Sequence[RunAlarm] = ()
    """Those that stand, in the order met."""
    alarms_known: bool = True
    """False if the stack died, and its database could not be asked."""
    view: View = "forward"
    unseen_by: Mapping[str, int] = field(default_factory=dict)
    """How many frames each detector could not inspect. A frame is unseen if any could not."""
    line: str | None = None
    timed: bool = True
    """Whether the frames' times are real, not merely evenly spaced."""
    interrupted: bool = False
    problem: str | None = None
    """Why the mileage or the alarms could not be worked out, if they could not."""
    losses: Sequence[str] = ()
    """Stretches of the source that never became frames."""
    notes: Sequence[str] = ()
    """Warnings about the input."""
    truth: Truth | None = None
    drawn: bool = False
    """It is simulated, though its truth is no longer at hand."""
    frames_by_view: Mapping[View, int] = field(default_factory=dict)
    """With several cameras, how many frames of each view are done."""
    models: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By detector, how many frames each model looked at."""
    plugged_in: Sequence[tuple[int, Observed]] = ()
    """What plug-ins found, each with its frame's place in `frames`."""

    @property
    def simulated(self) -> bool:
        return self.drawn or self.truth is not None

    @property
    def views(self) -> list[View]:
        return list(self.frames_by_view or [self.view])

    @property
    def fix_word(self) -> str:
        return "landmark" if self.view == "downward" else "post"

    @property
    def fix_words(self) -> str:
        """What its fixes came from, in the plural."""
        return "posts and landmarks" if {"forward", "downward"} <= set(self.views) else f"{self.fix_word}s"

    @property
    def counts(self) -> FrameCounts:
        inspected, unseen, failed, cancelled = np.bincount(self.frames.states, minlength=len(State)).tolist()
        return FrameCounts(
            accepted=len(self.frames),
            done=inspected + unseen,
            failed=failed,
            cancelled=cancelled,
            unseen=unseen,
        )

    def inspected_by(self, detector: str) -> int:
        counts = self.counts
        view = "downward" if detector in ("fasteners", "clips", "landmarks") else self.view
        done = self.frames_by_view.get(view, counts.done)
        return done - (self.unseen_by.get(detector, 0) if self.unseen_by else counts.unseen)

    @property
    def accepted(self) -> list[Fix]:
        return [fix for fix in self.mileage.fixes if fix.status == "accepted"]

    @property
    def posts_accepted(self) -> int:
        """Two boards at one place, as on a mast and on the ground, are two fixes but one post."""
        return sum(1 for _ in groupby(fix.chainage_m for fix in self.accepted))

    @property
    def rejected(self) -> list[Fix]:
        return [fix for fix in self.mileage.fixes if fix.status == "rejected"]
