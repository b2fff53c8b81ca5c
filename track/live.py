"""Correcting while a run goes on, at a cost that does not grow with the run.

New sightings are joined to the stored trails that they touch. The estimator then runs over the latest
few trails alone. It needs no frames: an odometer reset shows as a jump, which ends a segment just as well.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

import numpy as np

from ..schemas.landmarks import LandmarkTrail
from ..schemas.lines import Line
from ..schemas.mileage import Calibration, Correction, MileageRules, Sighting, Trail
from .corrections import correction_at
from .decisions import decide
from .estimator import left_open
from .fixes import list_fixes
from .judging import Givens
from .landmarks.matching import named
from .landmarks.trails import as_pass
from .odometry import Leg
from .passes import Pass
from .post_passes import PostPass, find_passes
from .segments import find_segments
from .trails import LONGEST_GAP_S, centre_and_size, follow
from .vetting import vet

S = TypeVar("S")

END_OF_TIME_S = 1e12
_DECISIONS = 24
_LATEST = 14
_ANCHORS = 10
"""Accepted posts that show their kilometre are kept in sight, however many other signs follow them."""


class TrailStore(Protocol):
    """One run's trails."""

    def touching(self, from_s: float, until_s: float) -> list[Trail]:
        """Those with a sighting between these times, or on both sides of them."""
        ...

    def replace(self, old: Sequence[Trail], new: Sequence[Trail]) -> None: ...

    def latest(self, posts: int, anchors: int) -> list[Trail]:
        """The last so many that could be posts, and the last so many anchors, each once."""
        ...

    def anchor(self, trails: Sequence[Trail]) -> None: ...


def spells(sightings: Iterable[S], time_s: Callable[[S], float]) -> Iterator[list[S]]:
    """A job may hold both live frames and old ones from the backlog."""
    spell: list[S] = []
    for sighting in sorted(sightings, key=time_s):
        if spell and time_s(sighting) - time_s(spell[-1]) > 2 * LONGEST_GAP_S:
            yield spell
            spell = []
        spell.append(sighting)
    if spell:
        yield spell


def _progress(trail: Trail) -> tuple[object, ...]:
    """What must change for a trail to be worth another estimate. A stop before a post changes none of it."""
    widest_px = max(centre_and_size(sighting)[2] for sighting in trail.sightings)
    return trail.sightings[0], min(trail.count, 3), math.floor(math.log(widest_px) / 0.2)


def take_in(store: TrailStore, sightings: Sequence[Sighting]) -> float:
    """Returns the time of the latest trail that has made progress."""
    progressed_s = -math.inf
    for spell in spells(sightings, lambda sighting: sighting.time_s):
        old = store.touching(spell[0].time_s - LONGEST_GAP_S, spell[-1].time_s + LONGEST_GAP_S)
        new = follow(spell, old)
        store.replace(
            [trail for trail in old if trail not in new], [trail for trail in new if trail not in old]
        )
        before = {_progress(trail) for trail in old if trail.could_be_post}
        for trail in new:
            if trail.could_be_post and _progress(trail) not in before:
                progressed_s = max(progressed_s, trail.sightings[-1].time_s)
    return progressed_s


def gather(
    trails: Sequence[Trail], landmarks: Sequence[LandmarkTrail], givens: Givens, time_s: float
) -> tuple[Leg, list[Pass]] | None:
    """The passes of a few trails around a time, with the decisions nearest to it. None if there are none."""
    seen: list[Pass] = [*find_passes(trails, givens.rules)]
    seen += (named(as_pass(t), t.match, givens.ruler, 1) if t.match else as_pass(t) for t in landmarks)
    near = sorted(givens.decisions, key=lambda each: (abs(each.fix.time_s - time_s), -each.id))[:_DECISIONS]
    if not (passes := decide(seen, sorted(near, key=lambda each: each.id), givens.ruler)):
        return None
    timed = all(each.timed for each in passes[-4:])
    passes = [each for each in passes if each.timed == timed]
    passed_s, count_m = np.array([(each.time_s, each.count_m) for each in passes]).T
    return Leg.of("time" if timed else "odometer", passed_s, count_m), passes


def calibrate(
    trails: Sequence[Trail], matched: Sequence[LandmarkTrail], givens: Givens, time_s: float
) -> Calibration:
    """A provisional calibration for a time, from a few consecutive trails around it."""
    if not (gathered := gather(trails, matched, givens, time_s)):
        return Calibration()
    verdict = vet(*gathered, givens.ruler, givens.rules)
    return givens.calibration(left_open(find_segments(verdict, givens.ruler), [verdict.leg]))


def present(
    store: TrailStore, matched: Sequence[LandmarkTrail], givens: Givens, news_s: float
) -> Correction | None:
    """The correction that the latest fixes give, if there is one and news of that time can affect it."""
    trails = store.latest(_LATEST, _ANCHORS) if news_s > -math.inf else []
    if news_s < min((trail.sightings[-1].time_s for trail in trails), default=math.inf):
        return None
    ruler, gathered = givens.ruler, gather(trails, matched, givens, END_OF_TIME_S)
    if not gathered or not (verdict := vet(*gathered, ruler, givens.rules)).chains:
        return None
    marks = [mark for chain in verdict.chains for mark in chain.marks]
    fixed = [verdict.gate.passes[mark.at] for mark in marks if mark.reading.form != "part"]
    store.anchor([each.trail for each in fixed if isinstance(each, PostPass)])
    fix = list_fixes(verdict, ruler)[marks[-1].at]
    return correction_at(find_segments(verdict, ruler)[-1], fix, ruler)


def advance(
    store: TrailStore, sightings: Sequence[Sighting], line: Line, rules: MileageRules
) -> Correction | None:
    """Both steps, for posts alone."""
    return present(store, (), Givens(line, rules), take_in(store, sightings))
