"""After a run is reprocessed: which of the new model's cases is which of the alarms that people know."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ...infra.alarms.standing import Standing
from ...schemas.evidence import Mark
from ...track.boxes import iou

_SAME_BOX = 0.3
_SAME_SEAT_M = 0.25
"""Under half the distance between sleepers."""


def heirs(alarms: Sequence[Standing], before: Sequence[Mark], after: Sequence[Mark]) -> dict[int, str]:
    """The new case of each alarm that has one. Names prove nothing, since another model gives others."""
    sightings: dict[str | None, list[Mark]] = defaultdict(list)
    in_frame: dict[int, list[Mark]] = defaultdict(list)
    near: dict[int | None, list[Mark]] = defaultdict(list)
    for mark in before:
        sightings[mark.case].append(mark)
    for mark in after:
        in_frame[mark.at.frame_id].append(mark)
        near[_metre(mark)].append(mark)

    found: dict[int, str] = {}
    for old in alarms:
        own = sightings.get(old.thing) or ([old.anchor] if old.anchor else [])
        votes = Counter(new.case for mark in own for new in in_frame[mark.at.frame_id] if _is_same(mark, new))
        if not votes and own and (metre := _metre(own[0])) is not None:
            others = (new for step in (-1, 0, 1) for new in near[metre + step])
            votes = Counter(new.case for new in others if _is_same_seat(own[0], new))
        if votes:
            found[old.alarm.id] = votes.most_common(1)[0][0]
    return found


def _is_same(old: Mark, new: Mark) -> bool:
    if old.box is None or new.box is None:
        return old.box == new.box and (old.kind, old.cause) == (new.kind, new.cause)
    return old.is_defect == new.is_defect and iou(old.box, new.box) >= _SAME_BOX


def _along_m(mark: Mark) -> float | None:
    return mark.at.odometer_m + mark.along_m if mark.is_defect and mark.at.odometer_m is not None else None


def _metre(mark: Mark) -> int | None:
    return None if (along_m := _along_m(mark)) is None else round(along_m)


def _is_same_seat(old: Mark, new: Mark) -> bool:
    """The two models may have seen it in different frames."""
    apart_m = abs((_along_m(old) or 0) - (_along_m(new) or 0))
    return (old.camera, old.rail, old.side) == (new.camera, new.rail, new.side) and apart_m < _SAME_SEAT_M
