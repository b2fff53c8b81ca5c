"""Which registered landmark each pass is: by its looks, by the other fixes and by the distances between.

Every way to name a leg's passes is a path, scored by its odds. A pass gets a name only if the best path
with that name is far ahead of the best without it, so look-alikes that fit equally well get none.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...schemas.landmarks import Survey
from ...schemas.lines import format_chainage
from ..chainage import Floats, Ruler
from ..gates import Gate
from ..passes import Reading
from ..vetting import Verdict
from . import odds
from .odds import WAYS, Options
from .paths import Paths
from .register import SAME_PLACE_M, Indices, Register
from .trails import LandmarkPass
from .whereabouts import FRESH, Anchor, Whereabouts, Window

_NEEDED = 6.0
"""The lead, in log-odds, that a name needs: 400 to 1."""
_ON_COURSE = 12.0
"""With this lead, only the stretch ahead of the best path is searched."""
_RESTART = -7.0
_LOOK_BACK = 24
_MOST_ALIKE = 256
_IN_ONE_VIEW_M = 3.0


def named(each: LandmarkPass, survey: Survey, ruler: Ruler, confidence: float) -> LandmarkPass:
    sites = ruler.surveyed(survey.chainage_m, survey.stretch)
    return replace(
        each,
        trail=each.trail.model_copy(update={"match": survey}),
        text=survey.name,
        confidence=confidence,
        readings=(Reading.known(sites, confidence),) if sites else (),
        refusal=None if sites else f"a declared chain break skips {format_chainage(survey.chainage_m)}",
        warrant="its looks and its place fit the register",
    )


def unnamed(each: LandmarkPass, reason: str) -> LandmarkPass:
    trail = each.trail.model_copy(update={"match": None})
    return replace(
        each, trail=trail, text=trail.best[0].landmark.label, confidence=0, readings=(), refusal=reason
    )


class _Search:
    """One sweep over a leg's passes, in time order."""

    def __init__(self, verdict: Verdict, register: Register, ruler: Ruler) -> None:
        self._gate, self._register, self._ruler = verdict.gate, register, ruler
        self._whereabouts = Whereabouts(verdict, register)
        self._course: Anchor | None = None
        self._crowded = 0
        self.paths = Paths()
        self.rows: list[Options] = []

    def _alike(self, each: LandmarkPass, windows: Sequence[Window]) -> tuple[Indices, Floats]:
        spans_m = [
            (w.along_m - w.bound_m - odds.SLIP_M, w.along_m + w.bound_m + odds.SLIP_M) for w in windows
        ]
        track, least = each.trail.best[0].frame.track, self._gate.rules.min_similarity
        least = least if windows else max(least, odds.TELLING)
        found = [
            self._register.alike(each.checksum, each.appearance, track, span_m, least)
            for span_m in spans_m or [(-math.inf, math.inf)]
        ]
        numbers, firsts = np.unique(np.concatenate([numbers for numbers, _ in found]), return_index=True)
        return numbers, np.concatenate([similarity for _, similarity in found])[firsts]

    def weigh(
        self, at: int, each: LandmarkPass, beside: Sequence[LandmarkPass], nearby: Floats, nearby_m: float
    ) -> str | None:
        """Adds a row for the pass, or returns why it has none. Those `beside` it may be other boxes on it."""
        gate, register = self._gate, self._register
        if not register.knows(each.checksum):
            return "the model that saw it has not described the register"
        outlook, course = self._whereabouts.outlook(at), self._course
        ahead = course and at - course.at <= FRESH and self._whereabouts.window(course, at)
        searched = outlook.searched
        windows = searched if outlook.certain else [ahead, *searched] if ahead else []
        numbers, similarity = self._alike(each, windows)
        if len(numbers) > _MOST_ALIKE and searched:
            numbers, similarity = self._alike(each, searched)
        if len(numbers) == 0:
            near = windows and f" near {format_chainage(self._ruler.chainage(windows[0].along_m))}"
            return f"nothing in the register{near or ''} looks like it"
        for other in beside:
            theirs = dict(zip(*self._alike(other, windows), strict=True))
            ours = similarity >= [theirs.get(number, 0) for number in numbers]
            numbers, similarity = numbers[ours], similarity[ours]
        if len(numbers) == 0:
            return "another box in the same place is more like what the register has there"
        if len(numbers) > _MOST_ALIKE:
            self._crowded += 1
            return f"{len(numbers)} registered landmarks look like it, and the place is not known"

        row = Options(
            at=at, numbers=numbers, similarity=similarity, first_node=self.paths.nodes, crowded=self._crowded
        )
        looks = odds.by_appearance(similarity, register, nearby, nearby_m)
        place, start = odds.by_place(register.along_m[numbers], outlook, register)
        counting, best_before = self._whereabouts.counting(at), self.paths.best
        links, error_m = odds.by_distance(gate, register, counting, self.rows[-_LOOK_BACK:], row)
        # Where posts place it better than the last landmark does, it is not held to that landmark.
        restart = 0 if searched and searched[0].bound_m < 3 * error_m else _RESTART
        reached = self.paths.add(np.repeat(looks, 2) + place, start, restart, links)
        self.rows.append(row)
        second, best = np.argsort(reached)[-2:]
        if reached[best] > max(best_before, max(reached[second], 0) + _ON_COURSE):
            self._course = Anchor(
                at, float(register.along_m[numbers[best // 2]]), int(WAYS[best % 2]), chain=-1
            )
        return None


def _judged(
    each: LandmarkPass, row: Options, through: Floats, without: float, register: Register, ruler: Ruler
) -> LandmarkPass:
    by_landmark = through.reshape(-1, 2).max(1)
    order, along_m = np.lexsort((-row.similarity, -by_landmark)), register.along_m[row.numbers]
    # Two landmarks side by side, such as the joints of both rails, give the same fix.
    here = np.abs(along_m[order] - along_m[order[0]]) <= SAME_PLACE_M
    best, others = order[here][np.argmax(row.similarity[order[here]])], order[~here].tolist()
    rival = by_landmark[others[0]] if others else -math.inf
    survey, lead = register.surveys[row.numbers[best]], by_landmark[order[0]] - max(without, rival)
    if lead >= _NEEDED:
        return named(each, survey, ruler, 1 / (1 + math.exp(-lead)))
    if rival > without:
        other = register.surveys[row.numbers[others[0]]]
        return unnamed(each, f"it looks like {survey.name} and like {other.name}, and its place fits either")
    like = f"it looks like {survey.name} at {format_chainage(survey.chainage_m)}"
    return unnamed(each, f"{like}, but the other fixes do not confirm it")


def _at_once(gate: Gate, one: int, other: int) -> bool:
    near = abs(gate.travelled_m[one] - gate.travelled_m[other]) < _IN_ONE_VIEW_M
    return near and gate.passes[one].camera == gate.passes[other].camera


def identify(verdict: Verdict, register: Register, ruler: Ruler) -> dict[int, LandmarkPass]:
    """The leg's landmark passes by their index, each with a reading or with the reason why it has none."""
    gate = verdict.gate
    passes = {
        at: each
        for at, each in enumerate(gate.passes)
        if isinstance(each, LandmarkPass) and not each.decision
    }
    if not register:
        return {at: unnamed(each, "the line has no registered landmarks") for at, each in passes.items()}
    search, ats = _Search(verdict, register, ruler), list(passes)
    outcome: dict[int, LandmarkPass] = {}
    repeats: dict[int, int] = {}
    for i, (at, each) in enumerate(passes.items()):
        around = ats[max(i - _LOOK_BACK, 0) : i + _LOOK_BACK + 1]
        others = [other for other in around if passes[other].checksum == each.checksum]
        likeness = np.array([passes[other].appearance for other in others], np.float64) @ each.appearance
        here = np.abs([passes[other].level_m - each.level_m for other in others]) <= SAME_PLACE_M
        together = here & [_at_once(gate, at, other) for other in others]
        # Seen by another camera, or again after a reversal, it is no new evidence.
        first = min(np.compress(here & ~together & (likeness >= odds.TELLING), others), default=at)
        if first < at:
            repeats[at] = first
            continue
        nearby_m = max(gate.travelled_m[around[-1]] - gate.travelled_m[around[0]], 1000)
        beside = [passes[other] for other in np.compress(together, others) if other != at]
        if reason := search.weigh(at, each, beside, likeness[~here], nearby_m):
            outcome[at] = unnamed(each, reason)
    for row, (through, without) in zip(search.rows, search.paths.scores(), strict=True):
        outcome[row.at] = _judged(passes[row.at], row, through, without, register, ruler)
    for at, first in repeats.items():
        same, survey = outcome[first], outcome[first].trail.match
        outcome[at] = (
            named(passes[at], survey, ruler, same.confidence)
            if survey
            else unnamed(passes[at], same.refusal or "")
        )
    return outcome
