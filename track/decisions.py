"""People's decisions, applied to the passes that the cameras gave."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from ..schemas.decisions import Decision
from ..schemas.lines import format_chainage
from ..schemas.mileage import Fix
from .chainage import Ruler
from .odometry import NOMINAL_MPS
from .passes import Pass, Reading
from .trails import LONGEST_GAP_S

P = TypeVar("P", bound=Pass)
_SAME_PLACE_M = {"post": 15.0, "landmark": 0.5}
"""How far late frames, or another model, may move what a decision is about."""


def _decided(each: P, decision: Decision, ruler: Ruler) -> P:
    verb = {"add": "entered", "change": "changed", "reject": "rejected"}[decision.action]
    words = f"{verb} by {decision.by}{decision.note and ': '}{decision.note}"
    text = each.text if each.source == "hand" else decision.fix.text
    each = replace(each, text=text, decision=decision.id, readings=(), runners_up=())
    if (stated := decision.stated) is None:
        return replace(each, refusal=words)
    if not (sites := ruler.surveyed(stated.chainage_m, stated.stretch)):
        place = format_chainage(stated.chainage_m)
        return replace(each, refusal=f"{words}, but the line's chain breaks leave no such {place}")
    sigma_m = math.hypot(each.sigma_m, stated.uncertainty_m / 2)
    return replace(each, readings=(Reading.known(sites, 1),), refusal=None, warrant=words, sigma_m=sigma_m)


def _own_pass(decision: Decision) -> Pass:
    fix = decision.fix
    count_m = NOMINAL_MPS * fix.time_s if fix.odometer_m is None else fix.odometer_m
    return Pass(
        source="hand",
        text=format_chainage(decision.stated.chainage_m, 1) if decision.stated else fix.text,
        confidence=1,
        camera=fix.camera,
        seq=fix.seq,
        time_s=fix.time_s,
        box=fix.box,
        first_s=fix.time_s,
        sightings=0,
        timed=fix.odometer_m is None,
        count_m=count_m,
        level_m=count_m,
        sigma_m=0,
    )


def _distance(fix: Fix, each: Pass) -> tuple[bool, bool, float] | None:
    """None if the pass cannot be the one that gave the fix."""
    if (each.source, each.camera) != (fix.source, fix.camera):
        return None
    if fix.odometer_m is None or each.timed:
        apart_m = NOMINAL_MPS * abs(each.time_s - fix.time_s)
    else:
        apart_m = abs(each.level_m - fix.odometer_m)
    same_frame = abs(each.time_s - fix.time_s) < 1e-3 and each.box == fix.box
    during = each.first_s - LONGEST_GAP_S <= fix.time_s <= each.time_s + LONGEST_GAP_S
    if not (same_frame or (during and apart_m <= _SAME_PLACE_M[each.source])):
        return None
    return not same_frame, each.text != fix.text, apart_m


def decide(passes: Sequence[Pass], decisions: Iterable[Decision], ruler: Ruler) -> list[Pass]:
    """In time order. The decisions come oldest first, and the latest about a pass stands.

    A chainage that was given to a post or a landmark holds even if that is no longer found.
    """
    decided, added = list(passes), list[Pass]()
    for decision in decisions:
        near = [(far, at) for at, each in enumerate(passes) if (far := _distance(decision.fix, each))]
        if near:
            at = min(near)[1]
            decided[at] = _decided(passes[at], decision, ruler)
        elif decision.stated:
            added.append(_decided(_own_pass(decision), decision, ruler))
    return sorted(decided + added, key=lambda each: (each.time_s, each.camera, each.seq, each.box))
