"""Following a thing ahead of the train from frame to frame, by where it stands on the ground.

Boxes will not do: at one frame a second a thing's box shares no pixel with its last one.
"""

import math
from typing import NamedTuple

from pydantic import BaseModel

from ...schemas.evidence import Moment
from ...schemas.rails import ObstacleKind

_TOP_SPEED_MPS: dict[ObstacleKind, float] = {"person": 3, "animal": 6, "vehicle": 15, "unknown": 0.5}
_TRAIN_SPEED_MPS = 100.0
_SCALE_DOUBT = 2.5
"""Distances rest on a field of view that few will have configured, so they may be out by this factor."""
_FOOT_DOUBT_PER_M = 0.003
_ACROSS_SLACK_M = 0.6
_MOVING_MPS = 0.6
_OFF_TRACK_M = 1.5
_PACE_OVER_S = 1.0
_FOLLOWED_S = 2.5
"""Hidden for longer, a thing is known again only on the spot where it stood."""
_MEMORY_S = 10.0
_GLIMPSE_MEMORY_S = 5.0
"""For what can move off by itself, and was never seen to stand."""
_STOOD_S = 2.0
_BREAK_S = 1.5
_WIDER, _TALLER = 2.0, 1.6
"""By how much two boxes on one thing may differ."""
_LEAST_MISSES = 3
_BLIND_MEMORY_S = 120.0
_LAST_RESORT = 10.0


class Spot(NamedTuple):
    """A sighting on the ground, in metres."""

    kind: ObstacleKind
    ahead_m: float
    across_m: float
    """From the track centre to its middle."""
    width_m: float
    height_m: float

    def has_kind_of(self, other: "Spot") -> bool:
        return self.kind == other.kind or "unknown" in (self.kind, other.kind)

    def has_size_of(self, other: "Spot") -> bool:
        sizes = (self.width_m, other.width_m, _WIDER), (self.height_m, other.height_m, _TALLER)
        return all(max(one, two) <= factor * min(one, two) for one, two, factor in sizes)

    def is_in_line_with(self, other: "Spot") -> bool:
        """The rails give the place across the track far better than the distance."""
        return abs(self.across_m - other.across_m) <= 0.4 + 0.003 * max(self.ahead_m, other.ahead_m)

    def is_unlike(self, other: "Spot") -> bool:
        return not (self.has_kind_of(other) or self.has_size_of(other))


class Thing(BaseModel):
    case: str
    at: Moment
    """The last frame that showed it."""
    spot: Spot
    scene: str
    """The samples of that frame's signature."""
    path: list[tuple[float, float]]
    """Time and `across_m` over the last second."""
    misses: int = 0
    missed_since_s: float | None = None
    empty_s: float = 0
    """For how long its place has been in view without it."""
    still_s: float = 0
    """The time for which it has stood, less that for which it has moved. It soon stops counting."""
    left_clearance_s: float | None = None
    """When it was first seen outside the clearance zone, unless it has been inside since."""

    def seen(self, at: Moment, spot: Spot, scene: str, intrudes: bool) -> None:
        lapse_s, is_in_line = at.time_s - self.at.time_s, spot.is_in_line_with(self.spot)
        recent = [point for point in self.path if point[0] >= at.time_s - _PACE_OVER_S] or self.path[-1:]
        self.at, self.spot, self.scene, self.path = at, spot, scene, [*recent, (at.time_s, spot.across_m)]
        self.misses, self.missed_since_s, self.empty_s = 0, None, 0
        is_still = is_in_line and abs(self._pace_mps() or 0) <= _MOVING_MPS
        self.still_s = round(min(max(self.still_s + (lapse_s if is_still else -lapse_s), 0), 2 * _STOOD_S), 3)
        if intrudes or self.left_clearance_s is None:
            self.left_clearance_s = None if intrudes else at.time_s

    def is_fresh(self, at: Moment, spot: Spot, intrudes: bool) -> bool:
        """Whether a sighting that is taken for it comes after a break, and so may be news."""
        left_s = self.left_clearance_s
        return (
            self._is_lost(at)
            or (self._was_away(at) and self.still_s < _STOOD_S)
            or (self.misses >= 2 and not (spot.has_size_of(self.spot) and spot.is_in_line_with(self.spot)))
            or spot.is_unlike(self.spot)
            or (intrudes and left_s is not None and at.time_s - left_s > _BREAK_S)
        )

    def missed(self, at: Moment, gone_m: float | None) -> None:
        self.misses = min(self.misses + 1, _LEAST_MISSES)
        self.missed_since_s = at.time_s if self.missed_since_s is None else self.missed_since_s
        if gone_m is not None and gone_m < self.spot.ahead_m / _SCALE_DOUBT:
            self.empty_s = at.time_s - self.missed_since_s

    def is_over(self, at: Moment, gone_m: float | None) -> bool:
        """Whether it can no longer be seen again. Frames that never came, or show nothing, are no misses."""
        if gone_m is not None and gone_m > _SCALE_DOUBT * self.spot.ahead_m:
            return at.time_s - self.at.time_s > _FOLLOWED_S
        if self.missed_since_s is not None and self.misses >= _LEAST_MISSES:
            return at.time_s - self.missed_since_s >= _MEMORY_S
        return gone_m is None and at.time_s - self.at.time_s > _BLIND_MEMORY_S

    def mismatch(self, at: Moment, spot: Spot, gone_m: float | None) -> float | None:
        """How badly a sighting fits, or None if it cannot be this thing. `gone_m` is the train's travel."""
        if self._is_another(at, spot):
            return None
        on_ground = self._on_ground(at, spot, gone_m)
        return _LAST_RESORT if on_ground is None and self._travels_along(at, spot) else on_ground

    def _was_away(self, at: Moment) -> bool:
        return self.misses > 0 and at.time_s - self.at.time_s > _BREAK_S

    def _is_lost(self, at: Moment) -> bool:
        lapse_s = at.time_s - self.at.time_s
        return lapse_s > _FOLLOWED_S and (self.misses >= 2 or lapse_s > _MEMORY_S)

    def _is_another(self, at: Moment, spot: Spot) -> bool:
        """After a break, the less there is to show that it stands there, the better the likeness must be."""
        old = self.spot
        if not self._is_lost(at):
            return self._was_away(at) and spot.is_unlike(old)
        likeness = spot.has_kind_of(old) + spot.has_size_of(old) + spot.is_in_line_with(old)
        if self.still_s >= _STOOD_S:
            return likeness < 2
        missing_s = 0 if self.missed_since_s is None else at.time_s - self.missed_since_s
        can_move = (old.kind, spot.kind) != ("unknown", "unknown")
        return likeness < 3 or (can_move and missing_s > _GLIMPSE_MEMORY_S)

    def _travels_along(self, at: Moment, spot: Spot) -> bool:
        """A vehicle that runs ahead, or dirt on the windscreen, must not be a new thing in every frame."""
        old = self.spot
        return (
            at.time_s - self.at.time_s <= _FOLLOWED_S
            and not self._is_leaving()
            and abs(spot.ahead_m - old.ahead_m) < 0.1 * old.ahead_m
            and abs(spot.across_m - old.across_m) < _ACROSS_SLACK_M / 2
            and abs(spot.height_m - old.height_m) < 0.2 * old.height_m
        )

    def _on_ground(self, at: Moment, spot: Spot, gone_m: float | None) -> float | None:
        old, lapse_s, pace_mps = self.spot, at.time_s - self.at.time_s, self._pace_mps()
        is_lost = self._is_lost(at)
        if is_lost and self._is_leaving():
            return None
        free_s = 0 if is_lost else lapse_s
        roam_m = free_s * max(_TOP_SPEED_MPS[old.kind], _TOP_SPEED_MPS[spot.kind])

        # Either distance may be the wrong one, and a pixel's error at the foot grows with its square.
        far_m = max(old.ahead_m, spot.ahead_m)
        slack_m = 2 + 0.3 * old.ahead_m + _FOOT_DOUBT_PER_M * min(far_m, 2 * old.ahead_m) ** 2 + roam_m
        if gone_m is None:
            least_m, most_m = 0.0, _TRAIN_SPEED_MPS * free_s
        else:
            least_m, most_m = gone_m / _SCALE_DOUBT, gone_m * _SCALE_DOUBT
        closed_m = old.ahead_m - spot.ahead_m
        if not least_m - slack_m <= closed_m <= most_m + slack_m:
            return None

        # Once its pace is known, one who leaves is not taken for the next who comes the other way.
        expected_m = old.across_m + (pace_mps or 0) * free_s
        allowed_m = _ACROSS_SLACK_M + 0.01 * old.ahead_m + max(old.width_m, spot.width_m) / 2
        allowed_m += roam_m if pace_mps is None else roam_m / (2 + self.misses)
        astray = abs(spot.across_m - expected_m) / allowed_m
        if astray > 1:
            return None
        resized = abs(spot.height_m - old.height_m) / max(spot.height_m, old.height_m, 0.1)
        early = abs(closed_m - min(max(closed_m, least_m), most_m if gone_m is None else gone_m)) / slack_m
        return astray + resized + early + 0.5 * (spot.kind != old.kind) + 0.2 * self.misses

    def _is_leaving(self) -> bool:
        across_m = self.spot.across_m
        return (
            abs(across_m) > _OFF_TRACK_M
            and math.copysign(1, across_m) * (self._pace_mps() or 0) > _MOVING_MPS
        )

    def _pace_mps(self) -> float | None:
        (first_s, first_m), (last_s, last_m) = self.path[0], self.path[-1]
        return (last_m - first_m) / (last_s - first_s) if last_s - first_s >= _PACE_OVER_S / 2 else None
