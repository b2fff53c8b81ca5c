"""The rail network, on a camera's own frames."""

import functools
import logging
import math
from dataclasses import replace

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from ...models.rails.grid import fitted
from ...models.rails.predictor import NETWORK
from ...schemas.bundles import GridSpec
from ...schemas.pictures import Picture
from ...schemas.rails import RailLines
from ...simulator.chance import pick
from ..labels.names import LEFT, RIGHT
from ..labels.report import printable
from ..labels.sets import Labelled
from ..lessons import STEM, Lesson
from ..rails import fitting
from ..rails.dice import Dice
from ..rails.light import relit
from ..rails.samples import Materials, scene_samples
from ..rails.scenes import SIZE_WH, Scene, scene
from ..rails.views import Mounting, warped
from ..samples import Samples, stacked
from .study import Study, mixed

_AS_TAKEN_SHARE = 0.6
"""The other samples are the usual mix: simulated track, and the own frames from other mountings."""
log = logging.getLogger(__name__)


def grid(study: Study) -> Lesson | None:
    spec, scenes, sizes_wh = study.spec("rails", NETWORK, GridSpec), list[Scene](), list[tuple[int, int]]()
    for picture, pixels in study.read(study.with_places, math.prod(SIZE_WH)):
        if (lines := _lines(picture)) is None:
            log.warning(
                "%s", printable(f"{picture.path} is left out: training needs both rails, or neither.")
            )
        else:
            scenes.append(scene(pixels, lines))
            sizes_wh.append(fitted(Picture.full(pixels), spec.area_px, spec.stretch).shape[1::-1])
    if not scenes:
        return None
    materials = Materials([(scenes, 1)], layouts=())

    def as_taken(count: int, rng: Generator) -> Samples:
        return *stacked([pick(rng, scenes) for _ in range(count)]), np.ones(count, bool)

    def usual(count: int, rng: Generator) -> Samples:
        return *scene_samples(materials, count, rng), np.zeros(count, bool)

    lesson = fitting.lesson(spec, mixed(as_taken, usual, _AS_TAKEN_SHARE))
    return replace(lesson, vary=functools.partial(_views, sizes_wh, fitting.scale_of(spec)), early=STEM)


def _lines(picture: Labelled) -> RailLines | None:
    if not picture.shapes and not picture.partial:
        return RailLines()
    rails = {shape.label: shape.points for shape in picture.shapes if not shape.difficult}
    return RailLines(left=rails[LEFT], right=rails[RIGHT]) if {LEFT, RIGHT} <= rails.keys() else None


def _views(sizes_wh: list[tuple[int, int]], scale: float, batch: list[Tensor]) -> list[Tensor]:
    """At a size at which the model will see the user's frames."""
    *scenes, held = batch
    dice, held = Dice(len(held), held.device), held[:, None, None]
    size_wh = sizes_wh[int(torch.randint(len(sizes_wh), ()))]
    mounting = Mounting(scenes[2], size_wh, dice, scale)
    mounting.hold(held, size_wh, dice)
    pictures, *labels = warped(scenes, size_wh, dice, mounting)
    share = torch.where(held, dice.uniform(-0.3, 0.6).clamp(min=0), 1)[:, None]
    return [pictures.lerp(relit(pictures, dice), share).permute(0, 2, 3, 1), *labels]
