"""Obstacles: things found, whatever they are called, and the intrusions that follow."""

from typing import ClassVar

from ...models.detectors import load
from ...schemas.clearance import ClearanceRules
from ...schemas.pictures import Picture
from ...schemas.rails import RailLines
from ...schemas.searches import PlacedObstacle, TrackSearch
from ...track.clearance import place
from ..labels.names import CLASSES
from .examiner import Examiner, Setting
from .figures import Share
from .marking import GRAVE, NOTHING, SERIOUS, SLIGHT, Marks, recognition, wrong_alarms
from .matching import is_on

_IN_THE_WAY = " in the clearance zone"


class Obstacles(Examiner):
    BUNDLES = ("obstacles", "rails")
    LEAST_IOU = 0.2
    MEASURES: ClassVar = {
        "miss_rate": Share(
            "Intruders missed", ("intruders missed", "intruders"), "any", lower_is_better=True
        ),
        "false_alarm_rate": Share(
            "Pictures with a false intrusion", ("false", "could be false"), lower_is_better=True
        ),
        "wrong_alarms": wrong_alarms("intruders missed", "false"),
        **recognition("obstacles"),
        "named_right": Share("Found things of the right kind", ("named right", "obstacles right"), "none"),
        "track_seen": Share("Pictures that show a track", ("seen", "pictures"), "none"),
    }

    def __init__(self, setting: Setting) -> None:
        self._detector = load("rails", setting.folders, rules=setting.rules)
        self._rules = setting.rules.clearance

    def mark(self, picture: Picture, marks: Marks) -> None:
        mark_obstacles(self._detector.look(picture), self._rules, marks)


def mark_obstacles(search: TrackSearch, rules: ClearanceRules, marks: Marks) -> None:
    """A labelled thing is an intruder if it stands in the clearance zone of the rails that were found."""
    picture, rails = marks.picture, RailLines(left=search.left, right=search.right)

    def alarms(found: PlacedObstacle) -> bool:
        return found.intrudes and not search.unseen

    shapes = marks.shapes(CLASSES["obstacles"])
    outcome = marks.scored("obstacles", search.obstacles, shapes)
    for found, shape in outcome.labels:
        marks.book.confusion[shape.label, found.kind if found else NOTHING] += 1
        intruder = not picture.label and place(rails, shape.box, picture.size_wh, rules).intrudes
        unalarmed = intruder and not (found and alarms(found))
        named = found is not None and found.kind == shape.label
        marks.count({"intruders": intruder, "intruders missed": unalarmed, "named right": named})
        if found is None:
            what = f"Missed {shape.label}{_IN_THE_WAY * intruder}"
            marks.missed(what, GRAVE if intruder else SLIGHT, shape, search.obstacles)
        elif unalarmed:
            marks.wrong(f"No alarm for this {shape.label}{_IN_THE_WAY}", GRAVE, shape, found)
    # A second box on a labelled thing raises no alarm that is false.
    false = [
        each for each in outcome.false if alarms(each) and not is_on(each.box, [it.box for it in shapes])
    ]
    for found in outcome.false:
        marks.book.confusion[NOTHING, found.kind] += 1
        what = f"False {found.kind}{_IN_THE_WAY * (found in false)} ({found.score:.0%})"
        marks.wrong(what, SERIOUS if found in false else SLIGHT, None, found)
    seen, knows_clear = not search.unseen, not picture.partial or bool(picture.harmless)
    marks.count({"pictures": 1, "seen": seen, "could be false": seen and knows_clear, "false": bool(false)})
