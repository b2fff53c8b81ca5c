"""Correcting while a run goes on, at a cost that does not grow with the run.

New sightings are joined to the stored trails that they touch. The estimator then runs over the latest
few trails alone. It needs no frames: an odometer reset shows as a jump, which ends a segment just as well.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np

from ..schemas.lines import Line
from ..schemas.mileage import Calibration, Correction, MileageRules, Sighting, Trail
from .chainage import Ruler
from .corrections import correction_at
from .estimator import left_open
from .fixes import list_fixes
from .odometry import Leg
from .passes import Pass, find_passes
from .segments import find_segments
from .trails import LONGEST_GAP_S, centre_and_size, follow
from .vetting import Verdict, vet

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


def _spells(sightings: Sequence[Sighting]) -> Iterator[list[Sighting]]:
    """A job may hold both live frames and old ones from the backlog."""
    spell: list[Sighting] = []
    for sighting in sorted(sightings, key=lambda sighting: sighting.time_s):
        if spell and sighting.time_s - spell[-1].time_s > 2 * LONGEST_GAP_S:
            yield spell
            spell = []
        spell.append(sighting)
    if spell:
        yield spell


def _progress(trail: Trail) -> tuple[object, ...]:
    """What must change for a trail to be worth another estimate. A stop before a post changes none of it."""
    widest_px = max(centre_and_size(sighting)[2] for sighting in trail.sightings)
    return trail.sightings[0], min(trail.count, 3), math.floor(math.log(widest_px) / 0.2)


def _store(store: TrailStore, sightings: Sequence[Sighting]) -> float:
    """Returns the time of the latest trail that has made progress."""
    progressed_s = -math.inf
    for spell in _spells(sightings):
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


def _vetted(trails: Sequence[Trail], ruler: Ruler, rules: MileageRules) -> tuple[list[Pass], Verdict]:
    trails = sorted(trails, key=lambda trail: trail.sightings[-1].time_s)
    timed = all(trail.sightings[0].odometer_m is None for trail in trails[-4:])
    passes = find_passes(
        (trail for trail in trails if (trail.sightings[0].odometer_m is None) == timed), rules
    )
    time_s, count_m = np.array([(each.time_s, each.count_m) for each in passes]).T
    return passes, vet(Leg.of("time" if timed else "odometer", time_s, count_m), passes, ruler, rules)


def calibrate(trails: Sequence[Trail], line: Line, rules: MileageRules) -> Calibration:
    """A provisional calibration for the time around a few consecutive trails."""
    if not trails:
        return Calibration()
    ruler = Ruler(line)
    _, verdict = _vetted(trails, ruler, rules)
    segments = left_open(find_segments(verdict, ruler), [verdict.leg])
    return Calibration(segments=segments, breaks=line.breaks, max_uncertainty_m=rules.max_uncertainty_m)


def advance(
    store: TrailStore, sightings: Sequence[Sighting], line: Line, rules: MileageRules
) -> Correction | None:
    """Take in new sightings. Returns the present correction, if there is one and they can affect it."""
    progressed_s = _store(store, sightings)
    if progressed_s == -math.inf:
        return None
    trails = store.latest(_LATEST, _ANCHORS)
    if progressed_s < min(trail.sightings[-1].time_s for trail in trails):
        return None
    ruler = Ruler(line)
    passes, verdict = _vetted(trails, ruler, rules)
    if not verdict.chains:
        return None
    marks = [mark for chain in verdict.chains for mark in chain.marks]
    store.anchor([passes[mark.at].trail for mark in marks if mark.reading.form != "part"])
    return correction_at(find_segments(verdict, ruler)[-1], list_fixes(verdict, ruler)[marks[-1].at], ruler)
