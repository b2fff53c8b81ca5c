"""The mileage of a whole run. It depends on the observations alone, and takes linear time."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import ArrayLike

from ..schemas.decisions import Decision
from ..schemas.landmarks import LandmarkSighting
from ..schemas.lines import Line
from ..schemas.mileage import Fix, Mileage, MileageRules, MileageWarning, Segment, Sighting, Trail
from .chainage import Floats
from .decisions import decide
from .fixes import list_fixes, list_warnings
from .judging import Givens, judge
from .landmarks.register import NO_LANDMARKS, Register
from .landmarks.trails import as_pass, follow_landmarks, landmark_order
from .odometry import Leg, split
from .passes import Pass
from .post_passes import find_passes
from .segments import find_segments
from .trails import LONGEST_GAP_S, follow


def _on_leg(sighting: Sighting, leg: Leg) -> Sighting:
    """With the odometer filled in, if its frame had none but its neighbours do."""
    if sighting.odometer_m is not None or leg.basis == "time":
        return sighting
    return sighting.model_copy(
        update={"odometer_m": float(np.interp(sighting.time_s, leg.time_s, leg.count_m))}
    )


def _trails(leg: Leg, sightings: Iterable[Sighting]) -> Iterator[Trail]:
    """A minute at a time, so that memory holds the posts of a long run but never all its sightings."""
    open_trails: list[Trail] = []
    for minute, group in groupby(sightings, lambda sighting: sighting.time_s // 60):
        trails = follow((_on_leg(sighting, leg) for sighting in group), open_trails)
        closing_s = (minute + 1) * 60 - LONGEST_GAP_S
        yield from (trail for trail in trails if trail.sightings[-1].time_s < closing_s)
        open_trails = [trail for trail in trails if trail.sightings[-1].time_s >= closing_s]
    yield from open_trails


def _landmark_on_leg(sighting: LandmarkSighting, leg: Leg) -> LandmarkSighting:
    frame = sighting.frame
    if (frame.odometer_m is None) == (leg.basis == "time"):
        return sighting
    odometer_m = None if leg.basis == "time" else float(np.interp(frame.time_s, leg.time_s, leg.count_m))
    return sighting.model_copy(update={"frame": frame.model_copy(update={"odometer_m": odometer_m})})


def _passes_by_leg(
    legs: Sequence[Leg], sightings: Iterable[Sighting], landmarks: Iterable[LandmarkSighting], givens: Givens
) -> list[list[Pass]]:
    starts_s = [float(leg.time_s[0]) for leg in legs]

    def number(time_s: float) -> int:
        return max(bisect_right(starts_s, time_s) - 1, 0)

    signs = groupby(sightings, lambda sighting: number(sighting.time_s))
    seen: list[Pass] = [
        *find_passes((t for i, group in signs for t in _trails(legs[i], group)), givens.rules)
    ]
    for i, group in groupby(landmarks, lambda sighting: number(sighting.frame.time_s)):
        seen += map(as_pass, follow_landmarks(_landmark_on_leg(each, legs[i]) for each in group))
    passes: list[list[Pass]] = [[] for _ in legs]
    for each in decide(seen, givens.decisions, givens.ruler) if legs else ():
        passes[number(each.time_s)].append(_counted(each, legs[number(each.time_s)]))
    return passes


def _counted(each: Pass, leg: Leg) -> Pass:
    """Frames that came after a person's fix may have brought the odometer that it lacks."""
    if each.timed == (leg.basis == "time"):
        return each
    count_m = float(np.interp(each.time_s, leg.time_s, leg.count_m))
    return replace(each, timed=not each.timed, count_m=count_m, level_m=count_m)


def _why_no_fix(fixes: Sequence[Fix]) -> str:
    sources = {fix.source for fix in fixes}
    if sources - {"landmark"}:
        return f"it takes two {'posts' if sources == {'post'} else 'fixes'} that agree to tell the direction"
    return f"no kilometre post was seen{', and no landmark was matched' * bool(fixes)}"


def _odometer_warnings(legs: Sequence[Leg], placed_from_s: Collection[float]) -> Iterator[MileageWarning]:
    for leg in legs:
        if leg.basis == "time" and (len(legs) == 1 or len(leg.time_s) > 1):
            where = "" if len(legs) == 1 else f" for {leg.time_s[-1] - leg.time_s[0]:.0f} s"
            so = ", so frames are placed by time between posts" if leg.time_s[0] in placed_from_s else ""
            message = f"there is no odometer{where}{so}"
            yield MileageWarning(kind="no_odometer", time_s=leg.time_s[0], message=message)
    for old, new in pairwise(leg for leg in legs if leg.basis == "odometer"):
        message = (
            f"the odometer breaks off at {old.count_m[-1]:.0f} m and goes on from {new.count_m[0]:.0f} m"
        )
        yield MileageWarning(kind="reset", time_s=new.time_s[0], message=message)


def left_open(segments: list[Segment], legs: Sequence[Leg]) -> tuple[Segment, ...]:
    """Another camera's frames may begin a little before these, or go on after them."""
    for i, side in ((0, "start"), (-1, "end")) if segments else ():
        end = segments[i].end if i else segments[i].start
        if end.time_s == legs[i].time_s[i]:
            segments[i] = segments[i].model_copy(update={side: end.model_copy(update={"time_s": None})})
    return tuple(segments)


def estimate(
    time_s: ArrayLike,
    odometer_m: ArrayLike,
    sightings: Iterable[Sighting],
    line: Line | None = None,
    rules: MileageRules | None = None,
    *,
    landmarks: Iterable[LandmarkSighting] = (),
    register: Register = NO_LANDMARKS,
    decisions: Sequence[Decision] = (),
) -> Mileage:
    """From every frame's time and odometer (NaN for none) and the sightings, each in any order."""
    ordered = sorted(sightings, key=lambda sighting: sighting.time_s)
    on_the_bed = sorted(set(landmarks), key=landmark_order)
    frames = [*ordered, *(sighting.frame for sighting in on_the_bed)]
    legs = split(
        np.append(np.asarray(time_s, np.float64), [frame.time_s for frame in frames]),
        np.append(np.asarray(odometer_m, np.float64), np.array([f.odometer_m for f in frames], np.float64)),
    )
    givens = Givens(line or Line(), rules or MileageRules(), register, decisions)
    return estimate_legs(legs, np.asarray(time_s, np.float64), ordered, givens, on_the_bed)


def estimate_legs(
    legs: Sequence[Leg],
    inspected_s: Floats,
    sightings: Iterable[Sighting],
    givens: Givens,
    landmarks: Iterable[LandmarkSighting] = (),
) -> Mileage:
    """The same, for sightings that come in time order, from frames that the legs include.

    `inspected_s` has the times of those frames that were searched for posts.
    """
    ruler, inspected_s = givens.ruler, np.sort(inspected_s)
    verdicts = [
        judge(leg, passes, givens)
        for leg, passes in zip(legs, _passes_by_leg(legs, sightings, landmarks, givens), strict=True)
        if passes
    ]
    segments = left_open([segment for verdict in verdicts for segment in find_segments(verdict, ruler)], legs)
    fixes = tuple(fix for verdict in verdicts for fix in list_fixes(verdict, ruler))
    warnings = list(_odometer_warnings(legs, {v.leg.time_s[0] for v in verdicts if v.chains}))
    warnings += [each for verdict in verdicts for each in list_warnings(verdict, ruler, inspected_s)]
    warnings.sort(key=lambda warning: warning.time_s or 0)
    if not segments:
        message = f"there is no fix: {_why_no_fix(fixes)}"
        warnings.insert(0, MileageWarning(kind="no_fix", time_s=None, message=message))
    return Mileage(calibration=givens.calibration(segments), fixes=fixes, warnings=tuple(warnings))
