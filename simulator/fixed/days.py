"""A stretch of time in front of a fixed camera, with exact truth."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy
from .scenes import Scene
from .traffic import Intruder, Kind, Train
from .weather import DAY_S, Weather

_KINDS: tuple[Kind, ...] = ("person", "rock", "person", "rock", "car")
_START_CLOCK_S = 0.4 * DAY_S


@dataclass(frozen=True, kw_only=True)
class Shot:
    time_s: float
    jpeg: bytes
    infrared: bool
    intruders: dict[int, BoxXyxy]
    """Those that are there, hidden or not, by their index in the day's."""


@dataclass(frozen=True, kw_only=True)
class Day:
    scene: Scene
    seed: int
    lasting_s: float = DAY_S
    """If shorter than a day, a whole day's light and weather is squeezed into it."""
    trains: tuple[Train, ...] = ()
    intruders: tuple[Intruder, ...] = ()

    @classmethod
    def random(cls, scene: Scene, seed: int, lasting_s: float, trains: int, intruders: int) -> "Day":
        """An intruder comes 40 to 70 s before a train. A person then leaves; the rest stay until after it."""
        rng = np.random.default_rng([seed, 0])
        slot_s, kinds = lasting_s / max(trains, 1), cycle(np.roll(_KINDS, seed).tolist())
        passing = [Train.random(rng, (slot + 0.3) * slot_s) for slot in range(trains)]
        slots = np.sort(rng.choice(trains, intruders, replace=False)).tolist()
        visits = [_visit(rng, scene, next(kinds), passing[slot]) for slot in slots]
        return cls(
            scene=scene, seed=seed, lasting_s=lasting_s, trains=tuple(passing), intruders=tuple(visits)
        )

    def shots(self, fps: float) -> Iterator[Shot]:
        rng = np.random.default_rng([self.seed, 1])
        weather = Weather(rng, self.scene.track.horizon_row)
        for time_s in np.arange(0, self.lasting_s, 1 / fps).tolist():
            picture, clock_s = self.scene.pixels.copy(), _START_CLOCK_S + time_s * DAY_S / self.lasting_s
            boxes = {
                index: each.draw(picture, self.scene, time_s)
                for index, each in enumerate(self.intruders)
                if each.start_s <= time_s < each.end_s
            }
            passing = [train for train in self.trains if train.start_s <= time_s < train.end_s]
            for train in passing:
                train.draw(picture, self.scene, time_s)
            jpeg = weather.record(picture, clock_s, rng, sway=1.5 if passing else 1)
            yield Shot(time_s=time_s, jpeg=jpeg, infrared=weather.infrared(clock_s), intruders=boxes)


def _visit(rng: Generator, scene: Scene, kind: Kind, train: Train) -> Intruder:
    start_s = train.start_s - rng.uniform(40, 70)
    return Intruder.random(rng, scene, kind, start_s, train.start_s if kind == "person" else train.end_s + 30)
