"""The real pictures that samples are made of."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from ...models.pixels import shrunk
from ...schemas.pictures import BoxXyxy, Pixels
from ...schemas.rails import ObstacleKind, PointXy
from ...simulator.chance import log_uniform, pick
from ...simulator.obstacles.sprites import Sprite
from ..rails.labels import read_picture
from . import recipe
from .frames import Frame, Survey, drawn_frames
from .views import SIZE_WH, View, real_labels, view

_HARVESTED: dict[ObstacleKind, float] = {"person": 1.72, "vehicle": 1.7}
"""Their heights in metres."""
_DRAWN_FRAMES, _DRAWN_WEIGHT = 48, 1.3
_BALLAST = "fasteners-wide/images/*.jpg"


class Materials:
    def __init__(
        self,
        cameras: Sequence[tuple[Sequence[Frame], float]],
        cutouts: Sequence[Sprite],
        harvested: Sequence[Sprite],
        ballast: Sequence[Pixels],
    ) -> None:
        """Cameras are drawn by weight, so that one with many frames does not crowd out the others."""
        self.cutouts, self._ballast = cutouts, ballast
        self.harvested: Mapping[ObstacleKind, Sequence[Sprite]] = {
            kind: [sprite for sprite in harvested if sprite.kind == kind] for kind in _HARVESTED
        }
        self._labels = {frame.name: real_labels(frame) for frames, _ in cameras for frame in frames}
        self._frames = [frame for frames, _ in cameras for frame in frames]
        weights = np.array([weight / len(frames) for frames, weight in cameras for _ in frames])
        self._weights, self._on_track = weights, weights * [bool(frame.track) for frame in self._frames]
        self._things = [(f, each.box) for f in self._frames for each in self._labels[f.name] if each.kind]
        self._things += 2 * [
            each for each in self._things if len(each[0].pixels) > 700
        ]  # Sharp ones are rare.
        self._decoys = [(frame, box) for frame in self._frames for box in frame.notes.decoys]

    @classmethod
    def read(cls, data: Path, work: Path, survey: Survey) -> "Materials":
        cameras = [
            (recipe.frames(data, name, "train", survey), weight)
            for name, (_, weight) in recipe.CAMERAS.items()
        ]
        cameras.append((drawn_frames(_DRAWN_FRAMES), _DRAWN_WEIGHT))
        ballast = [shrunk(read_picture(path), 256) for path in sorted(data.glob(_BALLAST))]
        harvested = [
            recipe.read_sprite(path, kind, height_m)
            for kind, height_m in _HARVESTED.items()
            for path in sorted(work.glob(f"train/{kind}-*.webp"))
        ]
        return cls(cameras, list(recipe.cutouts(data, "train").values()), harvested, ballast)

    def _view(self, frame: Frame, centre_xy: PointXy, zoom: float, rng: Generator) -> View:
        return view(frame, self._labels[frame.name], centre_xy, zoom, rng)

    def track(self, rng: Generator) -> View:
        frame = pick(rng, self._frames, self._on_track.tolist())
        assert frame.track
        zoom = log_uniform(rng, *pick(rng, ((0.7, 1.5), (0.35, 0.7), (0.13, 0.35)), (6, 3, 1.3)))
        zoom *= (1080 / len(frame.pixels)) ** 0.6
        row = frame.track.horizon_row + pick(rng, (rng.uniform(0, 70), rng.uniform(70, 330)), (2, 1)) / zoom
        x = float(frame.track.centre_px(max(row, frame.track.rows[0]))) + rng.normal(0, 40) / zoom
        return self._view(frame, (x, row), zoom, rng)

    def anywhere(self, rng: Generator, rows: tuple[float, float] = (0.3, 0.9)) -> View:
        frame = pick(rng, self._frames, self._weights.tolist())
        height, width = frame.pixels.shape[:2]
        zoom = log_uniform(rng, 0.25, 1.3) * (1080 / height) ** 0.8
        return self._view(frame, (rng.uniform(0, width), rng.uniform(*rows) * height), zoom, rng)

    def thing(self, rng: Generator) -> View:
        """Round a real person or vehicle."""
        return self._round(self._things, rng)

    def decoy(self, rng: Generator) -> View:
        return self._round(self._decoys, rng)

    def _round(self, places: Sequence[tuple[Frame, BoxXyxy]], rng: Generator) -> View:
        if not places:
            return self.track(rng)
        frame, (x1, y1, x2, y2) = pick(rng, places)
        zoom = np.clip(log_uniform(rng, 22, 100) / max(x2 - x1, y2 - y1), 150 / len(frame.pixels), 1.9)
        x, y = rng.uniform(-0.33, 0.33, 2) * SIZE_WH / zoom
        return self._view(frame, ((x1 + x2) / 2 + x, (y1 + y2) / 2 + y), zoom, rng)

    def texture(self, rng: Generator) -> Pixels:
        if self.cutouts and rng.random() < 0.35:
            source = pick(rng, self.cutouts).bgra
        elif self._ballast and rng.random() < 0.2:
            source = pick(rng, self._ballast)
        else:
            source = pick(rng, pick(rng, self._frames, self._weights.tolist()).levels)
        side = max(1, min(int(log_uniform(rng, 16, 120)), *(np.array(source.shape[:2]) * 2 // 3)))
        top, left = (int(rng.integers(length - side + 1)) for length in source.shape[:2])
        return np.ascontiguousarray(source[top : top + side, left : left + side, :3])
