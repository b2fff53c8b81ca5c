"""Fastener states, with defects as positive."""

from collections.abc import Sequence
from typing import ClassVar, get_args

import cv2
import numpy as np

from ...models.fasteners.predictor import FastenerPredictor
from ...models.fasteners.states import StateJudge
from ...models.fasteners.texture import BACKGROUND, CLIP, RAIL_EDGE
from ...models.parts.finder import PartFinder
from ...schemas.pictures import BoxXyxy, Picture, Pixels
from ...schemas.trackbed import Fastener, FastenerState
from ..labels.sets import Shape
from .examiner import Examiner, Setting
from .figures import Measure, Share
from .marking import GRAVE, NOTHING, SERIOUS, SLIGHT, Marks, wrong_alarms
from .matching import is_on
from .surfaces import KEYS, SEGMENTATION, surface_counts

STATES: tuple[str, ...] = get_args(FastenerState)
DEFECTS = ("missing", "broken", "displaced")
_WITH_A_CLIP = ("normal", "broken", "displaced")
_AT_A_SEAT = 0.25


class Fasteners(Examiner):
    BUNDLES = ("fasteners", "parts")
    GREY = True
    MEASURES: ClassVar = {
        "recall": Share("Seats found", ("seats found", "seats")),
        "accuracy": Share("Found, and rightly called sound or defective", ("verdict right", "visible")),
        "state_accuracy": Share("Found with the exact state", ("state right", "seats")),
        "miss_rate": Share(
            "Defects missed", ("defects missed", "defects labelled"), "any", lower_is_better=True
        ),
        "passed_rate": Share(
            "Defects called normal", ("defects passed", "defects labelled"), lower_is_better=True
        ),
        "false_alarm_rate": Share(
            "Sound fasteners called defective", ("sound called defective", "sound"), lower_is_better=True
        ),
        "precision": Share("Reported defects that are real", ("defects right", "defects reported")),
        "strays": Measure("Defects reported where no seat is labelled", ("strays",), "none"),
        "wrong_alarms": wrong_alarms("defects missed", "sound called defective", "strays"),
        "review_rate": Share("Found seats marked for review", ("reviews", "seats found"), "none", True),
        "accuracy_given_box": Share("State right, given the labelled box", ("right given box", "seats")),
        **SEGMENTATION,
    }

    def __init__(self, setting: Setting) -> None:
        finder = PartFinder.load(folder=setting.folders["parts"])
        self._predictor = FastenerPredictor(finder, StateJudge.load(folder=setting.folders["fasteners"]))

    def mark(self, picture: Picture, marks: Marks) -> None:
        (search,) = self._predictor.find([picture])
        mark_fasteners(search.fasteners, marks)
        if shapes := marks.shapes(STATES):
            called = states_of(self._predictor.judge, picture.pixels, [shape.box for shape in shapes])
            marks.count({"right given box": sum(a.label == b for a, b in zip(shapes, called, strict=True))})
            self._mark_surfaces(picture.pixels, marks)

    def _mark_surfaces(self, pixels: Pixels, marks: Marks) -> None:
        # Four corners are a box that was saved as a polygon.
        clips = [
            each for each in marks.shapes(_WITH_A_CLIP) if each.kind == "polygon" and len(each.points) > 4
        ]
        if not clips:
            return
        rails = [each for each in marks.shapes(["rail"]) if each.kind == "polygon"]
        mask = np.zeros(pixels.shape[:2], np.uint8)
        for surface, shapes in ((RAIL_EDGE, rails), (CLIP, clips)):
            for shape in shapes:
                cv2.fillPoly(mask, [np.rint(shape.points).astype(np.int32)], (surface,))
        counts = surface_counts(self._predictor.judge, pixels, mask, [shape.box for shape in clips])
        if not rails:
            counts[:, BACKGROUND] += counts[:, RAIL_EDGE]
            counts[:, RAIL_EDGE] = 0
        marks.count(dict(zip(KEYS, counts.ravel().tolist(), strict=True)))


def states_of(judge: StateJudge, pixels: Pixels, boxes: Sequence[BoxXyxy]) -> list[str]:
    """With no finder, so each box is taken to be a seat."""
    return [judge.spec.classes[margins[:-1].argmax()] for margins in judge.margins(pixels, boxes)]


def is_stray(fastener: Fastener, seats: Sequence[BoxXyxy]) -> bool:
    """A box that is merely too far out to match has cost its seat already."""
    return fastener.state in DEFECTS and not is_on(fastener.box, seats, _AT_A_SEAT)


def mark_fasteners(fasteners: Sequence[Fastener], marks: Marks) -> None:
    # One defect speaks for a class folder's picture.
    fasteners = sorted(fasteners, key=lambda each: bool(marks.picture.label) and each.state not in DEFECTS)
    shapes = marks.shapes(STATES)
    outcome = marks.matched(fasteners, shapes, "seats")
    for fastener, shape in outcome.labels:
        _count_seat(fastener, shape, marks)
        defect = shape.label in DEFECTS
        if fastener is None:
            marks.missed(f"Seat not found ({shape.label})", GRAVE if defect else SLIGHT, shape, fasteners)
        elif fastener.state != shape.label:
            weight = SLIGHT if defect == (fastener.state in DEFECTS) else GRAVE if defect else SERIOUS
            weight += defect and fastener.state == "normal"
            marks.wrong(f"{shape.label.capitalize()} called {_words(fastener)}", weight, shape, fastener)
    for fastener in outcome.false:
        if is_stray(fastener, [shape.box for shape in shapes]):
            marks.book.confusion[NOTHING, fastener.state] += 1
            marks.book.ranked["defects"].append((fastener.score, False))
            marks.count({"strays": 1, "defects reported": 1})
            marks.wrong(f"No seat, called {_words(fastener)}", SERIOUS, None, fastener)


def _count_seat(fastener: Fastener | None, shape: Shape, marks: Marks) -> None:
    truth, called = shape.label, fastener.state if fastener else NOTHING
    defect, alarmed = truth in DEFECTS, called in DEFECTS
    marks.book.confusion[truth, called] += 1
    marks.count(
        {
            "seats": 1,
            "seats found": fastener is not None,
            "state right": truth == called,
            "visible": truth != "covered",
            "verdict right": alarmed if defect else truth == called == "normal",
            "sound": truth == "normal",
            "sound called defective": truth == "normal" and alarmed,
            "defects labelled": defect,
            "defects reported": alarmed,
            "defects right": defect and alarmed,
            "defects missed": defect and not alarmed,
            "defects passed": defect and called == "normal",
            "reviews": fastener is not None and fastener.review,
        }
    )
    if fastener:
        marks.book.chances.append((fastener.score, truth == called))
        marks.book.ranked["defects"] += [(fastener.score, defect)] * alarmed


def _words(fastener: Fastener) -> str:
    return f"{fastener.state} ({fastener.score:.0%}{', for review' * fastener.review})"
