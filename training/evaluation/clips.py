"""Clips and rails recognised, and whether each clip is rightly called engaged."""

from collections.abc import Sequence
from typing import ClassVar

from ...models.boxes import Found
from ...models.detectors import load
from ...schemas.pictures import Picture
from ...schemas.trackbed import ClipSearch
from ..labels.sets import Shape
from .examiner import Examiner, Setting
from .figures import Share
from .marking import GRAVE, NOTHING, SERIOUS, Marks, recognition, wrong_alarms

LOOSE = "loose_clip"
_STATES = {True: "engaged", False: "not engaged", None: "no rail to judge by"}


class Clips(Examiner):
    BUNDLES = ("parts",)
    GREY = True
    MEASURES: ClassVar = {
        **recognition("clips"),
        **recognition("rails", "rail_"),
        "accuracy": Share("State right, where clip and rail are found", ("state right", "judged")),
        "miss_rate": Share("Loose clips missed", ("loose missed", "loose"), "any", lower_is_better=True),
        "false_alarm_rate": Share(
            "Engaged clips called loose", ("called loose", "engaged"), lower_is_better=True
        ),
        "wrong_alarms": wrong_alarms("loose missed", "called loose", "strays"),
    }

    def __init__(self, setting: Setting) -> None:
        self._detector = load("clips", setting.folders, rules=setting.rules)
        self._with_rails = "rail" in setting.labelled

    def mark(self, picture: Picture, marks: Marks) -> None:
        search = self._detector.look(picture)
        mark_clips(search, marks)
        if self._with_rails:
            rails = [Found(rail.box, "rail", 1) for rail in search.rails]
            marks.found_or_not(
                "rails", rails, [_boxed(each, rails) for each in marks.shapes(["rail"])], "rail"
            )
            del marks.book.ranked["rails"]  # They have no scores to rank.


def mark_clips(search: ClipSearch, marks: Marks) -> None:
    # One loose clip speaks for a class folder's picture.
    clips = sorted(search.clips, key=lambda clip: bool(marks.picture.label) and clip.engaged is not False)
    outcome = marks.scored("clips", clips, marks.shapes(["clip", LOOSE]))
    for clip, shape in outcome.labels:
        loose, called_loose = shape.label == LOOSE, clip is not None and clip.engaged is False
        marks.book.confusion[_STATES[not loose], _STATES[clip.engaged] if clip else NOTHING] += 1
        if loose:
            marks.count({"loose": 1, "loose missed": not called_loose})
        else:
            marks.count({"engaged": 1, "called loose": called_loose})
        if clip is None:
            marks.missed(f"Missed {'loose ' * loose}clip", GRAVE if loose else SERIOUS, shape, clips)
            continue
        marks.count({"judged": clip.engaged is not None, "state right": clip.engaged is (not loose)})
        if loose != called_loose:
            offset = "" if clip.offset is None else f", {clip.offset:.2f} head widths out"
            what = f"{'Loose' if loose else 'Engaged'} clip: {_STATES[clip.engaged]}{offset}"
            marks.wrong(what, GRAVE if loose else SERIOUS, shape, clip)
    for clip in outcome.false:
        marks.book.confusion[NOTHING, _STATES[clip.engaged]] += 1
        alarms = clip.engaged is False
        marks.count({"strays": alarms})
        marks.wrong(f"False clip ({clip.score:.0%}), {_STATES[clip.engaged]}", SERIOUS * alarms, None, clip)


def _boxed(shape: Shape, rails: Sequence[Found]) -> Shape:
    """A rail that is labelled as a line has no width, so any box that holds its middle is right."""
    x1, y1, x2, y2 = shape.box
    for left, top, right, bottom in (rail.box for rail in rails if shape.kind == "polyline"):
        if left <= (x1 + x2) / 2 <= right and top <= (y1 + y2) / 2 <= bottom:
            return Shape.of_box(shape.label, (left, top, right, bottom))
    return shape
