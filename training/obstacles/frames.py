"""Real frames, and what is known to be in them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import Field

from ...models.pixels import shrunk
from ...schemas.pictures import BoxXyxy, Pixels
from ...schemas.rails import Obstacle, ObstacleKind, RailLines
from ...schemas.record import Record
from ...simulator.permanent_way.cab_view import cab_view, random_mount
from ...simulator.permanent_way.layouts import random_layout
from ...track.corridor import Corridor
from ..rails.labels import read_label, read_picture

_YOLO_KINDS: dict[str, tuple[ObstacleKind | None, ...]] = {
    "tram": ("vehicle", "vehicle", "vehicle", "person", "unknown", "vehicle"),
    "yard": (None, None, "person"),
}
"""By class number. A tram is `unknown`, like the teacher's trains. Heads and helmets are left out."""


class Notes(Record):
    """About one frame. All of it is model-labelled, except the rails that came with the data."""

    rails: RailLines = RailLines()
    things: tuple[Obstacle, ...] = ()
    """Road users and trains, by the teacher."""
    decoys: tuple[BoxXyxy, ...] = ()
    """Where an earlier model saw something that is not there."""


class Survey(Record):
    frames: dict[str, Notes] = Field(default_factory=dict)
    """By path in the data folder."""


@dataclass(frozen=True)
class Frame:
    name: str
    levels: tuple[Pixels, ...]
    """At full size, then halved again and again."""
    notes: Notes
    track: Corridor | None
    given: tuple[Obstacle, ...]
    """Labelled by the data set's makers."""

    @property
    def pixels(self) -> Pixels:
        return self.levels[0]

    @property
    def size_wh(self) -> tuple[int, int]:
        return self.pixels.shape[1], len(self.pixels)

    @classmethod
    def read(cls, data: Path, path: Path, survey: Survey) -> "Frame":
        name, pixels = path.relative_to(data).as_posix(), read_picture(path)
        return cls.of(name, pixels, survey.frames.get(name, Notes()), _given(path, pixels))

    @classmethod
    def of(cls, name: str, pixels: Pixels, notes: Notes, given: tuple[Obstacle, ...] = ()) -> "Frame":
        levels = [pixels]
        for _ in range(2):
            levels.append(shrunk(levels[-1], -(-max(levels[-1].shape) // 2)))
        return cls(name, tuple(levels), notes, Corridor.between(notes.rails), given)


def drawn_frames(count: int) -> list[Frame]:
    """Simulated lines, for beds and camera mountings that the rides lack."""
    rng = np.random.default_rng(0)
    views = (cab_view(random_layout(rng, ()), random_mount(rng), rng) for _ in range(count))
    return [Frame.of(f"drawn/{at}", pixels, Notes(rails=rails)) for at, (pixels, rails) in enumerate(views)]


def given_rails(data: Path) -> dict[str, RailLines]:
    """The rails that came with the data, by their pictures' paths in it."""
    labels = map(read_label, sorted(data.glob("rails/*/*.json")))
    return {label.picture.relative_to(data.resolve()).as_posix(): label.rails for label in labels}


def _given(path: Path, pixels: Pixels) -> tuple[Obstacle, ...]:
    labels = path.parents[1] / "labels" / f"{path.stem}.txt"
    things: list[Obstacle] = []
    for line in labels.read_text(encoding="utf-8").splitlines() if labels.exists() else ():
        number, *shares = line.split()
        if kind := _YOLO_KINDS[path.parents[1].name][int(number)]:
            # Some lines hold several boxes.
            for centre, size in np.array(shares, float).reshape(-1, 2, 2) * pixels.shape[1::-1]:
                things.append(Obstacle(box=(*(centre - size / 2), *(centre + size / 2)), kind=kind, score=1))
    return tuple(things)
