"""Landmarks: recall and precision, over all and for each kind."""

from typing import ClassVar

from ...models.detectors import load
from ...schemas.pictures import Picture
from ..labels.names import CLASSES
from .examiner import Examiner, Setting
from .marking import NOTHING, Marks, recognition

_KINDS = CLASSES["landmarks"]


class Landmarks(Examiner):
    BUNDLES = ("landmarks",)
    GREY = True
    MEASURES: ClassVar = recognition("landmarks") | {
        key: measure
        for kind in _KINDS
        for key, measure in recognition(kind, f"{kind}_", "clear").items()
        if not key.endswith("f1")
    }

    def __init__(self, setting: Setting) -> None:
        self._detector = load("landmarks", setting.folders)

    def mark(self, picture: Picture, marks: Marks) -> None:
        landmarks = self._detector.look(picture).landmarks
        for kind in _KINDS:
            finds, shapes = [each for each in landmarks if each.label == kind], marks.shapes([kind])
            outcome = marks.found_or_not(kind, finds, shapes, kind.replace("_", " "))
            right = len(outcome.pairs)
            marks.recognised("landmarks", right, len(shapes), right + len(outcome.false))
        outcome = marks.matched(landmarks, marks.shapes(_KINDS))
        marks.book.confusion.update(
            [(shape.label, each.label if each else NOTHING) for each, shape in outcome.labels]
            + [(NOTHING, each.label) for each in outcome.false]
        )
