"""From a leg's chains to the segments of the calibration."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..schemas.mileage import End, Knot, Segment
from .chainage import Floats, Ruler
from .gates import Chain, Mark
from .jumps import find_dissenter
from .odometry import NOMINAL_MPS
from .passes import Pass
from .post_passes import PostPass
from .smoothing import Course, Points, smooth
from .trails import count_m, usual_range_m
from .vetting import Verdict

_IN_VIEW_M = 50.0
"""A jump is taken not to lie between the vehicle and a post this near ahead."""


def _by_odometer(verdict: Verdict, chain: Chain) -> tuple[Floats, Floats | None, Course]:
    leg, passes = verdict.leg, verdict.gate.passes
    tolerance_m = verdict.gate.rules.post_tolerance_m
    rows = [
        (
            p.time_s,
            p.count_m,
            m.site.along_m - chain.direction * p.offset_m,
            p.level_m - p.count_m - p.offset_m,
            p.sigma_m,
            tolerance_m * (not m.site.surveyed),
        )
        for m in chain.marks
        for p in [passes[m.at]]
    ]
    rows *= 2 if len(rows) == 1 else 1  # A segment has two knots at least.
    first_s, last_s = rows[0][0], rows[-1][0]
    rows += [
        (leg.time_s[i], leg.count_m[i], math.nan, 0, 0, 0)
        for i in leg.turns
        if first_s < leg.time_s[i] < last_s
    ]
    time_s, *columns = np.array(sorted(rows, key=lambda row: row[0])).T
    course = smooth(Points(*columns), chain.direction)
    least = max(verdict.gate.growth(chain.marks[i].at) for i in (0, -1))
    return time_s, columns[0], course._replace(growth=np.maximum(course.growth, least))


def _unranged_m(each: Pass) -> float:
    return usual_range_m(each.nearest) if isinstance(each, PostPass) and not each.pace else 0


def _by_time(verdict: Verdict, chain: Chain) -> tuple[Floats, Floats | None, Course]:
    """Straight through the posts. The more the speed changes from gap to gap, the less that is worth."""
    passes = verdict.gate.passes
    marks = list({mark.site: mark for mark in chain.marks}.values())
    time_s = np.sort([passes[mark.at].level_m / NOMINAL_MPS for mark in marks])
    along_m = np.array([mark.site.along_m for mark in marks])
    lengths_m, lapses_s = np.abs(np.diff(along_m)), np.maximum(np.diff(time_s), 1e-3)
    speeds = lengths_m / lapses_s
    around = np.pad(speeds, 1, "edge")
    change = np.maximum(np.abs(around[:-2] - speeds), np.abs(around[2:] - speeds)) / speeds
    slack_m = lengths_m * np.minimum((0.3 if len(speeds) == 1 else 0.05) + 0.6 * change, 1)
    uncertainty_m = np.hypot(
        2
        * np.array([passes[m.at].sigma_m for m in marks])
        * np.maximum(around[:-1], around[1:])
        / NOMINAL_MPS,
        [verdict.gate.rules.post_tolerance_m + _unranged_m(passes[m.at]) for m in marks],
    )
    # Beyond the outermost post the vehicle may have stopped at once.
    rate, growth = chain.direction * around[1:], np.ones(len(marks))
    return time_s, None, Course(along_m, uncertainty_m, np.append(slack_m, 0), rate, growth)


def _segment(verdict: Verdict, ruler: Ruler, chain: Chain) -> Segment:
    time_s, odometer_m, course = (_by_time if verdict.gate.timed else _by_odometer)(verdict, chain)
    knots = tuple(
        Knot(
            time_s=time_s[i],
            odometer_m=None if odometer_m is None else odometer_m[i],
            along_m=round(course.along_m[i], 3),
            uncertainty_m=round(course.uncertainty_m[i], 3),
            slack_m=round(course.slack_m[i], 3),
        )
        for i in range(len(time_s))
    )
    start, end = (
        End(time_s=verdict.leg.time_s[i], rate=round(course.rate[i], 7), growth=round(course.growth[i], 4))
        for i in (0, -1)
    )
    return Segment(
        basis=verdict.leg.basis,
        stretch_known=chain.tells_stretch(ruler),
        start=start,
        knots=knots,
        end=end,
    )


def _count(knot: Knot) -> float:
    return knot.time_s if knot.odometer_m is None else knot.odometer_m


def _in_view_m(verdict: Verdict, mark: Mark, end: End, outwards: int) -> float:
    """How far from its knot, outwards in time, a chain's outermost post was in view or not yet passed."""
    post = verdict.gate.passes[mark.at]
    if not isinstance(post, PostPass):
        return _IN_VIEW_M if post.is_vouched_for else 1
    ahead_m = abs(post.level_m - post.count_m)
    seen_m = abs(count_m(post.trail.sightings[-1 if outwards > 0 else 0]) - post.count_m)
    if verdict.gate.timed:
        return 0 if outwards > 0 else max((seen_m + ahead_m) * abs(end.rate) / NOMINAL_MPS + 1, _IN_VIEW_M)
    return max(seen_m * abs(end.rate) + 1, ahead_m if outwards > 0 else _IN_VIEW_M - ahead_m)


def _across_jump(verdict: Verdict, chains: Sequence[Chain], old: Segment, new: Segment) -> tuple[End, End]:
    """Each side keeps its half of the gap, with the whole jump as uncertainty away from its post."""
    last, first = old.knots[-1], new.knots[0]
    counted, apart_m = _count(first) - _count(last), first.along_m - last.along_m
    jump_m = round(max(abs(apart_m - end.rate * counted) for end in (old.end, new.start)), 3)
    before, after = chains[0].marks[-1], chains[1].marks[0]
    passes, leg = verdict.gate.passes, verdict.leg
    half_way_m = (verdict.gate.travelled_m[before.at] + verdict.gate.travelled_m[after.at]) / 2
    half_way_s = float(np.interp(half_way_m, leg.travelled_m, leg.time_s))
    parting_s = max(min(half_way_s, passes[after.at].first_s), passes[before.at].time_s + 1e-3)
    end, start = (
        end.model_copy(
            update={
                "time_s": parting_s,
                "jump_m": jump_m,
                "sure_m": round(_in_view_m(verdict, mark, end, way), 3),
            }
        )
        for end, mark, way in ((old.end, before, 1), (new.start, after, -1))
    )
    return end, start


def _outer_end(verdict: Verdict, ruler: Ruler, chain: Chain, end: End, outwards: int) -> End:
    """Towards a sure post that says otherwise, frames carry the whole disagreement as uncertainty."""
    if not (other := find_dissenter(verdict, ruler, outwards)):
        return end
    gate, mark = verdict.gate, chain.marks[-1 if outwards > 0 else 0]
    post, scale = gate.passes[mark.at], abs(end.rate) / (NOMINAL_MPS if gate.timed else 1)
    apart_m = scale * abs(gate.passes[other.at].count_m - (post.level_m if gate.timed else post.count_m))
    sure_m = min(_in_view_m(verdict, mark, end, outwards), max(apart_m - 1, 0))
    jump_m = min(gate.off_m(mark, other, chain.direction), 1e7)
    return end.model_copy(update={"jump_m": round(jump_m, 3), "sure_m": round(sure_m, 3)})


def find_segments(verdict: Verdict, ruler: Ruler) -> list[Segment]:
    """One for each chain. Together they cover the leg."""
    chains = verdict.chains
    segments = [_segment(verdict, ruler, chain) for chain in chains]
    if not segments:
        return []
    ends = [_outer_end(verdict, ruler, chains[0], segments[0].start, -1)]
    for i, (old, new) in enumerate(pairwise(segments)):
        ends += _across_jump(verdict, chains[i : i + 2], old, new)
    ends.append(_outer_end(verdict, ruler, chains[-1], segments[-1].end, 1))
    return [
        segment.model_copy(update={"start": start, "end": end})
        for segment, start, end in zip(segments, ends[::2], ends[1::2], strict=True)
    ]
