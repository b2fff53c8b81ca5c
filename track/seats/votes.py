"""One physical seat, and what the frames that saw it agree on."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..boxes import iou
from .viewpoint import Sighting

SAME_ALONG_M = 0.25
"""Under half the closest spacing of sleepers."""
NEXT_SLEEPER_M = 0.95
"""Over the widest spacing, and under twice the closest."""
SAME_ACROSS_M = 0.11
"""Under half the distance between the seats on either side of a rail."""
_SAME_BOX = 0.2
_LEAST_MARGIN = 0.4
_FAULTS = ("missing", "broken", "displaced")


class Verdict(NamedTuple):
    cause: str
    review: bool
    evidence: Sequence[Sighting]


@dataclass(kw_only=True)
class Seat:
    first: Sighting
    picture: int | None = None
    """With no odometer, the frame to which its place is confined."""
    fasteners: list[Sighting] = field(default_factory=list)
    clips: list[Sighting] = field(default_factory=list)
    tentative: bool = False
    """A frame that would show it has not been looked at."""

    @property
    def name(self) -> str:
        x1, y1, _, _ = self.first.part.box
        return f"{self.first.at.frame_id}.{x1:.0f}.{y1:.0f}"

    def is_shown_by(self, new: Sighting) -> bool | None:
        """By the boxes, if that frame has shown this seat before. Otherwise None."""
        boxes = [old.part.box for old in (*self.clips, *self.fasteners) if old.at.frame_id == new.at.frame_id]
        return any(iou(box, new.part.box) > _SAME_BOX for box in boxes) if boxes else None

    def offset(self) -> float | None:
        """Of its clip. One frame that puts it further out than another does not move it."""
        offsets = [each.part.offset for each in _clear_of_edges(self.clips) if each.part.offset is not None]
        return statistics.median_low(offsets) if offsets else None


def in_one_row(one: Sighting, other: Sighting) -> bool:
    """Whether both are on the same side of the same rail."""
    if one.camera == other.camera:
        return abs(one.across_m - other.across_m) < SAME_ACROSS_M
    return None not in (one.rail, one.side) and (one.rail, one.side) == (other.rail, other.side)


def vote(sightings: Sequence[Sighting]) -> Verdict | None:
    """None if the fastener is sound. Doubtful views count only where there is no sure one."""
    sightings = _clear_of_edges(sightings)
    sure = [each for each in sightings if not each.part.review]
    voters = sure or sightings
    sound = [each for each in sure if each.part.state == "normal"]
    if len(sound) == len(voters):
        return None
    faulty = [each for each in voters if each.part.state in _FAULTS]
    covered = [each for each in voters if each.part.state == "covered"]
    if len(covered) > len(faulty) + len(sound):
        return Verdict("covered", False, covered)
    if not faulty:
        return None if sound else Verdict("doubtful", True, voters)
    scores: dict[str, float] = {}
    for each in faulty:
        scores[each.part.state] = scores.get(each.part.state, 0) + each.part.score
    cause = max(scores, key=scores.__getitem__)
    if sure and (len(faulty) > len(sound) or _one_camera_insists(faulty, sound)):
        return Verdict(cause, False, faulty)
    is_tie = len(faulty) == len(sound) and _surest(faulty) >= _surest(sound)
    return Verdict(cause, True, faulty) if is_tie or not sure else None


def _clear_of_edges(sightings: Sequence[Sighting]) -> Sequence[Sighting]:
    """If there are any. A clip at the picture's edge may be cut, and then looks broken."""
    return [each for each in sightings if each.margin >= _LEAST_MARGIN] or sightings


def _one_camera_insists(faulty: Sequence[Sighting], sound: Sequence[Sighting]) -> bool:
    """Other cameras outvote only a single frame: with a wrong `offset_m` they look at the next sleeper."""
    against = Counter(each.camera for each in sound)
    return any(views > max(1, against[name]) for name, views in Counter(it.camera for it in faulty).items())


def _surest(sightings: Sequence[Sighting]) -> float:
    return max(each.part.score for each in sightings)
