"""What the finder and the describer learn from."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from ...models.landmarks.inputs import crops
from ...schemas.pictures import BoxXyxy, Pixels
from ...simulator.chance import log_uniform, pick
from ...simulator.trackbed.camera import Camera
from ...simulator.trackbed.landmarks import Mark
from ...simulator.trackbed.stretch import Stretch
from ..samples import Draw, stacked
from . import simulated
from .painting import with_object
from .real import RealScenes
from .recipe import DESCRIBER
from .scenes import Scene

CANVAS_PX, _MOST_BOXES, _RMS, _LOT = 320, 8, 42, 14
ALIKE = 4
"""A describer's sample is this many landmarks that look alike, each seen twice."""


def dealt(lots: Callable[[Generator], Iterator[tuple[object, ...]]]) -> Draw:
    """A draw from an endless supply, in which a simulated camera, slow to make, serves many samples."""
    return lambda count, rng: stacked(list(itertools.islice(lots(rng), count)))


def frames(real: RealScenes | None, real_share: float, rng: Generator) -> Iterator[Scene]:
    drawn = (scene for _ in itertools.count() for scene in simulated.scenes(_LOT, rng))
    while True:
        yield real.any(rng) if real and rng.random() < real_share else next(drawn)


def half_frames(
    real: RealScenes | None, real_share: float, rng: Generator
) -> Iterator[tuple[Pixels, np.ndarray]]:
    """The half of each frame that is worth learning from, with its boxes. Two make a picture for the finder.

    They are all equally bright, since they will be levelled together.
    """
    half = CANVAS_PX // 2
    for frame in frames(real, real_share, rng):
        scene, middle = frame.squared(CANVAS_PX), rng.uniform(0, CANVAS_PX)
        if scene.one_rail:
            scene, middle = scene.transposed(), half + rng.uniform(-20, 20)
        elif len(scene.boxes) and rng.random() < 0.8:
            middle = scene.boxes[rng.integers(len(scene.boxes)), 1:4:2].mean() + rng.uniform(-50, 50)
        gain = _RMS / max(1, cv2.norm(scene.pixels) / CANVAS_PX)
        scene = scene.window(0, int(np.clip(middle - half / 2, 0, half)), CANVAS_PX, half)
        boxes = np.tile(np.array([0, 0, 0, 0, -1], np.float32), (_MOST_BOXES, 1))
        boxes[: len(scene.boxes)] = scene.boxes[:_MOST_BOXES]
        yield scene.repainted(scene.pixels * np.float32(gain)).pixels, boxes


def look_alikes(real: RealScenes | None, rng: Generator) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Crops as (ALIKE, 2, rows, columns, 2), and a number that names each landmark."""
    drawn = (pair for _ in itertools.count() for pair in _simulated_pairs(_LOT // 2, rng))
    while True:
        pairs = _real_pairs(real, rng) if real and rng.random() < 0.4 else itertools.islice(drawn, ALIKE)
        names, views = stacked(list(pairs))
        yield views, names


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


def _real_pairs(real: RealScenes, rng: Generator) -> Iterator[tuple[int, list[Pixels]]]:
    """There is one picture of each real landmark, so its two views differ only in what is done to it."""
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
