"""What comes into a fixed camera's view: trains, and things that should not be there."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy, Pixels
from ..chance import log_uniform, pick
from ..obstacles.figures import pedestrian
from ..obstacles.objects import debris
from ..obstacles.pasting import matched, paste
from ..obstacles.sprites import paint
from ..obstacles.vehicles import vehicle
from .scenes import Scene

Kind = Literal["person", "rock", "car"]
_FURTHEST_M, _NEAREST_M, _CAR_M = 300.0, 4.0, 20.0


@dataclass(frozen=True, kw_only=True)
class Train:
    start_s: float
    speed_mps: float
    length_m: float
    approaching: bool
    stop_after_m: float = 0
    stop_s: float = 0
    colours: tuple[tuple[float, ...], ...] = ((150, 150, 150), (160, 70, 20))

    @classmethod
    def random(cls, rng: Generator, start_s: float) -> "Train":
        """One in five is long and slow, and one in six stops in view."""
        slow, approaching, stop_at_m = rng.random() < 0.2, rng.random() < 0.5, rng.uniform(10, 60)
        length_m = _CAR_M * int(rng.integers(15, 35) if slow else rng.integers(2, 12))
        return cls(
            start_s=start_s,
            speed_mps=rng.uniform(3, 8) if slow else rng.uniform(10, 45),
            length_m=length_m,
            approaching=approaching,
            stop_after_m=_FURTHEST_M - stop_at_m if approaching else length_m + stop_at_m,
            stop_s=rng.uniform(15, 90) if rng.random() < 1 / 6 else 0,
            colours=tuple(tuple(paint(rng, 0.5).tolist()) for _ in range(rng.integers(1, 4))),
        )

    @property
    def end_s(self) -> float:
        return self.start_s + (_FURTHEST_M + self.length_m) / self.speed_mps + self.stop_s

    def draw(self, picture: Pixels, scene: Scene, time_s: float) -> None:
        """Slice by slice from the far end, which leaves the roof and the nearer side showing."""
        gone_m = (time_s - self.start_s) * self.speed_mps
        gone_m -= np.clip(gone_m - self.stop_after_m, 0, self.stop_s * self.speed_mps)
        near_m = _FURTHEST_M - gone_m if self.approaching else gone_m - self.length_m
        ahead_m = min(near_m + self.length_m, _FURTHEST_M)
        while ahead_m > max(near_m, _NEAREST_M):
            ahead_m = max(near_m, ahead_m / 1.05)
            car, along_m = divmod(ahead_m - near_m, _CAR_M)
            body = np.array(self.colours[int(car) % len(self.colours)])
            (x, y), scale = scene.ground(ahead_m, 0)
            parts = [(-1.2, 0, 1.2, 1, (28, 28, 30)), (-1.45, 0.9, 1.45, 3.6, body)]
            parts += [(-1.2, 3.6, 1.2, 3.9, body * 0.5 + (20 if along_m % 5 < 1.5 else 70))]
            if ahead_m == near_m:
                parts += [(-1.1, 2.2, 1.1, 3.2, (45, 35, 30))]
                parts += [(side - 0.15, 1.3, side + 0.15, 1.6, (240, 250, 250)) for side in (-0.9, 0.9)]
            elif along_m % 3 < 1.8:
                parts += [(-1.45, 2.1, 1.45, 2.9, (45, 35, 30))]
            for left, bottom, right, top, colour in parts:
                corners = [
                    (round(x + a * scale), round(y - b * scale)) for a, b in ((left, top), (right, bottom))
                ]
                cv2.rectangle(picture, corners[0], corners[1], tuple(map(float, colour)), cv2.FILLED)


@dataclass(frozen=True, kw_only=True)
class Intruder:
    kind: Kind
    start_s: float
    end_s: float
    bgra: Pixels
    height_m: float
    ahead_m: float
    aside_m: tuple[float, float]
    """When it comes, and when it goes."""

    @classmethod
    def random(cls, rng: Generator, scene: Scene, kind: Kind, start_s: float, end_s: float) -> "Intruder":
        """A person wanders across the track. A rock or a car lies where it is."""
        near_m, far_m = scene.watched_m
        ahead_m, aside_m = (
            log_uniform(rng, 1.15 * near_m, max(0.9 * far_m, 1.2 * near_m)),
            rng.uniform(-1.2, 1.2),
        )
        ground = scene.pixels[-60:, 180:300]
        sprite = {"person": pedestrian, "rock": partial(debris, form="rock"), "car": vehicle}[kind](
            rng, ground
        )
        return cls(
            kind=kind,
            start_s=start_s,
            end_s=end_s,
            bgra=matched(sprite.bgra, ground, rng),
            height_m=rng.uniform(0.5, 1.2) if kind == "rock" else sprite.height_m,
            ahead_m=ahead_m,
            aside_m=(aside_m, pick(rng, (-1.3, 1.3)) if kind == "person" else aside_m),
        )

    def draw(self, picture: Pixels, scene: Scene, time_s: float) -> BoxXyxy:
        aside_m = float(np.interp(time_s, (self.start_s, self.end_s), self.aside_m))
        foot, scale = scene.ground(self.ahead_m, aside_m)
        return paste(picture, self.bgra, foot, self.height_m * scale, (0.5, 0.5), None).box
