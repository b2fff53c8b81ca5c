"""A thing that a fixed camera follows from frame to frame."""

import math

import numpy as np
from pydantic import BaseModel

from ..schemas.evidence import Moment
from ..schemas.fixed import Change
from ..schemas.pictures import BoxXyxy
from ..schemas.rails import ObstacleKind
from .boxes import iou

_STEADYING_S = 1.0
"""A box jitters, so whether it stands still is judged on its mean over about this long."""
_STILL_OVERLAP = 0.78
_SAME_HEIGHT = 0.18
_SAME_PATTERN = 0.9
_UPRIGHT = 1.5
_MOST_SIGHTINGS_KEPT = 8
_MOST_CREDIT_S = 60.0


class Thing(BaseModel):
    case: str
    last: Change
    last_s: float
    first_s: float
    steadied: BoxXyxy
    resting: Change
    """As it was when it last moved."""
    resting_since_s: float
    resting_frames: int = 0
    height_px: float = 0
    height_since_s: float = 0
    """When it last grew or shrank, as a train does that comes or goes."""
    train: bool = False
    """It has had a train's size, and so stays a train as it dwindles into the distance."""
    seen_s: float = 0
    """The time for which it was seen, less half of that for which it was not."""
    small_frames: int = 0
    missed_frames: int = 0
    raised: bool = False
    stood: BoxXyxy | None = None
    """Where it has lain, if it has."""
    empty_s: float = 0
    empty_frames: int = 0
    kinds: list[ObstacleKind] = []
    """What its latest sightings were taken for."""
    sightings: list[tuple[Moment, Change]] = []
    """Those that are not yet evidence."""

    @classmethod
    def begin(cls, case: str, change: Change, time_s: float) -> "Thing":
        return cls(
            case=case,
            last=change,
            first_s=time_s,
            last_s=time_s,
            steadied=change.box,
            resting=change,
            resting_since_s=time_s,
        )

    @property
    def rested_s(self) -> float:
        return self.last_s - self.resting_since_s

    @property
    def kind(self) -> ObstacleKind:
        """Known only if most sightings agree: now and then a rock is taken for a person."""
        for kind in self.kinds:
            if 2 * self.kinds.count(kind) > len(self.kinds):
                return kind
        return "unknown"

    def seen(self, change: Change, at: Moment, step_s: float) -> None:
        """`step_s` is the time since the frame before, or 0 for a first sighting."""
        weight = min(0.5, (at.time_s - self.last_s) / _STEADYING_S)
        x1, y1, x2, y2 = (
            old + weight * (new - old) for old, new in zip(self.steadied, change.box, strict=True)
        )
        self.steadied = round(x1, 1), round(y1, 1), round(x2, 1), round(y2, 1)
        self.last, self.last_s = change, at.time_s
        if abs(y2 - y1 - self.height_px) > _SAME_HEIGHT * self.height_px:
            self.height_px, self.height_since_s = round(y2 - y1, 1), at.time_s
        self.train |= change.size == "train" and not self.raised
        if iou(self.steadied, self.resting.box) < _STILL_OVERLAP or (self.train and self._sliding()):
            self.resting = change.model_copy(update={"box": self.steadied})
            self.resting_since_s, self.resting_frames = at.time_s, 0
        if not change.faint:
            self.kinds = [*self.kinds[1 - _MOST_SIGHTINGS_KEPT :], change.kind]
            self.resting_frames = min(self.resting_frames + 1, _MOST_SIGHTINGS_KEPT)
            self.small_frames = min(self.small_frames + 1, _MOST_SIGHTINGS_KEPT) * (change.size == "small")
            self.seen_s = round(min(self.seen_s + step_s, _MOST_CREDIT_S), 3)
        self.missed_frames, self.empty_s, self.empty_frames = 0, 0, 0
        # The first sighting is kept, since it says when the thing came.
        self.sightings = [*self.sightings[:1], *self.sightings[1:][2 - _MOST_SIGHTINGS_KEPT :], (at, change)]

    def missed(self, step_s: float) -> None:
        self.seen_s = round(max(0, self.seen_s - step_s / 2), 3)
        self.missed_frames = min(self.missed_frames + 1, _MOST_SIGHTINGS_KEPT)

    def scale(self, by: float) -> None:
        def scaled(box: BoxXyxy) -> BoxXyxy:
            return box[0] * by, box[1] * by, box[2] * by, box[3] * by

        self.last, self.resting = (
            each.model_copy(update={"box": scaled(each.box)}) for each in (self.last, self.resting)
        )
        self.steadied, self.stood = scaled(self.steadied), self.stood and scaled(self.stood)

    def affinity(self, change: Change, time_s: float) -> float:
        """How well a change carries this thing on. 0 is not at all."""
        shared = max(iou(change.box, box) for box in (self.last.box, self.stood or self.last.box))
        if self.raised and not self.train and change.size == "train":
            # A train that hides it must not carry its alarm away.
            return shared * (iou(change.box, self.stood or self.last.box) > _STILL_OVERLAP)
        if self.train or change.size == "train":
            return shared * (shared > (0.5 if self.raised else 0.15))
        if shared > 0.05:
            return shared
        (a, b, c, d), (e, f, g, h) = self.last.box, change.box
        if self.stood and d - b < _UPRIGHT * (c - a):
            return 0
        # It may have walked, at up to about its own height a second.
        away = math.hypot((a + c - e - g) / 2, d - h) / ((d - b) * min(3, 0.3 + time_s - self.last_s))
        return 0.05 * (1 - away) if away < 1 and 0.6 < (h - f) / (d - b) < 1.6 else 0

    def _sliding(self) -> bool:
        """A long train fills the same box for minutes, but what is in the box moves."""
        patterns = [
            np.frombuffer(bytes.fromhex(each.pattern), np.uint8) for each in (self.resting, self.last)
        ]
        one, other = (each - each.sum() / max(1, each.size) for each in patterns)
        return bool(one @ other < _SAME_PATTERN * math.sqrt((one @ one) * (other @ other)))
