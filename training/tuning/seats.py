"""The network that judges a seat's state, on a line's own fasteners."""

import functools
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from ...models.fasteners.selection import LEAST_SCORE
from ...models.fasteners.states import NETWORK, NO_SEAT
from ...models.parts.finder import PartFinder
from ...schemas.bundles import SeatSpec
from ...schemas.pictures import BoxXyxy, Picture
from ..fasteners import fitting
from ..fasteners.real import RealSeats, ballast_of, seat_patch
from ..fasteners.recipe import SEAT
from ..fasteners.samples import windows
from ..fasteners.windows import Patch, clear_box
from ..labels.sets import Labelled
from ..lessons import Lesson
from ..trackbed.photos import Photo
from .boxes import overlaps
from .study import Study, mixed

_OWN_SHARE = 0.45
_CLEAR_TRIES, _CLEAR_WEIGHT = 3, 0.1


def seat(study: Study) -> Lesson | None:
    spec, finder = study.spec("fasteners", NETWORK, SeatSpec), PartFinder.load(folder=study.folders["parts"])
    scale, rng = spec.size_px // SEAT.size_px, np.random.default_rng(0)
    labelled, clear = list[Patch](), list[Patch]()
    for picture, pixels in study.read(study.pictures, 4 * (240 * scale) ** 2):
        photo = Photo(name="", scene=picture.scene, fold=0, colour=pixels, labels=())
        found = [each.box for each in finder.find([Picture.full(pixels)], LEAST_SCORE)[0].seats]
        labelled += [
            seat_patch(photo, *each, scale) for each in _seats(picture, found) if each[1] in spec.classes
        ]
        clear += [seat_patch(photo, box, NO_SEAT, scale) for box in _clear(picture, found, rng)]
    if not labelled + clear:
        return None
    # Defects are few, so a rare state is drawn more often.
    counts = Counter(patch.state for patch in labelled)
    chances = np.array([counts[patch.state] ** -0.5 for patch in labelled])
    chances = np.append(
        chances, np.full(len(clear), _CLEAR_WEIGHT * max(1, chances.sum()) / max(1, len(clear)))
    )
    real = RealSeats(patches=labelled + clear, chances=chances / chances.sum(), ballast=ballast_of(clear))
    own, simulated = (functools.partial(windows, real, real_share=share, scale=scale) for share in (1, 0))
    return fitting.lesson(spec, mixed(own, simulated, _OWN_SHARE))


def _seats(picture: Labelled, found: Sequence[BoxXyxy]) -> list[tuple[BoxXyxy, str]]:
    """Boxes and states. A class folder's crop is its own box, and has the finder's too, if that fills it."""
    if picture.label:
        whole = (0, 0, *picture.size_wh)
        boxed = [box for box in found[:1] if _side(box) > 0.3 * _side(whole)]
        return [(box, picture.label) for box in (whole, *boxed)]
    empty = (*picture.harmless, *(() if picture.partial or picture.shapes else found))
    seats = [(shape.box, shape.label) for shape in picture.shapes if not shape.difficult]
    return seats + [(box, NO_SEAT) for box in empty]


def _clear(picture: Labelled, found: Sequence[BoxXyxy], rng: Generator) -> Iterator[BoxXyxy]:
    """Boxes on plain ground. They keep off the finder's too: sets often label one seat of several."""
    seats = [shape.box for shape in picture.shapes if shape.label in SEAT.classes]
    side_px = 1.3 * _side(seats[0]) if seats else min(picture.size_wh) / 4
    for _ in range(0 if picture.partial else _CLEAR_TRIES):
        if (box := clear_box(picture.size_wh, side_px, seats, rng)) and not overlaps(box, found):
            yield box


def _side(box: BoxXyxy) -> float:
    return max(box[2] - box[0], box[3] - box[1])
