"""What the rail detector would report of a scene, with no picture drawn. For trying the alarm rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import JsonValue

from ..schemas.evidence import Look, Moment
from ..schemas.rails import Obstacle, ObstacleKind
from ..schemas.signatures import Signature
from .drives import Camera

CAMERA = Camera(focal_px=1507, height_m=2.6, vanishing_xy=(960, 480))
START_S = 1.8e9
_HALF_SPACING_M = 0.7525
_RAILS_FROM_M, _RAILS_TO_M = 7.0, 90.0
_SIZES_M: dict[ObstacleKind, tuple[float, float]] = {
    "person": (0.6, 1.75),
    "vehicle": (4.2, 1.5),
    "animal": (1.0, 0.8),
    "unknown": (0.7, 0.6),
}


@dataclass(frozen=True, kw_only=True)
class Body:
    """Something on or beside the track."""

    along_m: float
    across_m: float = 0
    """At `from_s`."""
    kind: ObstacleKind = "person"
    crossing_mps: float = 0
    running_mps: float = 0
    from_s: float = 0
    until_s: float = np.inf
    detected: float = 1
    """The chance that a frame's detector finds it."""


@dataclass(frozen=True, kw_only=True)
class Shot:
    """The vehicle and its camera at one time."""

    along_m: float
    camera: Camera = CAMERA
    radius_m: float = np.inf
    unseen: str | None = None
    grey: int | None = None
    """The one level of a picture that shows nothing."""
    frozen_at_m: float | None = None
    noisy: bool = True


def looks(
    shot_at: Callable[[float], Shot],
    seconds: float,
    fps: float,
    bodies: Sequence[Body] = (),
    *,
    odometer: bool = True,
    seed: int = 0,
) -> list[Look]:
    rng, made = np.random.default_rng(seed), list[Look]()
    for seq in range(round(seconds * fps)):
        shot = shot_at(time_s := seq / fps)
        measured: dict[str, JsonValue] = {"signature": _signature(shot, rng).model_dump()}
        measured |= {} if shot.unseen else {"rails": _rails(shot)}
        made.append(
            Look(
                at=Moment(round(START_S + time_s, 6), seq, seq, shot.along_m if odometer else None),
                detector="rails",
                view="forward",
                size_wh=shot.camera.size_wh,
                unseen=shot.unseen,
                found=[] if shot.unseen else list(_found(shot, time_s, bodies, rng)),
                measured=measured,
            )
        )
    return made


def _point(shot: Shot, across_m: float, height_m: float, range_m: float) -> tuple[float, float]:
    """In a curve the car body stands on a chord, 8 m from its middle to the camera."""
    return shot.camera.point(across_m + range_m * (range_m + 16) / 2 / shot.radius_m, height_m, range_m)


def _rails(shot: Shot) -> JsonValue:
    ranges_m = np.geomspace(_RAILS_FROM_M, _RAILS_TO_M, 24)
    return {
        side: np.round([_point(shot, across_m, 0, range_m) for range_m in ranges_m], 1).tolist()
        for side, across_m in (("left", -_HALF_SPACING_M), ("right", _HALF_SPACING_M))
    }


def _found(
    shot: Shot, time_s: float, bodies: Sequence[Body], rng: np.random.Generator
) -> Iterator[dict[str, JsonValue]]:
    for body in bodies:
        lapse_s, (width_m, height_m) = time_s - body.from_s, _SIZES_M[body.kind]
        range_m = body.along_m + body.running_mps * lapse_s - shot.along_m
        is_there = body.from_s <= time_s < body.until_s and _RAILS_FROM_M < range_m < _RAILS_TO_M
        if is_there and rng.random() < body.detected:
            across_m = body.across_m + body.crossing_mps * lapse_s
            top_left = _point(shot, across_m - width_m / 2, height_m, range_m)
            corners = np.array([*top_left, *_point(shot, across_m + width_m / 2, 0, range_m)])
            x1, y1, x2, y2 = (corners + rng.normal(0, 1.5, 4)).round(1).tolist()
            score = round(rng.uniform(0.6, 0.95), 3)
            yield Obstacle(box=(x1, y1, x2, y2), kind=body.kind, score=score).model_dump(mode="json")


def _signature(shot: Shot, rng: np.random.Generator) -> Signature:
    place_m = shot.along_m if shot.frozen_at_m is None else shot.frozen_at_m
    spots = np.random.default_rng(abs(round(place_m * 20))).integers(60, 220, 144)
    spots = spots if shot.grey is None else np.full(144, shot.grey)
    if shot.noisy and shot.frozen_at_m is None:
        spots = np.clip(spots + rng.integers(-1, 2, 144), 0, 255)
    return Signature(
        digest=hash(tuple(spots.tolist())) % 2**32, samples=spots.astype(np.uint8).tobytes().hex()
    )
