"""A run's odometer, cut into legs wherever it was reset or fell silent."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from .chainage import Floats

Basis = Literal["odometer", "time"]

NOMINAL_MPS = 15.0
"""With no odometer, time stands in for one at this speed. Only ratios of the result are used."""
_LONGEST_FILL_S = 20.0
_SMALLEST_RESET_M = 10.0
_SMALLEST_TURN_M = 10.0


@dataclass(frozen=True, kw_only=True)
class Leg:
    """Frames over which one count, of the odometer or of time, runs on unbroken."""

    basis: Basis
    time_s: Floats
    count_m: Floats
    travelled_m: Floats
    """Like the count, but it rises also while the vehicle reverses."""
    turns: tuple[int, ...]
    """The frames at which the vehicle reversed."""

    @classmethod
    def of(cls, basis: Basis, time_s: Floats, count_m: Floats) -> "Leg":
        turns = _turns(count_m)
        travelled_m = np.zeros(len(count_m))
        for first, last in pairwise([0, *turns, len(count_m) - 1]):
            gone_m = np.abs(count_m[first : last + 1] - count_m[first])
            travelled_m[first : last + 1] = travelled_m[first] + np.maximum.accumulate(gone_m)
        return cls(basis=basis, time_s=time_s, count_m=count_m, travelled_m=travelled_m, turns=turns)


def _turns(count_m: Floats) -> tuple[int, ...]:
    steps = np.diff(count_m)
    moving = np.flatnonzero(steps)
    extremes = moving[1:][np.diff(np.sign(steps[moving])) != 0].tolist()
    turns, low, high, heading = [], 0, 0, 0
    for index in [*extremes, len(count_m) - 1]:
        if heading <= 0 and count_m[index] - count_m[low] > _SMALLEST_TURN_M:
            turns += [low] if heading else []
            heading, high = 1, index
        elif heading >= 0 and count_m[high] - count_m[index] > _SMALLEST_TURN_M:
            turns += [high] if heading else []
            heading, low = -1, index
        low = index if count_m[index] < count_m[low] else low
        high = index if count_m[index] > count_m[high] else high
    return tuple(turns)


def _is_reset(old_m: float, new_m: float, lapse_s: float, steps_m: Floats, lapses_s: Floats) -> bool:
    """Judge a step by the steps around it, since the times of a folder of pictures may be made up."""
    step_m = new_m - old_m
    usual_m = float(np.quantile(np.abs(steps_m), 0.75)) if len(steps_m) else 50 * lapse_s
    if abs(step_m) <= _SMALLEST_RESET_M + 3 * usual_m:
        return False
    frames = lapse_s / float(np.median(lapses_s)) if len(lapses_s) else 1
    if frames < 2 or abs(new_m) < 0.1 * abs(old_m) or np.all(steps_m * step_m < 0):
        return True
    # Frames are missing here, and the vehicle may have gathered speed meanwhile.
    return abs(step_m) > _SMALLEST_RESET_M + min(3 * usual_m * frames + lapse_s**2, 150 * lapse_s)


def _resets(time_s: Floats, odometer_m: Floats) -> NDArray[np.bool_]:
    """For each step between frames, whether the count broke."""
    resets = np.zeros(max(len(time_s) - 1, 0), np.bool_)
    moving = np.flatnonzero(np.diff(odometer_m))
    steps_m, lapses_s = np.diff(odometer_m)[moving], np.diff(time_s)[moving]
    sizes_m = np.pad(np.abs(steps_m), 1)
    suspects = sizes_m[1:-1] > _SMALLEST_RESET_M + 3 * np.minimum(sizes_m[:-2], sizes_m[2:])
    for i in np.flatnonzero(suspects).tolist():
        around = np.r_[max(i - 12, 0) : i, i + 1 : min(i + 13, len(moving))]
        old_m, new_m = odometer_m[moving[i] : moving[i] + 2]
        resets[moving[i]] = _is_reset(old_m, new_m, lapses_s[i], steps_m[around], lapses_s[around])
    return resets


def _one_per_moment(time_s: Floats, odometer_m: Floats) -> tuple[Floats, Floats]:
    """In time order, with the middle value wherever frames share a time."""
    known = ~np.isnan(odometer_m)
    pairs = np.unique(time_s[known] + 1j * odometer_m[known])
    moments, first, counts = np.unique(pairs.real, return_index=True, return_counts=True)
    return moments, pairs.imag[first + counts // 2]


def fill(time_s: Floats, odometer_m: Floats) -> tuple[Floats, Floats]:
    """The odometer with its short gaps bridged by time, and the uncertainty that this adds."""
    missing = np.flatnonzero(np.isnan(odometer_m))
    filled_m, slack_m = odometer_m.copy(), np.zeros(len(time_s))
    if len(missing) == 0 or len((known := _one_per_moment(time_s, odometer_m))[0]) < 2:
        return filled_m, slack_m
    moments, counts_m = known
    step = np.clip(np.searchsorted(moments, time_s[missing]) - 1, 0, len(moments) - 2)
    since_s, until_s = time_s[missing] - moments[step], moments[step + 1] - time_s[missing]
    bridged = (since_s >= 0) & (until_s >= 0) & (since_s + until_s <= _LONGEST_FILL_S)
    bridged &= ~_resets(moments, counts_m)[step]
    filled_m[missing[bridged]] = np.interp(time_s[missing[bridged]], moments, counts_m)
    slack_m[missing[bridged]] = (since_s * until_s / 2)[bridged]  # braking at 1 m/s²
    return filled_m, slack_m


def split(time_s: Floats, odometer_m: Floats) -> list[Leg]:
    """The legs of a run, from its frames in any order. NaN marks a frame with no odometer value."""
    moments = np.unique(time_s)
    known_s, known_m = _one_per_moment(time_s, odometer_m)
    at = np.searchsorted(moments, known_s)
    counts_m = np.full(len(moments), np.nan)
    counts_m[at] = known_m
    counts_m = fill(moments, counts_m)[0]
    silent = np.isnan(counts_m)
    cuts = np.union1d(np.flatnonzero(np.diff(silent)) + 1, at[1:][_resets(known_s, known_m)]).tolist()
    return [
        Leg.of("time", moments[first:last], NOMINAL_MPS * moments[first:last])
        if silent[first]
        else Leg.of("odometer", moments[first:last], counts_m[first:last])
        for first, last in pairwise([0, *cuts, len(moments)])
        if first < last
    ]
