"""One verdict on all that a leg has passed: posts, landmarks, and the fixes that people have given."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..schemas.decisions import Decision
from ..schemas.lines import Line
from ..schemas.mileage import Calibration, MileageRules, Segment
from .chainage import Ruler
from .landmarks.matching import identify
from .landmarks.register import NO_LANDMARKS, Register
from .landmarks.trails import LandmarkPass
from .odometry import Leg
from .passes import Pass
from .vetting import Verdict, vet


@dataclass(frozen=True)
class Givens:
    """What is known of a run besides its frames."""

    line: Line = field(default_factory=Line)
    rules: MileageRules = field(default_factory=MileageRules)
    register: Register = NO_LANDMARKS
    decisions: Sequence[Decision] = ()
    """Those in force, oldest first."""

    @cached_property
    def ruler(self) -> Ruler:
        return Ruler(self.line)

    def calibration(self, segments: tuple[Segment, ...]) -> Calibration:
        most_m = self.rules.max_uncertainty_m
        return Calibration(segments=segments, breaks=self.line.breaks, max_uncertainty_m=most_m)


def judge(leg: Leg, passes: Sequence[Pass], givens: Givens) -> Verdict:
    """The fixes so far say where landmarks are looked for, and those found then say it better."""
    verdict = vet(leg, passes, givens.ruler, givens.rules)
    for _ in range(2 if any(isinstance(each, LandmarkPass) for each in passes) else 0):
        old = verdict.gate.passes
        named = identify(verdict, givens.register, givens.ruler)
        new = [named.get(at, each) for at, each in enumerate(old)]
        verdict = vet(leg, new, givens.ruler, givens.rules)
        if [each.text for each in old] == [each.text for each in new]:
            break
    return verdict
