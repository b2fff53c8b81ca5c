"""Which of a run's faults are known already. Two runs' places differ by metres, but alike for neighbours."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from ...schemas.alarms import Alarm, Place
from ...schemas.defects import Spot
from ...schemas.evidence import Mark

FURTHEST_M = 1000.0
"""More than two places can be unsure by."""
_SLACK_M = 1.0
"""For what a place's uncertainty leaves out, such as a camera's mounting."""
_REJECTED_M = 10.0
"""However unsure the places, a rejection silences nothing further away than this."""
_NEAREST = 16
_NEIGHBOURS_M = 100.0
_SAME_SHIFT_M, _SHIFT_PER_M = 0.25, 0.03
_SAME_CAUSE = {"loose": "displaced"}


class _Pair(NamedTuple):
    found: Spot
    known: Spot

    @property
    def shift_m(self) -> float:
        return self.found.chainage_m - self.known.chainage_m

    def agreement(self, other: "_Pair", slack_m: float = _SAME_SHIFT_M) -> float:
        """1 for the same shift, and 0 for one that the odometers' drift between the two cannot explain."""
        apart_m = abs(self.found.chainage_m - other.found.chainage_m)
        return max(0, 1 - abs(self.shift_m - other.shift_m) / (slack_m + _SHIFT_PER_M * apart_m))

    def is_neighbour(self, other: "_Pair") -> bool:
        apart_m = abs(self.found.chainage_m - other.found.chainage_m)
        return apart_m <= _NEIGHBOURS_M and self.known.run_id == other.known.run_id


def spot_of(spot_id: int, place: Place, what: Alarm | Mark) -> Spot:
    """With no chainage it could be anywhere."""
    doubt_m = math.inf if place.chainage_m is None else place.uncertainty_m or 0
    told = what.side, what.cause, what.severity, what.review
    return Spot(spot_id, 0, place.chainage_m or 0, doubt_m, place.rail, *told)


def could_be(found: Spot, known: Spot) -> bool:
    apart_m = abs(found.chainage_m - known.chainage_m)
    return apart_m <= found.uncertainty_m + known.uncertainty_m + _SLACK_M and _is_like(found, known)


def _is_like(found: Spot, known: Spot) -> bool:
    """Leaving the place aside. A rejection does not extend to another kind of fault, or to a critical one."""
    if any(
        None not in pair and pair[0] != pair[1]
        for pair in ((found.rail, known.rail), (found.side, known.side))
    ):
        return False
    causes = {_SAME_CAUSE.get(each.cause, each.cause) for each in (found, known)}
    is_worse = found.severity == "critical" != known.severity
    return known.state != "rejected" or (not is_worse and (found.review or len(causes) == 1))


def match(found: Sequence[Spot], known: Sequence[Spot]) -> dict[int, int]:
    """From a found spot's id to a known one's, one to one. All are on the same track and stretch."""
    known = sorted(known, key=lambda spot: spot.chainage_m)
    places_m = [spot.chainage_m for spot in known]
    found = sorted(found, key=lambda spot: spot.chainage_m)
    options = [_options(spot, known, bisect_left(places_m, spot.chainage_m)) for spot in found]
    ranked = sorted(
        (
            -_support(pair, _around(options, index)),
            pair.known.state == "repaired",
            abs(pair.shift_m),
            index,
            place,
        )
        for index, pairs in enumerate(options)
        for place, pair in enumerate(pairs)
    )
    matched: dict[int, int] = {}
    taken: set[int] = set()
    agreed: list[list[_Pair]] = [[] for _ in found]
    for against, _, _, index, place in ranked:
        pair = options[index][place]
        settled = [other for others in _around(agreed, index) for other in others if pair.is_neighbour(other)]
        is_astray = bool(settled) and not any(pair.agreement(other, _SLACK_M) for other in settled)
        if pair.found.id not in matched and pair.known.id not in taken and not is_astray:
            matched[pair.found.id] = pair.known.id
            taken.add(pair.known.id)
            agreed[index] += [pair] if against else []
    return matched


def _options(spot: Spot, known: Sequence[Spot], index: int) -> list[_Pair]:
    return [
        _Pair(spot, other)
        for other in known[max(0, index - _NEAREST) : index + _NEAREST]
        if could_be(spot, other)
        and (other.state != "rejected" or abs(spot.chainage_m - other.chainage_m) <= _REJECTED_M)
    ]


def _around(lists: Sequence[list[_Pair]], index: int) -> list[list[_Pair]]:
    return [*lists[max(0, index - _NEAREST // 2) : index], *lists[index + 1 : index + 1 + _NEAREST // 2]]


def _support(pair: _Pair, others: Sequence[Sequence[_Pair]]) -> float:
    """How many neighbouring faults the same shift would also lay on known ones, each by how well."""
    return sum(
        max(
            (pair.agreement(it) for it in pairs if it.known.id != pair.known.id and pair.is_neighbour(it)),
            default=0,
        )
        for pairs in others
    )
