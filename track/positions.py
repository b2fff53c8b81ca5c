"""Applying a calibration: from a frame's time and odometer to its chainage."""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..schemas.lines import Line
from ..schemas.mileage import Calibration, Knot, Segment
from .chainage import Floats, Ruler
from .odometry import fill


class Positions(NamedTuple):
    """One value for each frame. NaN is unknown."""

    chainage_m: Floats
    uncertainty_m: Floats
    stretch: Floats
    """0, except in the later of a long chain's repeated stretches."""


def _knots_around(segment: Segment, time_s: Floats) -> tuple[Knot, ...]:
    """Two at least, so that placing one alarm costs no more on a long run."""
    first, last = (
        bisect_right(segment.knots, end_s, key=lambda knot: knot.time_s)
        for end_s in (time_s.min(initial=np.inf), time_s.max(initial=-np.inf))
    )
    first = max(0, min(first - 1, len(segment.knots) - 2))
    return segment.knots[first : max(last + 1, first + 2)]


def _along(segment: Segment, time_s: Floats, odometer_m: Floats) -> tuple[Floats, Floats]:
    knots = _knots_around(segment, time_s)
    knot_s, knot_odometer_m, knot_m, bound_m, slack_m = np.array(
        [(k.time_s, k.odometer_m, k.along_m, k.uncertainty_m, k.slack_m) for k in knots], np.float64
    ).T
    timed = segment.basis == "time"
    count, knot_count = (time_s, knot_s) if timed else (odometer_m, knot_odometer_m)
    piece = np.clip(np.searchsorted(knot_s, time_s, side="right") - 1, 0, len(knot_s) - 2)
    span, gone = np.diff(knot_count)[piece], count - knot_count[piece]
    share = np.clip(np.divide(gone, span, out=np.zeros(len(span)), where=span != 0), 0, 1)
    # A frame can lie outside its piece: where frames share a time, or after a slight roll back.
    along_m = knot_m[piece] + share * np.diff(knot_m)[piece] + (gone - share * span) * segment.end.rate
    uncertainty_m = np.hypot(
        bound_m[piece] + share * np.diff(bound_m)[piece], 2 * slack_m[piece] * np.sqrt(share * (1 - share))
    )
    for end, i, beyond in ((segment.start, 0, time_s < knot_s[0]), (segment.end, -1, time_s > knot_s[-1])):
        gone_m = end.rate * (count[beyond] - knot_count[i])
        along_m[beyond] = knot_m[i] + gone_m
        uncertainty_m[beyond] = (
            bound_m[i] + end.growth * np.abs(gone_m) + end.jump_m * (np.abs(gone_m) > end.sure_m)
        )
    return along_m, uncertainty_m


def rising(calibration: Calibration, time_s: ArrayLike) -> NDArray[np.bool_]:
    """Whether chainage rises with the odometer at these times, for those that are located."""
    rises = np.ones(np.shape(time_s), np.bool_)
    for segment in calibration.segments:
        rises[np.greater_equal(time_s, segment.start.time_s or -np.inf)] = segment.end.rate >= 0
    return rises


def locate(
    calibration: Calibration, time_s: ArrayLike, odometer_m: ArrayLike, offset_m: ArrayLike = 0
) -> Positions:
    """Place frames, given in any order, or a point `offset_m` from the vehicle's reference point.

    NaN marks a frame with no odometer value. It is placed by time between the other frames given.
    """
    time_s = np.asarray(time_s, np.float64)
    odometer_m, filling_m = fill(time_s, np.asarray(odometer_m, np.float64))
    along_m, uncertainty_m = np.full((2, len(time_s)), np.nan)
    stretch_known = np.ones(len(time_s), np.bool_)
    ruler = Ruler(Line(breaks=calibration.breaks))
    in_order = np.argsort(time_s, kind="stable")
    ordered_s = time_s[in_order]
    for segment in calibration.segments:
        first = 0 if segment.start.time_s is None else np.searchsorted(ordered_s, segment.start.time_s)
        last = None if segment.end.time_s is None else np.searchsorted(ordered_s, segment.end.time_s, "right")
        frames = in_order[first:last]
        along_m[frames], uncertainty_m[frames] = _along(segment, time_s[frames], odometer_m[frames])
        along_m[frames] += np.sign(segment.end.rate) * np.broadcast_to(offset_m, time_s.shape)[frames]
        stretch_known[frames] = segment.stretch_known
        if not segment.stretch_known:
            sections = np.searchsorted(ruler.breaks_along_m, along_m[frames], "right")
            along_m[frames[sections != ruler.section(segment.knots[0].along_m)]] = np.nan
    uncertainty_m += filling_m

    near_m = uncertainty_m.copy()
    for chain_break, break_m in zip(ruler.breaks, ruler.breaks_along_m, strict=True):
        uncertainty_m[np.abs(along_m - break_m) < near_m] += abs(chain_break.after_m - chain_break.before_m)
    chainage_m, stretch, repeated = ruler.places(along_m)
    known = (uncertainty_m <= calibration.max_uncertainty_m) & (stretch_known | repeated) & ~np.isnan(along_m)
    return Positions(
        np.where(known, chainage_m, np.nan),
        np.where(known, uncertainty_m, np.nan),
        np.where(known & stretch_known, stretch, np.nan),
    )
