"""New scenes out of the few real photos."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from numpy.random import Generator

from ...simulator.chance import log_uniform, pick
from ..trackbed.photos import Photo, load_photos
from .cables import with_cable
from .joints import with_flaw, with_joint
from .painting import with_object, with_spill, with_stripes
from .scenes import Scene, rows

BEDS, RAILS = "landmarks/sleepers", "landmarks/joints"
CLOSE_UPS = "fasteners", "fasteners-wide", "clips/e-clips", "clips/w-clips"
"""They show no landmark."""
_SIDE_PX = 512


@dataclass(frozen=True)
class RealScenes:
    beds: Sequence[Scene]
    rails: Sequence[Scene]
    close_ups: Sequence[Scene]

    @classmethod
    def load(cls, data: Path, without_fold: int | None = None) -> "RealScenes":
        def scenes(*sets: str) -> list[Scene]:
            return [_scene(photo) for photo in load_photos(data, *sets) if photo.fold != without_fold]

        return cls(scenes(BEDS), scenes(RAILS), scenes(*CLOSE_UPS))

    def any(self, rng: Generator) -> Scene:
        return pick(rng, (self.bed, self.rail, self.close_up), (0.42, 0.46, 0.12))(rng)

    def bed(self, rng: Generator) -> Scene:
        """These are line-scan pictures, so one may follow another."""
        first, second = (pick(rng, self.beds) for _ in range(2))
        length = round(_SIDE_PX * log_uniform(rng, 0.5, 1.3))
        top = int(rng.integers(2 * _SIDE_PX - length))
        scene = first.above(second).window(0, top, _SIDE_PX, length)
        scene = with_stripes(scene, rng) if rng.random() < 0.35 else scene
        scene = with_spill(scene, rng) if rng.random() < 0.35 else scene
        for _ in range(pick(rng, (0, 0, 1, 1, 2))):
            scene = with_cable(scene, rng)
        return with_object(scene, rng) if rng.random() < 0.25 else scene

    def rail(self, rng: Generator) -> Scene:
        """Continued by its mirror image, since a seam with another rail would look like a joint."""
        scene = pick(rng, self.rails)
        scene = with_joint(scene, rng) if rng.random() < (0.15 if len(scene.boxes) else 0.55) else scene
        for _ in range(pick(rng, (0, 0, 1, 1, 2))):
            scene = with_flaw(scene, rng)
        zoom = log_uniform(rng, 1, 2) if rng.random() < 0.3 else 1
        side = round(_SIDE_PX / zoom)
        ends = (scene.boxes[:, 1] < 12).any() or (scene.boxes[:, 3] > _SIDE_PX - 12).any()
        if not ends and rng.random() < 0.6:
            scene = scene.upside_down().above(scene).above(scene.upside_down())
        left = round((_SIDE_PX - side) * rng.uniform(0.25, 0.75))
        top = int(rng.integers(len(scene.pixels) - side + 1))
        return scene.window(left, top, side, side)._replace(one_rail=True)

    def close_up(self, rng: Generator) -> Scene:
        width, height = (round(_SIDE_PX * min(1, rng.uniform(0.5, 1.4))) for _ in range(2))
        left, top = (int(rng.integers(_SIDE_PX - side + 1)) for side in (width, height))
        return pick(rng, self.close_ups).window(left, top, width, height)


def _scene(photo: Photo) -> Scene:
    labels = photo.labels if photo.name.startswith((BEDS, RAILS)) else ()
    return Scene(photo.picture.pixels, rows(labels)).squared(_SIDE_PX)
