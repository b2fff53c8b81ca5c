"""A vehicle's trip along a route: where it truly is at each frame, and what its odometer says."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..schemas.pictures import BoxXyxy
from ..track.chainage import Floats
from .routes import Route, Sign

_ACCELERATION_MPS2 = 0.8
_STEP_S = 0.1


@dataclass(frozen=True, kw_only=True)
class Camera:
    """A pinhole over the track's centre, looking along straight track."""

    focal_px: float
    height_m: float
    vanishing_xy: tuple[float, float]
    size_wh: tuple[int, int] = (1920, 1080)

    def point(self, lateral_m: float, height_m: float, range_m: float) -> tuple[float, float]:
        """Where in the picture a point appears that is `range_m` ahead and `height_m` above the rails."""
        per_metre = self.focal_px / range_m
        x, y = self.vanishing_xy
        return x + lateral_m * per_metre, y + (self.height_m - height_m) * per_metre


@dataclass(frozen=True, kw_only=True)
class View:
    """A sign as one frame shows it."""

    sign: Sign
    range_m: float
    box: BoxXyxy
    whole: bool
    """False if the picture's edge cuts the face."""


@dataclass(frozen=True, kw_only=True)
class Halt:
    """The vehicle stops at `at_m` for `wait_s`, then backs up by `back_m` before it goes on."""

    at_m: float
    wait_s: float = 10
    back_m: float = 0


@dataclass(frozen=True, kw_only=True)
class Drive:
    """The arrays have one value for each frame."""

    route: Route
    camera: Camera
    time_s: Floats
    distance_m: Floats
    chainage_m: Floats
    odometer_m: Floats
    """NaN where a frame has none."""

    def __len__(self) -> int:
        return len(self.time_s)

    def project(self, sign: Sign, frame: int) -> View | None:
        """None if no part of the face is in the picture."""
        range_m = sign.distance_m - float(self.distance_m[frame])
        if range_m < 1:
            return None
        half_w, half_h = sign.width_m / 2, sign.face_height_m / 2
        x1, y1 = self.camera.point(sign.lateral_m - half_w, sign.height_m + half_h, range_m)
        x2, y2 = self.camera.point(sign.lateral_m + half_w, sign.height_m - half_h, range_m)
        width, height = self.camera.size_wh
        if x2 <= 0 or y2 <= 0 or x1 >= width or y1 >= height:
            return None
        whole = x1 >= 0 and y1 >= 0 and x2 <= width and y2 <= height
        return View(sign=sign, range_m=range_m, box=(x1, y1, x2, y2), whole=whole)

    def views(self, frame: int, max_range_m: float = 150) -> list[View]:
        """The signs in a frame, far ones first."""
        here_m = float(self.distance_m[frame])
        first, last = (
            bisect_left(self.route.signs, limit_m, key=lambda sign: sign.distance_m)
            for limit_m in (here_m, here_m + max_range_m)
        )
        return [view for sign in self.route.signs[first:last][::-1] if (view := self.project(sign, frame))]


def _travel(length_m: float, speed_mps: float, halts: Sequence[Halt], phase: float) -> Floats:
    """The distance at every step, at a speed that swells by a tenth and brakes for each halt."""
    goals: list[tuple[float, float]] = []
    for halt in sorted(halts, key=lambda halt: halt.at_m):
        goals.append((halt.at_m, halt.wait_s))
        if halt.back_m:
            goals.append((halt.at_m - halt.back_m, 2))
    distances, speed = [0.0], speed_mps
    for goal_m, wait_s in [*goals, (math.inf, 0)]:
        while (left_m := abs(goal_m - distances[-1])) > 1e-6 and distances[-1] < length_m:
            cruise = speed_mps * (1 + 0.1 * math.sin(phase + len(distances) * _STEP_S / 15))
            speed = min(
                cruise, speed + _ACCELERATION_MPS2 * _STEP_S, math.sqrt(2 * _ACCELERATION_MPS2 * left_m)
            )
            distances.append(
                distances[-1] + math.copysign(min(speed * _STEP_S, left_m), goal_m - distances[-1])
            )
        distances += [distances[-1]] * round(wait_s / _STEP_S)
        speed = 0.0
    return np.array(distances)


def make_drive(
    route: Route,
    seed: int,
    *,
    fps: float = 10,
    speed_mps: float = 20,
    scale_error: float = 0.02,
    wander: float = 0,
    slips: Sequence[tuple[float, float]] = (),
    halts: Sequence[Halt] = (),
    reset_at_m: float | None = None,
    counts_down: bool = False,
    odometer_missing: float = 0,
    size_wh: tuple[int, int] = (1920, 1080),
) -> Drive:
    """The odometer reads long by the share `scale_error`, which swings by `wander` over some hundred metres.

    Each slip is (distance, metres gained over the next 40 m). `odometer_missing` is the share of frames
    with no value: 1 makes a drive with no odometer.
    """
    rng = np.random.default_rng([seed, 2])
    width, height = size_wh
    camera = Camera(
        focal_px=width * rng.uniform(0.7, 1.1),
        height_m=rng.uniform(2.2, 3),
        vanishing_xy=(width * rng.uniform(0.45, 0.55), height * rng.uniform(0.4, 0.52)),
        size_wh=size_wh,
    )
    steps = _travel(route.length_m, speed_mps, halts, rng.uniform(0, math.tau))
    time_s = np.arange(0, (len(steps) - 1) * _STEP_S, 1 / fps)
    distance_m = np.interp(time_s, np.arange(len(steps)) * _STEP_S, steps)

    odometer_m = distance_m * (1 + scale_error)
    for radian_m in rng.uniform(80, 400, 2):
        odometer_m += wander / 2 * radian_m * np.sin(distance_m / radian_m + rng.uniform(0, math.tau))
    furthest_m = np.maximum.accumulate(distance_m)
    for at_m, gained_m in slips:
        odometer_m += gained_m * np.clip((furthest_m - at_m) / 40, 0, 1)
    odometer_m -= odometer_m[0]
    if reset_at_m is not None and (after := furthest_m >= reset_at_m).any():
        odometer_m[after] -= odometer_m[after][0]
    odometer_m[rng.random(len(time_s)) < odometer_missing] = np.nan
    return Drive(
        route=route,
        camera=camera,
        time_s=time_s,
        distance_m=distance_m,
        chainage_m=route.chainage_at(distance_m),
        odometer_m=-odometer_m if counts_down else odometer_m,
    )
