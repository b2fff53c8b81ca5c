"""The most that a leg's posts can agree on: chains of readings, with few jumps between them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from .chainage import Ruler
from .gates import UNMISTAKABLE_M, Chain, Gate, Mark
from .passes import Pass

_JUMP_COST = 1.7
"""In posts. Two that agree pay for one jump, but two misread alike don't pay for a jump away and back."""
_VOUCHED_GAIN = 4.0
"""A person's fix pays for a jump away and back by itself."""
_LOOK_BACK = 64


class _Step(NamedTuple):
    score: float
    mark: Mark
    direction: int
    before: "_Step | None"
    jumped: bool


def _hundreds(passes: Sequence[Pass]) -> set[int]:
    """The one-digit faces that have a neighbour at the distance that hundred-metre posts would have."""
    parts = [
        (at, reading.shown_m)
        for at, each in enumerate(passes)
        for reading in each.readings
        if reading.form == "part"
    ]
    found = set()
    for i, (at, shown_m) in enumerate(parts):
        for other, other_m in parts[i + 1 : i + 4]:
            apart_m = abs(passes[other].level_m - passes[at].level_m)
            steps_m = (abs(other_m - shown_m), 1000 - abs(other_m - shown_m))
            if any(0 < step_m <= 500 and abs(apart_m - step_m) < UNMISTAKABLE_M for step_m in steps_m):
                found |= {at, other}
    return found


def leading_marks(gate: Gate, ruler: Ruler) -> list[list[Mark]]:
    """For each pass that can stand in a chain on its own reading, the sites that it may be."""
    hundreds = _hundreds(gate.passes)
    options = (
        [
            Mark(at, reading, site)
            for reading in each.readings
            # By time alone, hundred-metre digits look just like kilometres passed ten times as fast.
            if reading.leads and not (len(reading.text) == 1 and (gate.timed or at in hundreds))
            for site in reading.sites(ruler)
        ]
        for at, each in enumerate(gate.passes)
    )
    return [marks for marks in options if marks]


def find_chains(gate: Gate, options: Sequence[Sequence[Mark]], barred: Collection[int] = ()) -> list[Chain]:
    """The best path through the passes, by dynamic programming. Each post on it scores about 1."""
    rows: list[list[_Step]] = []
    leaders: list[_Step] = []
    for marks in options:
        if marks[0].at in barred:
            continue
        leader = leaders[-1] if leaders and leaders[-1].score > _JUMP_COST else None
        row = []
        for mark in marks:
            vouched = gate.passes[mark.at].is_vouched_for
            gain = _VOUCHED_GAIN if vouched else 1 - 0.1 * (1 - mark.reading.confidence)
            for direction in (1, -1):
                best = _Step(
                    gain + (leader.score - _JUMP_COST if leader else 0), mark, direction, leader, True
                )
                for back in range(1, min(len(rows), _LOOK_BACK) + 1):
                    if leaders[-back].score + gain <= best.score:
                        break
                    for step in rows[-back]:
                        if (
                            step.direction == direction
                            and (strain := gate.strain(step.mark, mark, direction)) <= 1
                        ):
                            # A second board with the same value is no new evidence of that value.
                            worth = 0.3 if step.mark.site == mark.site and not vouched else gain
                            if (score := step.score + worth - 0.1 * strain) > best.score:
                                best = _Step(score, mark, direction, step, False)
                row.append(best)
        rows.append(row)
        leaders.append(max([*leaders[-1:], *row], key=lambda step: step.score))

    chains, marks = [], []
    step = leaders[-1] if leaders else None
    while step:
        marks.append(step.mark)
        if step.jumped:
            chains.append(Chain(step.direction, marks[::-1]))
            marks = []
        step = step.before
    return chains[::-1]
