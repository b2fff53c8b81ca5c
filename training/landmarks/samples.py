"""What the finder and the describer learn from."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ...models.landmarks.inputs import crops
from ...schemas.pictures import BoxXyxy, Pixels
from ...simulator.chance import log_uniform, pick
from ...simulator.trackbed.camera import Camera
from ...simulator.trackbed.landmarks import Mark
from ...simulator.trackbed.stretch import Stretch
from ..samples import Samples, stacked
from . import simulated
from .painting import with_object
from .real import RealScenes
from .recipe import DESCRIBER
from .scenes import Scene

CANVAS_PX, _MOST_BOXES = 320, 10
ALIKE = 4
"""A describer's sample is this many landmarks that look alike, each seen twice."""


def finder_samples(real: RealScenes | None, real_share: float, count: int, rng: Generator) -> Samples:
    if real and rng.random() < real_share:
        scenes = (real.any(rng) for _ in range(count))
    else:
        scenes = simulated.scenes(count, rng)
    return stacked([_padded(scene.squared(CANVAS_PX)) for scene in scenes])


def _padded(scene: Scene) -> tuple[Pixels, np.ndarray]:
    boxes = np.tile(np.float32([0, 0, 0, 0, -1]), (_MOST_BOXES, 1))
    boxes[: len(scene.boxes)] = scene.boxes[:_MOST_BOXES]
    return scene.pixels, boxes


def describer_samples(real: RealScenes | None, count: int, rng: Generator) -> Samples:
    """Crops as (count, ALIKE, 2, rows, columns, 2), and a number that names each landmark."""
    pairs = _real_pairs(real, count, rng) if real and rng.random() < 0.35 else _simulated_pairs(count, rng)
    names, views = stacked(list(pairs))
    return views.reshape(count, ALIKE, *views.shape[1:]), names.reshape(count, ALIKE)


def _simulated_pairs(count: int, rng: Generator) -> Iterator[tuple[int, list[Pixels]]]:
    """Half of the landmarks lie in other ballast on the second pass, as after tamping."""
    marks: list[Mark] = []
    moved: list[Mark] = []
    for _ in range(count):
        label, design = simulated.any_label(rng), pick(rng, (simulated.seed(rng), None), (3, 1))
        shift = int(label != "joint" and rng.random() < 0.5) * count * ALIKE * simulated.APART_M
        for _ in range(ALIKE):
            marks.append(Mark(label, len(marks) * simulated.APART_M, simulated.seed(rng), design))
            moved.append(replace(marks[-1], along_m=marks[-1].along_m + shift))
    line, view = simulated.seed(rng), simulated.bed_view(rng)
    views = view, view if rng.random() < 0.7 else simulated.bed_view(rng)
    first, second = (
        dict(_pass(simulated.camera(Stretch(line, marks=laid), view, rng), rng))
        for laid, view in zip((marks, moved), views, strict=True)
    )
    for mark in marks:
        yield mark.seed, [first[mark.seed], second[mark.seed]]


def _pass(camera: Camera, rng: Generator) -> Iterator[tuple[int, Pixels]]:
    room_m = camera.view.along_px * camera.view.m_per_px / 2 - 0.17
    for mark in camera.stretch.landmarks(-np.inf, np.inf):
        shot = camera.shoot(mark.along_m + rng.uniform(-room_m, room_m))
        box = next(seen.box for seen in shot.landmarks if seen.mark == mark)
        yield mark.seed, _crops(shot.pixels, box, rng)


def _real_pairs(real: RealScenes, count: int, rng: Generator) -> Iterator[tuple[int, list[Pixels]]]:
    """There is one picture of each real landmark, so its two views differ only in what is done to it."""
    for _ in range(count):
        source = pick(rng, (real.beds, real.rails, real.close_ups), (2, 1, 1))
        for _ in range(ALIKE):
            scene = pick(rng, source)
            if source is real.beds and rng.random() < 0.5:
                scene = with_object(Scene(scene.pixels, scene.boxes[:0]), rng)
                name, box = simulated.seed(rng), tuple(scene.boxes[0, :4])
            elif len(scene.boxes):
                box = tuple(scene.boxes[rng.integers(len(scene.boxes)), :4])
                name = hash(box)
            else:
                size = [len(scene.pixels) * log_uniform(rng, 0.1, 0.5) for _ in range(2)]
                corner = rng.uniform(0.15, 0.85, 2) * np.subtract(len(scene.pixels), size)
                name, box = simulated.seed(rng), (*corner, *(corner + size))
            yield name, [_crops(*_elsewhere(scene, box, rng), rng) for _ in range(2)]


def _elsewhere(scene: Scene, box: BoxXyxy, rng: Generator) -> tuple[Pixels, BoxXyxy]:
    """In a frame that begins and ends at other rows."""
    length = len(scene.pixels)
    top, bottom = max(0, int(rng.uniform(-length, box[1]))), int(rng.uniform(box[3], 2 * length)) + 1
    return scene.pixels[top:bottom], (box[0], box[1] - top, box[2], box[3] - top)


def _crops(pixels: Pixels, box: BoxXyxy, rng: Generator) -> Pixels:
    """With the box as wrong as the finder or a person may draw it."""
    picture, size = np.tile(pixels.shape[1::-1], 2), np.tile(np.subtract(box[2:], box[:2]), 2)
    error = rng.normal(0, log_uniform(rng, 0.4, 1.8), 4) * (0.025 * size + 0.0025 * picture)
    x1, y1, x2, y2 = np.clip(box + np.clip(error, -0.3 * size, 0.3 * size), 0, picture).tolist()
    return crops(pixels, (x1, y1, x2, y2), DESCRIBER.size_px)
