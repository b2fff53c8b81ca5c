"""The post finder and the reader, on a line's own signs."""

import functools
import logging
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ...models.pixels import shrunk
from ...models.posts.predictor import PostPredictor
from ...models.posts.reading import Window, encode
from ...schemas.bundles import BoxSpec, ReaderSpec
from ...schemas.pictures import BoxXyxy, Picture, Pixels
from ...simulator.chance import log_uniform, pick
from ...simulator.optics import Optics
from ...simulator.signs.lettering import Typeface, find_typefaces
from ..backgrounds import Backgrounds, drawn_frames
from ..inputs import FONTS
from ..labels.report import printable
from ..landmarks.scenes import Scene
from ..lessons import Lesson
from ..posts.fitting import finder_lesson, reader_lesson
from ..posts.samples import FINDER_SIDE_PX, Materials, finder_samples, reader_samples
from ..posts.survey import painted_out
from ..samples import NOTHING, Samples, padded, stacked
from .boxes import Marker, around, rescaled, subject, subjects
from .study import Study, mixed

_OWN_SHARE, _OWN_FACES_SHARE = 0.4, 0.25
_MOST_ROWS, _MOST_BACKGROUNDS, _DRAWN_FRAMES = 16, 40, 3
log = logging.getLogger(__name__)


class _Face(NamedTuple):
    pixels: Pixels
    """Its surroundings, at full resolution."""
    box: BoxXyxy
    text: str
    kind: int


def finder(study: Study) -> Lesson | None:
    spec, earlier = study.spec("posts", "finder", BoxSpec), PostPredictor.load(folder=study.folders["posts"])
    marker, scenes = Marker(study.pictures, spec.classes), list[tuple[Scene, bool]]()
    for picture, pixels in study.read(study.with_places, spec.long_side_px**2):
        scene = Scene(pixels, marker.rows(picture, earlier.finder.find([Picture.full(pixels)])[0]))
        if len(subjects(scene)) or not picture.partial:
            scenes.append((rescaled(scene, shrunk(pixels, spec.long_side_px)), picture.partial))
    if not scenes:
        return None
    materials = _materials([scene for scene, partial in scenes if not partial])

    def own(count: int, rng: Generator) -> Samples:
        return stacked([_piece(*pick(rng, scenes), rng) for _ in range(count)])

    def simulated(count: int, rng: Generator) -> Samples:
        pictures, rows = finder_samples(materials, spec, count, rng)
        return pictures, np.array([padded(each, _MOST_ROWS) for each in rows])

    return study.at_scales(spec, functools.partial(finder_lesson, draw=mixed(own, simulated, _OWN_SHARE)))


def _piece(scene: Scene, partial: bool, rng: Generator) -> tuple[Pixels, np.ndarray]:
    size_wh = FINDER_SIDE_PX, FINDER_SIDE_PX
    piece = around(scene, subject(scene, partial, rng), size_wh, log_uniform(rng, 0.75, 1.35), rng)
    return piece.pixels, padded(piece.boxes, _MOST_ROWS)


def reader(study: Study) -> Lesson | None:
    """From the faces whose text is given, and from what is known to be no sign."""
    spec, earlier = (
        study.spec("posts", "reader", ReaderSpec),
        PostPredictor.load(folder=study.folders["posts"]),
    )
    if not any(shape.text and not shape.difficult for each in study.pictures for shape in each.shapes):
        return None
    marker, faces, whole = Marker(study.pictures, spec.classes), list[_Face](), list[Scene]()
    for picture, pixels in study.read(study.with_places, 256**2):
        scene = Scene(pixels, marker.rows(picture, earlier.finder.find([Picture.full(pixels)])[0]))
        whole += [scene] * (not picture.partial and len(whole) < _MOST_BACKGROUNDS)
        faces += [
            _face(pixels, tuple(row[:4]), "", len(spec.classes)) for row in scene.boxes if row[4] == NOTHING
        ]
        for shape in picture.shapes:
            if shape.difficult or not (text := "".join((shape.text or "").split()).upper().replace(",", ".")):
                continue
            if len(text) <= spec.slots and set(text) <= set(spec.alphabet):
                faces.append(_face(pixels, shape.box, text, spec.classes.index(shape.label)))
            else:
                limits = f"{spec.slots} of the characters {spec.alphabet}"
                log.warning(
                    "%s", printable(f"{picture.path}: {text!r} is left out. A text has up to {limits}.")
                )
    if not any(face.text for face in faces):
        return None

    def own(count: int, rng: Generator) -> Samples:
        weights = [1 if face.text else 0.2 for face in faces]
        return stacked([_crop(pick(rng, faces, weights), spec, rng) for _ in range(count)])

    simulated = functools.partial(reader_samples, _materials(whole), spec)
    return reader_lesson(spec, mixed(own, simulated, _OWN_FACES_SHARE))


def _face(pixels: Pixels, box: BoxXyxy, text: str, kind: int) -> _Face:
    tight = Window.around(box)
    wide = Window(tight.left - tight.side // 4, tight.top - tight.side // 4, tight.side * 3 // 2)
    side_px = min(wide.side, 320)
    return _Face(wide.cut(pixels, side_px), tuple((wide.to_shares(box) * side_px).tolist()), text, kind)


def _crop(face: _Face, spec: ReaderSpec, rng: Generator) -> tuple[Pixels, list[int], int, np.ndarray]:
    """Round a box that is as far out as the finder's, and often through a poorer camera."""
    long_px = max(np.subtract(face.box[2:], face.box[:2]))
    window = Window.around(tuple(face.box + np.clip(rng.normal(0, 0.04, 4), -0.09, 0.09) * long_px))
    crop = window.cut(face.pixels, spec.size_px)
    crop = Optics.random(rng, night=False).record(crop, rng) if rng.random() < 0.5 else crop
    return crop, encode(face.text, spec), face.kind, window.to_shares(face.box).astype(np.float32)


def _materials(whole: Sequence[Scene]) -> Materials:
    """Simulated signs stand in the fully labelled pictures, once the real ones are painted out."""
    frames = [
        painted_out(scene.pixels, [tuple(row[:4]) for row in scene.boxes if row[4] != NOTHING])
        for scene in whole[:: 1 + len(whole) // _MOST_BACKGROUNDS]
    ]
    cameras = [(frames, 2)] * bool(frames) + [(drawn_frames(_DRAWN_FRAMES, np.random.default_rng(0)), 1)]
    return Materials(Backgrounds(cameras), [[each] for each in (Typeface(), *find_typefaces([FONTS]))])
