"""Simulated stretches that are thick with landmarks, and the cameras that pass over them."""

from collections.abc import Iterator, Sequence

from numpy.random import Generator

from ...simulator.chance import log_uniform, pick
from ...simulator.trackbed.camera import Camera, Shot
from ...simulator.trackbed.landmarks import LABELS, Mark
from ...simulator.trackbed.light import Light
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Stretch
from ...simulator.trackbed.views import SQUARE_BED, WHOLE_BED, View
from .painting import with_object
from .scenes import Scene, rows

APART_M = 3.0
_THINNEST = 1 / 70
"""Of the picture's length. A thinner box, such as a joint's from far above, need not be found."""
_HARDER = {"joint": 3, "cable": 1.6, "junction_box": 1.3}


def seed(rng: Generator) -> int:
    return int(rng.integers(DEVELOPMENT_SEEDS))


def any_label(rng: Generator) -> str:
    return pick(rng, LABELS, [_HARDER.get(label, 1) for label in LABELS])


def camera(stretch: Stretch, view: View, rng: Generator) -> Camera:
    return Camera(stretch, view, Light.random(seed(rng), tunnel=rng.random() < 0.4))


def bed_view(rng: Generator) -> View:
    across_m, along_m, m_per_px = rng.uniform(2, 3.1), log_uniform(rng, 1, 2.4), rng.uniform(0.0035, 0.006)
    other = View(across_px=round(across_m / m_per_px), along_px=round(along_m / m_per_px), m_per_px=m_per_px)
    return pick(rng, (WHOLE_BED, SQUARE_BED, other), (0.6, 0.1, 0.3))


def scenes(count: int, rng: Generator) -> Iterator[Scene]:
    """All from one camera, which is slow to make."""
    close = rng.random() < 0.15
    view = View.of_rail("left", 320, 320, log_uniform(rng, 0.4, 1.1)) if close else bed_view(rng)
    labels = ["joint" if close and rng.random() < 0.7 else any_label(rng) for _ in range(count)]
    marks = _spaced(labels, pick(rng, (1.3, 1.9, APART_M)), rng)
    stretch = Stretch(seed(rng), marks=marks, defect_rate=pick(rng, (0, 0.1)), clutter=rng.uniform(0.5, 2))
    passing = camera(stretch, view, rng)
    for mark in stretch.landmarks(-APART_M, APART_M * count):
        scene = _scene(passing.shoot(mark.along_m + rng.uniform(-0.62, 0.62) * view.along_px * view.m_per_px))
        scene = with_object(scene, rng) if not close and rng.random() < 0.12 else scene
        yield scene._replace(one_rail=close and rng.random() < 0.6)


def _spaced(labels: Sequence[str], apart_m: float, rng: Generator) -> list[Mark]:
    return [Mark(label, apart_m * index, seed(rng)) for index, label in enumerate(labels)]


def _scene(shot: Shot) -> Scene:
    """A landmark of which the picture's end leaves a sliver need not be found either."""
    length = len(shot.pixels)
    return Scene(
        shot.pixels,
        rows(
            (seen.box, seen.mark.label, (seen.box[3] - seen.box[1]) / length < _THINNEST * (1 + 3 * seen.cut))
            for seen in shot.landmarks
        ),
    )
