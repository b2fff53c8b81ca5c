"""The finder of seats and rails, on a line's own track."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...models.boxes import Found
from ...models.parts.finder import PartFinder
from ...models.pixels import shrunk
from ...schemas.bundles import BoxSpec
from ...schemas.pictures import Picture
from ..labels.names import RAIL
from ..labels.sets import Labelled
from ..landmarks.scenes import Scene
from ..lessons import Lesson
from ..parts import fitting
from ..parts.mosaics import Mosaics, Shelf
from ..parts.pieces import Piece, bands, head_in
from ..trackbed.photos import Photo
from .boxes import Marker, subjects
from .study import Study

_SIMULATED_SHARE = 0.5
_NAMES = {"missing": "empty_seat"} | dict.fromkeys(("normal", "broken", "displaced", "loose_clip"), "clip")
_SEAT_PX, _LOOKS_PX = 52, (150, 400)
"""The finder looks at a picture so that its seats are about this large, within these sizes of picture."""
_GRAIN_PX = 32


def finder(study: Study) -> Lesson | None:
    spec, earlier = study.spec("parts", "parts", BoxSpec), PartFinder.load(folder=study.folders["parts"])
    marker, shelves = Marker(study.pictures, spec.classes, _NAMES), defaultdict[int, list[Piece]](list)
    has_rails = any(RAIL in picture.classes for picture in study.with_places)
    for picture, pixels in study.read(study.with_places, 2 * _LOOKS_PX[1] ** 2):
        (parts,) = earlier.find([Picture.full(pixels)])
        scene = Scene(pixels, marker.rows(picture, [Found(*seat[:3]) for seat in parts.seats]))
        side_px, rails = _shown_px(scene), _rails(picture) if has_rails else None
        for square in _squares(*picture.size_wh):
            if len(subjects(cut := scene.window(*square))) or not picture.partial:
                heads = None if rails is None else Scene(pixels, rails).window(*square).boxes
                shelves[side_px].append(_piece(picture, cut, heads, side_px))
    if not shelves:
        return None
    mosaics = Mosaics(
        [Shelf(its, len(its), (px * 3 // 4, px * 5 // 4)) for px, its in sorted(shelves.items())]
    )
    return fitting.lesson(spec, mosaics, _SIMULATED_SHARE)


def seat_finder(study: Study) -> Lesson | None:
    """For the fastener detector. Verdicts on the states of seats that were found tell the finder nothing."""
    teaches = any(picture.harmless or not picture.partial for picture in study.pictures)
    return finder(study) if teaches else None


def _shown_px(scene: Scene) -> int:
    """The size at which the finder will see the picture's shorter side."""
    short, long = sorted(scene.pixels.shape[:2])
    whole_px, rows = math.sqrt(short * min(long, 2 * short)), subjects(scene)
    seats = rows[rows[:, 4] >= 0] if (rows[:, 4] >= 0).any() else rows
    seat_px = np.median(np.sqrt((seats[:, 2:4] - seats[:, :2]).prod(1))) if len(seats) else 1
    look_px = np.clip(_SEAT_PX * whole_px / seat_px, *_LOOKS_PX)
    return _GRAIN_PX * round(float(look_px * short / whole_px / _GRAIN_PX))


def _squares(width: int, height: int) -> Iterator[tuple[int, int, int, int]]:
    """Mosaics show every photo square, so an oblong one is cut up."""
    short, long = sorted((width, height))
    count = math.ceil(long / short - 0.25)
    span = short if count > 1 else long
    for start in np.linspace(0, long - span, count).astype(int).tolist():
        yield (start, 0, span, short) if width > height else (0, start, short, span)


def _rails(picture: Labelled) -> NDArray[np.float64] | None:
    """None unless all of them are known, with their widths."""
    shapes = [shape for shape in picture.shapes if shape.label == RAIL]
    if picture.partial or any(shape.difficult or shape.kind == "polyline" for shape in shapes):
        return None
    return np.reshape([(*shape.box, 0) for shape in shapes], (-1, 5)).astype(float)


def _piece(picture: Labelled, cut: Scene, rails: NDArray[np.float64] | None, side_px: int) -> Piece:
    colour = shrunk(cut.pixels, side_px * 3 // 2).copy()
    photo = Photo(name=str(picture.path), scene=picture.scene, fold=0, colour=colour, labels=())
    size = (*cut.pixels.shape[1::-1] * 2, 1)
    heads = None if rails is None else [head_in(photo, tuple(row[:4])) for row in (rails / size).tolist()]
    return Piece(photo, cut.boxes / size, bands(heads))
