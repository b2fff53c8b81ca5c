"""The change network, on a line-side camera's own intruders and false alarms."""

import logging
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ...models.bundles import Bundle
from ...models.fixed.pairs import CELL_PX, pair
from ...models.fixed.predictor import NETWORK
from ...models.fixed.registration import register
from ...models.fixed.views import LONG_SIDE_PX, View
from ...models.pixels import shrunk
from ...schemas.bundles import ChangeSpec
from ...schemas.pictures import Pixels
from ...simulator.chance import pick
from ..fixed import fitting
from ..fixed.recipe import furnished
from ..fixed.samples import CROP_PX, change_samples
from ..labels.report import printable
from ..labels.sets import Labelled
from ..lessons import Lesson
from ..samples import Samples, stacked
from .study import Study, mixed

_OWN_SHARE = 0.3
_MOST_GROUNDS = 40
_CORE = 0.4
"""The middle share of a box's sides that its thing surely covers. The rest of the box counts neither way."""
log = logging.getLogger(__name__)


class _Pair(NamedTuple):
    planes: Pixels
    covered: Pixels
    known: NDArray[np.bool_]
    places_yx: NDArray[np.intp]
    """The cells that are worth looking at."""


def change(study: Study) -> Lesson | None:
    spec = Bundle.open(study.folders["fixed"]).spec(NETWORK, ChangeSpec, "fixed cameras")
    pairs, grounds = list[_Pair](), list[Pixels]()
    for picture, pixels in study.read(study.with_places, LONG_SIDE_PX**2):
        empty = replace(picture, path=picture.reference).pixels() if picture.reference else None
        if empty is None or (own := _pair(picture, View(empty), View(pixels))) is None:
            log.warning(
                "%s", printable(f"{picture.path} is left out: it has no reference picture of its view.")
            )
        elif len(own.places_yx):
            pairs.append(own)
            grounds += [shrunk(empty, 720)] * (len(grounds) < _MOST_GROUNDS)
    if not pairs:
        return None
    materials = furnished([(grounds, 2)], ())

    def own_samples(count: int, rng: Generator) -> Samples:
        return stacked([_crop(pick(rng, pairs), rng) for _ in range(count)])

    def simulated(count: int, rng: Generator) -> Samples:
        planes, covered = change_samples(materials, count, rng)
        return planes, covered, np.ones_like(covered, bool)

    return fitting.lesson(spec, mixed(own_samples, simulated, _OWN_SHARE))


def _pair(picture: Labelled, reference: View, frame: View) -> _Pair | None:
    if (motion := register(reference, frame)) is None:
        return None
    planes = pair(reference, frame, motion)
    planes = np.pad(planes, [(0, max(0, CROP_PX - side)) for side in planes.shape[:2]] + [(0, 0)], "reflect")
    scale = np.tile(np.divide(frame.size_wh, picture.size_wh) / CELL_PX, 2)

    def cells(boxes: list[tuple[float, ...]], share: float = 1) -> NDArray[np.bool_]:
        mask = np.zeros([side // CELL_PX for side in planes.shape[:2]], np.uint8)
        for low, high in (np.reshape(boxes, (-1, 4)) * scale).reshape(-1, 2, 2):
            inset = (high - low) * (1 - share) / 2
            first, last = np.array([low + inset, high - inset], np.int32).tolist()
            cv2.rectangle(mask, first, last, (1,), cv2.FILLED)
        return mask > 0

    things, harmless = cells([each.box for each in picture.shapes], 1.2), cells(list(picture.harmless))
    covered = cells([each.box for each in picture.shapes if not each.difficult], _CORE)
    ground = cells([] if picture.partial else [(0, 0, *picture.size_wh)])
    known = covered | ((harmless | ground) & ~things)
    marked = known & (covered | harmless)
    return _Pair(planes, np.uint8(255) * covered, known, np.argwhere(marked if marked.any() else known))


def _crop(own: _Pair, rng: Generator) -> tuple[np.ndarray, ...]:
    side = CROP_PX // CELL_PX
    y, x = np.clip(
        rng.choice(own.places_yx) - rng.integers(2, side - 2, 2), 0, np.subtract(own.known.shape, side)
    )
    cells = np.s_[y : y + side, x : x + side]
    return own.planes[y * CELL_PX :, x * CELL_PX :][:CROP_PX, :CROP_PX], own.covered[cells], own.known[cells]
