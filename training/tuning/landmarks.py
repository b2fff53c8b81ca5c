"""The landmark finder, on a line's own track bed. The describer stays: labels do not say which is which."""

import functools
from dataclasses import replace

from numpy.random import Generator

from ...models.landmarks.predictor import LandmarkPredictor
from ...models.pixels import greyed
from ...models.tiles import tiles
from ...schemas.bundles import BoxSpec
from ...schemas.pictures import Picture
from ...simulator.chance import pick
from ..landmarks.fitting import finder_lesson
from ..landmarks.real import RealScenes
from ..landmarks.samples import CANVAS_PX
from ..landmarks.scenes import Scene
from ..lessons import STEM, Lesson
from .boxes import Marker, subjects
from .study import Study

_OWN_SHARE = 0.5


class _OwnScenes(RealScenes):
    def any(self, rng: Generator) -> Scene:
        return pick(rng, self.beds)


def finder(study: Study) -> Lesson | None:
    spec = study.spec("landmarks", "finder", BoxSpec)
    earlier, marker = (
        LandmarkPredictor.load(folder=study.folders["landmarks"]),
        Marker(study.pictures, spec.classes),
    )
    scenes: list[Scene] = []
    for picture, pixels in study.read(study.with_places, CANVAS_PX**2):
        grey = Picture.full(greyed(pixels))
        whole = Scene(grey.pixels, marker.rows(picture, earlier.finder.find(grey)))
        for tile in tiles(grey, aspect=1):
            scene = whole.window(round(tile.box[0]), round(tile.box[1]), *tile.picture.source_size_wh)
            scenes += [scene.squared(CANVAS_PX)] * (not picture.partial or len(subjects(scene)) > 0)
    if not scenes:
        return None
    lesson_of = functools.partial(finder_lesson, real=_OwnScenes(scenes, (), ()), real_share=_OWN_SHARE)
    return replace(study.at_scales(spec, lesson_of), early=STEM)
