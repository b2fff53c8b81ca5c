"""The obstacle finder and its checker, on a line's own intruders and false alarms."""

import functools

import numpy as np
from numpy.random import Generator

from ...models.bundles import Bundle
from ...models.obstacles.predictor import ObstaclePredictor
from ...models.rails.predictor import RailPredictor
from ...schemas.bundles import BoxSpec
from ...schemas.pictures import Picture
from ...schemas.rails import Obstacle
from ...simulator.chance import log_uniform, pick
from ...track.corridor import Corridor
from ..landmarks.scenes import Scene
from ..lessons import Lesson
from ..obstacles import fitting
from ..obstacles.frames import Frame, Notes, drawn_frames
from ..obstacles.materials import Materials
from ..obstacles.samples import samples
from ..obstacles.views import SIZE_WH
from ..samples import NOTHING, Samples, padded
from .boxes import Marker, around, subject, subjects
from .study import Study

_OWN_SHARE = 0.35
_DRAWN_FRAMES = 12
_DOUBTFUL = 0.8
"""A thing with this score counts neither way. So it is, where a frame is only the ground for drawn things."""


def finder(study: Study) -> Lesson | None:
    spec = study.spec("obstacles", "finder", BoxSpec)
    checker = Bundle.open(study.folders["obstacles"]).spec("checker", BoxSpec, "obstacles")
    earlier = ObstaclePredictor.load(folder=study.folders["obstacles"])
    rail_model, marker = (
        RailPredictor.load(folder=study.folders["rails"]),
        Marker(study.pictures, spec.classes),
    )
    scenes, grounds = list[tuple[Scene, bool]](), list[Frame]()
    for picture, pixels in study.read(study.with_places):
        (rails,) = rail_model.find([Picture.full(pixels)])
        scene = Scene(pixels, marker.rows(picture, earlier.candidates(pixels, Corridor.between(rails))))
        scenes += [(scene, picture.partial)] * (not picture.partial or len(subjects(scene)) > 0)
        if not picture.partial:
            things = [row[:4] for row in scene.boxes.tolist() if row[4] != NOTHING]
            given = tuple(Obstacle(box=box, kind="unknown", score=_DOUBTFUL) for box in things)
            grounds.append(Frame.of(str(len(grounds)), pixels, Notes(rails=rails), given))
    if not scenes:
        return None
    materials = Materials([(grounds, 2)] * bool(grounds) + [(drawn_frames(_DRAWN_FRAMES), 1)], (), (), ())
    draw = functools.partial(_samples, scenes, materials)
    return study.at_scales(spec, functools.partial(fitting.lesson, checker=checker, draw=draw))


def _samples(scenes: list[tuple[Scene, bool]], materials: Materials, count: int, rng: Generator) -> Samples:
    """Some show the user's labels, with nothing set in. They keep their drawn things, which others borrow."""
    pictures, rows, spots, *things = samples(materials, count, rng)
    for index in np.flatnonzero(rng.random(count) < _OWN_SHARE):
        scene, partial = pick(rng, scenes)
        box = subject(scene, partial, rng)
        zoom = min(log_uniform(rng, 22, 100) / max(box[2:] - box[:2]), 1.9)
        piece = around(scene, box, SIZE_WH, zoom, rng)
        pictures[index], rows[index], spots[index] = piece.pixels, padded(piece.boxes, rows.shape[1]), 0
    return pictures, rows, spots, *things
