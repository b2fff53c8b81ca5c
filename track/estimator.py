"""The mileage of a whole run. It depends on the observations alone, and takes linear time."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import ArrayLike

from ..schemas.lines import Line
from ..schemas.mileage import Calibration, Mileage, MileageRules, MileageWarning, Segment, Sighting, Trail
from .chainage import Floats, Ruler
from .fixes import list_fixes, list_warnings
from .odometry import Leg, split
from .passes import Pass, find_passes
from .segments import find_segments
from .trails import LONGEST_GAP_S, follow
from .vetting import vet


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


def _passes_by_leg(
    legs: Sequence[Leg], sightings: Iterable[Sighting], rules: MileageRules
) -> list[list[Pass]]:
    starts_s = [float(leg.time_s[0]) for leg in legs]
    groups = groupby(sightings, lambda sighting: bisect_right(starts_s, sighting.time_s) - 1)
    passes: list[list[Pass]] = [[] for _ in legs]
    for each in find_passes((trail for i, group in groups for trail in _trails(legs[i], group)), rules):
        passes[bisect_right(starts_s, each.time_s) - 1].append(each)
    return passes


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
) -> Mileage:
    """From every frame's time and odometer (NaN for none) and the sightings, each in any order."""
    ordered = sorted(sightings, key=lambda sighting: sighting.time_s)
    legs = split(
        np.append(np.asarray(time_s, np.float64), [sighting.time_s for sighting in ordered]),
        np.append(np.asarray(odometer_m, np.float64), np.array([s.odometer_m for s in ordered], np.float64)),
    )
    return estimate_legs(
        legs, np.asarray(time_s, np.float64), ordered, line or Line(), rules or MileageRules()
    )


def estimate_legs(
    legs: Sequence[Leg], inspected_s: Floats, sightings: Iterable[Sighting], line: Line, rules: MileageRules
) -> Mileage:
    """The same, for sightings that come in time order, from frames that the legs include.

    `inspected_s` has the times of those frames that were searched for posts.
    """
    ruler, inspected_s = Ruler(line), np.sort(inspected_s)
    verdicts = [
        vet(leg, passes, ruler, rules)
        for leg, passes in zip(legs, _passes_by_leg(legs, sightings, rules), strict=True)
        if passes
    ]
    segments = left_open([segment for verdict in verdicts for segment in find_segments(verdict, ruler)], legs)
    fixes = tuple(fix for verdict in verdicts for fix in list_fixes(verdict, ruler))
    warnings = list(_odometer_warnings(legs, {v.leg.time_s[0] for v in verdicts if v.chains}))
    warnings += [each for verdict in verdicts for each in list_warnings(verdict, ruler, inspected_s)]
    warnings.sort(key=lambda warning: warning.time_s or 0)
    if not segments:
        cause = (
            "it takes two posts that agree to tell the direction" if fixes else "no kilometre post was seen"
        )
        warnings.insert(0, MileageWarning(kind="no_fix", time_s=None, message=f"there is no fix: {cause}"))
    calibration = Calibration(
        segments=segments, breaks=line.breaks, max_uncertainty_m=rules.max_uncertainty_m
    )
    return Mileage(calibration=calibration, fixes=fixes, warnings=tuple(warnings))
