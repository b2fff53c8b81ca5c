"""Naming landmarks while a run goes on, from a bounded number of passes around each new one."""

from collections.abc import Callable, Sequence
from typing import Protocol

from ...schemas.landmarks import LandmarkSighting, LandmarkTrail
from ...schemas.mileage import Trail
from ..judging import Givens, judge
from ..live import gather, spells
from ..trails import LONGEST_GAP_S
from .trails import LandmarkPass, follow_landmarks, landmark_order

_NEAR = 10
MATCHED = 10
"""Matched landmarks are kept in sight, however many other things are seen after them."""


class LandmarkStore(Protocol):
    """One run's landmark trails."""

    def near(self, from_s: float, until_s: float, count: int) -> list[LandmarkTrail]:
        """Those that end between these times, and so many on either side."""
        ...

    def matched_around(self, time_s: float, count: int) -> list[LandmarkTrail]:
        """So many on either side of a time."""
        ...

    def replace(self, old: Sequence[LandmarkTrail], new: Sequence[LandmarkTrail]) -> None: ...


def _renamed(
    trails: Sequence[LandmarkTrail], settled: Sequence[LandmarkTrail], posts: Sequence[Trail], givens: Givens
) -> list[LandmarkTrail]:
    """`trails`, each with what it is now taken for. The `settled` ones around them keep their names."""
    gathered = gather(posts, [*trails, *settled], givens, trails[-1].last.time_s)
    passes = judge(*gathered, givens).gate.passes if gathered else ()
    matches = {each.trail.best: each.trail.match for each in passes if isinstance(each, LandmarkPass)}
    return [trail.model_copy(update={"match": matches.get(trail.best, trail.match)}) for trail in trails]


def take_in_landmarks(
    store: LandmarkStore,
    sightings: Sequence[LandmarkSighting],
    posts_around: Callable[[float], Sequence[Trail]],
    givens: Givens,
) -> bool:
    """Returns whether a match has been made, moved or withdrawn."""
    changed = False
    for spell in spells(sorted(sightings, key=landmark_order), lambda sighting: sighting.frame.time_s):
        from_s, until_s = spell[0].frame.time_s, spell[-1].frame.time_s
        old = store.near(from_s, until_s, _NEAR)
        new = list(follow_landmarks(spell, old))
        if set(map(_best, new)) != set(map(_best, old)):
            times_s = [trail.last.time_s for trail in new]
            around = [
                *store.matched_around(min(times_s), MATCHED),
                *store.matched_around(max(times_s), MATCHED),
            ]
            settled = list(dict.fromkeys(trail for trail in around if trail not in old))
            posts = dict.fromkeys(
                [*posts_around(from_s), *(posts_around(until_s) if until_s - from_s > LONGEST_GAP_S else ())]
            )
            new = _renamed(new, settled, list(posts), givens)
            changed |= _fixes(new) != _fixes(old)
        store.replace(
            [trail for trail in old if trail not in new], [trail for trail in new if trail not in old]
        )
    return changed


def _best(trail: LandmarkTrail) -> LandmarkSighting:
    return trail.best[0]


def _fixes(trails: Sequence[LandmarkTrail]) -> set[object]:
    return {(trail.best[0], trail.match) for trail in trails if trail.match}
