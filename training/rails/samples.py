"""The mix of scenes that the network learns from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ...schemas.rails import RailLines
from ...simulator.chance import log_uniform, pick
from ...simulator.optics import Optics
from ...simulator.permanent_way.cab_view import cab_view, random_mount, trackless_view
from ...simulator.permanent_way.cover import Cover
from ...simulator.permanent_way.layouts import Layout, random_layout
from ..samples import Samples, stacked
from .scenes import SIZE_WH, Scene, scene

_SIMULATED_SHARE = 0.42
_TRACKLESS_SHARE = 0.06


@dataclass(frozen=True)
class Materials:
    real: Sequence[tuple[Sequence[Scene], float]]
    """Sets of frames, each with its weight, so that a camera with many does not crowd out the others."""
    layouts: Sequence[Layout]

    @cached_property
    def skylines(self) -> list[Pixels]:
        """What the real frames show above the horizon."""
        return [
            each.pixels[: max(64, int(each.perspective[1]))]
            for scenes, _ in self.real
            for each in scenes[:: 1 + len(scenes) // 40]
        ]


def scene_samples(materials: Materials, count: int, rng: Generator) -> Samples:
    return stacked([_sample(materials, rng) for _ in range(count)])


def _sample(materials: Materials, rng: Generator) -> Scene:
    lot = rng.random()
    if lot < _TRACKLESS_SHARE:
        return scene(_trackless(materials, rng), RailLines())
    simulated = lot < _TRACKLESS_SHARE + _SIMULATED_SHARE
    if simulated:
        layout = random_layout(rng, materials.layouts)
        drawn = scene(*cab_view(layout, random_mount(rng), rng, materials.skylines), whole=True)
    else:
        drawn = pick(rng, pick(rng, *zip(*materials.real, strict=True)))
    cover = Cover(drawn.pixels.copy(), drawn.rails, float(drawn.perspective[1]))
    if rng.random() < 0.18:
        cover.deck(rng)
    for _ in range(pick(rng, (0, 1, 2, 4), (13, 4, 2, 1))):
        cover.obstacle(pick(rng, materials.skylines), rng)
    if rng.random() < 0.12:
        cover.windscreen(rng)
    pixels = cover.pixels
    if rng.random() < 0.12:  # A camera with few pixels.
        scale = rng.uniform(0.4, 0.7)
        pixels = np.asarray(cv2.resize(cv2.resize(pixels, None, fx=scale, fy=scale), SIZE_WH), np.uint8)
    if rng.random() < (0.5 if simulated else 0.15):
        pixels = Optics.random(rng, night=False, scale=pick(rng, (0.5, 1))).record(pixels, rng)
    return drawn._replace(pixels=pixels)


def _trackless(materials: Materials, rng: Generator) -> Pixels:
    kind = pick(rng, ("drawn", "skyline", "blank"), (4, 5, 1))
    if kind == "drawn":
        return trackless_view(random_layout(rng), random_mount(rng), rng, materials.skylines)
    if kind == "blank":
        return np.full((SIZE_WH[1], SIZE_WH[0], 3), log_uniform(rng, 1, 255), np.uint8)
    # Upside down, overhead wires converge as rails do.
    skyline = pick(rng, materials.skylines)[:: pick(rng, (1, -1))]
    width = int(skyline.shape[1] * rng.uniform(0.4, 1))
    left = rng.integers(skyline.shape[1] - width + 1)
    return np.ascontiguousarray(skyline[:, left : left + width])
