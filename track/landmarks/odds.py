"""The odds that a pass is a registered landmark, against its being some other thing that looks the same."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..chainage import Floats
from ..gates import Gate
from .paths import Links
from .register import Indices, Register
from .whereabouts import Counting, Outlook, Window

WAYS = np.array([1, -1])
"""A row has two nodes for each landmark: one for rising chainage, and one for falling."""
SLIP_M = 30.0
_SLIP_CHANCE = 0.02
_MISSED, _MOST_MISSED = -3.0, 2
"""For a registered landmark that was passed and not seen. More in a row have one cause, such as snow."""
_OUTSIDE, _BEYOND_BOTH = -3.0, -5.0
TELLING = 0.6
"""A lower similarity says little, and counts only where the place is known."""
_STRANGERS_PER_M = {0.3: 2e-2, TELLING: 2e-3, 0.9: 1e-5}
"""How often something else turns up that is as similar to a landmark, in proportion to the landmark's own."""
_AS_LIKE = 0.1
_SHORTEST_LINE_M = 10_000.0
_ON_THE_LINE = 0.1
"""The chance that a run which could be anywhere is on the registered stretch at all."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """The registered landmarks that one pass may be, in order along the line."""

    at: int
    numbers: Indices
    similarity: Floats
    first_node: int
    crowded: int
    """How many passes before it had too many look-alikes to be weighed."""


def line_m(register: Register) -> float:
    return max(float(register.along_m[-1] - register.along_m[0]), _SHORTEST_LINE_M)


def by_appearance(similarity: Floats, register: Register, nearby: Floats, nearby_m: float) -> Floats:
    """A look that the register or the run has more than once counts for little.

    `nearby` has the pass's similarity to the other things seen in the `nearby_m` around it.
    """
    per_m = np.exp(np.interp(similarity, [*_STRANGERS_PER_M], np.log([*_STRANGERS_PER_M.values()])))
    as_like = similarity[:, None] - _AS_LIKE
    per_m += (np.sum(similarity >= as_like, 1) - 1) / line_m(register)
    per_m += np.sum(nearby >= as_like, 1) / nearby_m
    return -np.log(per_m)


def _off_m(along_m: Floats, window: Window) -> Floats:
    """How far outside the window each node is."""
    off_m = np.abs(along_m - window.along_m)[:, None] - window.bound_m
    return np.where(window.direction == WAYS, off_m, math.inf).ravel()


def by_place(along_m: Floats, outlook: Outlook, register: Register) -> tuple[Floats, Floats]:
    """What other fixes add to each node's odds, and the cost of starting a path there."""
    anywhere = -math.inf if outlook.certain else math.log(_ON_THE_LINE / (2 * line_m(register)))
    start, inside = np.full(2 * len(along_m), anywhere), np.full(2 * len(along_m), not outlook.windows)
    for window in outlook.windows:
        off_m = _off_m(along_m, window)
        inside |= off_m <= 0
        if window in outlook.searched:
            start = np.where(off_m <= SLIP_M, np.maximum(start, -math.log(2 * window.bound_m)), start)
    gain = np.where(inside, 0, _OUTSIDE)
    if len(outlook.searched) < len(outlook.windows):
        # A slip leaves it between the places that the two sides give it. Beyond both takes a slip and back.
        off = np.array([(along_m - window.along_m) / window.usual_m for window in outlook.windows])
        gain += np.repeat(np.where((off.min(0) > 1) | (off.max(0) < -1), _BEYOND_BOTH, 0), 2)
    return np.where(np.isinf(start), -math.inf, gain), start


def by_distance(
    gate: Gate, register: Register, counting: Counting, earlier: Sequence[Options], new: Options
) -> tuple[Links, float]:
    """How well the count fits each step from the rows before, and its mean error from the last of them."""
    here, rows = gate.passes[new.at], earlier[::-1]
    about = [
        (
            here.level_m - gate.passes[row.at].level_m,
            gate.travelled_m[new.at] - gate.travelled_m[row.at],
            math.hypot(here.sigma_m, gate.passes[row.at].sigma_m, 0.1),
        )
        for row in rows
    ]
    counted_m, travelled_m, sigma_m = counting.scale * np.array(about).reshape(-1, 3).T
    gone_m = np.maximum(np.abs(counted_m), travelled_m)
    error_m = sigma_m + counting.spread * gone_m
    reach_m = np.minimum(SLIP_M, gone_m / 2) + np.maximum(6 * error_m, 0.1 * gone_m)

    sizes = np.array([2 * len(row.numbers) for row in rows], np.intp)
    row_of = np.repeat(np.arange(len(rows)), sizes)
    within = np.arange(len(row_of)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    old = np.repeat(np.concatenate([np.empty(0, np.intp), *(row.numbers for row in rows)]), 2)
    expected_m = register.along_m[old] + WAYS[within % 2] * counted_m[row_of]
    along_m = register.along_m[new.numbers]
    first, last = (np.searchsorted(along_m, expected_m + way * reach_m[row_of]) for way in (-1, 1))
    source = np.repeat(np.arange(len(old)), last - first)
    target = np.arange(len(source)) - (np.cumsum(last - first) - last)[source]

    row, way, a, b = row_of[source], within[source] % 2, old[source], new.numbers[target]
    fit = np.exp(-np.abs(along_m[target] - expected_m[source]) / error_m[row]) / (2 * error_m[row])
    weight = np.log(fit + _SLIP_CHANCE / (2 * reach_m[row]))
    excused = np.array([new.crowded - each.crowded for each in rows], np.intp)[row]
    between = np.abs(register.ranks[b] - register.ranks[a]) - 1 - excused
    weight += _MISSED * np.clip(
        np.where(register.tracks[a] == register.tracks[b], between, 0), 0, _MOST_MISSED
    )
    # One landmark is in one place, and time does not run backwards.
    onwards = WAYS[way] * (register.along_m[b] - register.along_m[a]) > 0
    weight[~onwards if gate.timed else (a == b) & (travelled_m[row] < 2 * np.abs(counted_m[row]))] = -math.inf
    nodes = np.array([each.first_node for each in rows], np.intp)[row] + within[source]
    links = Links(back=row + 1, source=nodes, target=2 * target + way, weight=weight)
    return links, float(error_m[0]) if rows else math.inf
