"""Whether a run that raised no alarm for a defect has seen it sound."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import product

from ...schemas.defects import Coverage, Defect, Extent, Lane
from ...schemas.seats import HANDS, SIDES
from ..seats.records import CLIPS, FASTENERS

_SLACK_M = 0.3


class Inspection:
    """What one run saw."""

    def __init__(self, lanes: Iterable[Lane], coverage: Sequence[Coverage] = ()) -> None:
        self._passed = [each for each in coverage if each.view == "downward"]
        self._rows: dict[tuple[object, ...], list[tuple[float, float]]] = {}
        for lane in lanes:
            row = lane.line, lane.track, lane.stretch, lane.detector, lane.rail, lane.side
            self._rows.setdefault(row, []).append((lane.from_m or 0, lane.to_m or 0))
        for spans in self._rows.values():
            spans.sort()

    def saw(self, defect: Defect) -> bool:
        """Every seat that the defect's could be. If its rail or side is not known, that is in each row."""
        if defect.chainage_m is None:
            return False
        from_m, to_m = _span(defect)
        for row in product(
            (FASTENERS, CLIPS) if defect.kind == "clip" else (FASTENERS,),
            [defect.rail] if defect.rail else HANDS,
            [defect.side] if defect.side else SIDES,
        ):
            spans = self._rows.get((defect.line, defect.track, defect.stretch, *row), [])
            after = bisect_right(spans, from_m, key=lambda span: span[0])
            if not after or spans[after - 1][1] < to_m:
                return False
        return True

    def why_not(self, defect: Defect) -> str:
        if defect.chainage_m is None:
            return "it has no chainage"
        on_track = [each for each in self._passed if (each.line, each.track) == (defect.line, defect.track)]
        if not on_track:
            return "the run was on another track" if self._passed else "the run had no downward camera"
        if not (here := [each for each in on_track if _reaches(each, defect)]):
            is_lost = any(each.from_m is None for each in on_track)
            return "the run did not pass it" + (", or was not located there" if is_lost else "")
        for each in here:
            if each.sight != "seen":
                return f"frames {each.sight}" + (f": {each.reason}" if each.reason else "")
        return "a seat there was covered, doubtful or out of view"


def _span(defect: Defect) -> tuple[float, float]:
    at_m, doubt_m = defect.chainage_m or 0, (defect.uncertainty_m or 0) + _SLACK_M
    return at_m - doubt_m, at_m + doubt_m


def _reaches(extent: Extent, defect: Defect) -> bool:
    from_m, to_m = _span(defect)
    if extent.from_m is None or extent.to_m is None:
        return False
    return extent.stretch == defect.stretch and extent.from_m <= to_m and from_m <= extent.to_m
