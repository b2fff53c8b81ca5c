"""An odometer that is far out, and a long way without a fix. Both need an odometer to be told."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from ...schemas.alarms import AlarmRules
from ...schemas.evidence import Condition, Moment
from ...schemas.mileage import Correction, Mileage, Segment
from ..odometry import Leg
from .views import travelled_m

_TOP_SPEED_MPS = 150.0


def of_run(mileage: Mileage, legs: Sequence[Leg], rules: AlarmRules) -> list[Condition]:
    """Of a finished run."""
    drifts = (_drift_of(segment, rules) for segment in mileage.calibration.segments)
    return [*filter(None, drifts), *_gaps(mileage, legs, rules)]


def so_far(latest: Correction | None, first: Moment, last: Moment, rules: AlarmRules) -> list[Condition]:
    """What holds at the newest frame of a run that goes on."""
    conditions: list[Condition] = []
    if latest is not None:
        first = Moment(latest.time_s, 0, 0, latest.odometer_m)
        if latest.scale and abs(error := 1 / latest.scale - 1) - latest.uncertainty_growth > rules.max_drift:
            conditions.append(_drift(error, latest.time_s, latest.time_s, rules))
    gone_m = travelled_m(first, last)
    # More than a train can travel is a reset of the odometer.
    if gone_m is not None and rules.no_fix_m < gone_m < _TOP_SPEED_MPS * (last.time_s - first.time_s):
        conditions.append(_no_fix(first.time_s, last.time_s, rules, active=True))
    return conditions


def _drift_of(segment: Segment, rules: AlarmRules) -> Condition | None:
    knots = segment.knots
    counted_m = float(np.abs(np.diff([knot.odometer_m or 0 for knot in knots])).sum())
    true_m = float(np.abs(np.diff([knot.along_m for knot in knots])).sum())
    doubt_m = knots[0].uncertainty_m + knots[-1].uncertainty_m
    if segment.basis == "time" or not true_m or abs(counted_m - true_m) - doubt_m <= rules.max_drift * true_m:
        return None
    return _drift(counted_m / true_m - 1, knots[0].time_s, knots[-1].time_s, rules)


def _gaps(mileage: Mileage, legs: Sequence[Leg], rules: AlarmRules) -> Iterator[Condition]:
    if not legs:
        return
    time_s = np.concatenate([leg.time_s for leg in legs])
    steps_m = [np.diff(leg.travelled_m, prepend=0) * (leg.basis == "odometer") for leg in legs]
    run_m = np.concatenate(steps_m).cumsum()
    fixes_s = sorted(fix.time_s for fix in mileage.fixes if fix.status == "accepted")
    for number, (first_s, last_s) in enumerate(pairwise([float(time_s[0]), *fixes_s, float(time_s[-1])])):
        first_m, last_m = np.interp([first_s, last_s], time_s, run_m)
        if last_m - first_m > rules.no_fix_m:
            yield _no_fix(first_s, last_s, rules, active=number == len(fixes_s))


def _drift(error: float, first_s: float, last_s: float, rules: AlarmRules) -> Condition:
    return Condition(
        cause="drift",
        message=f"The odometer reads {abs(error) * 100:.0f} % {'long' if error > 0 else 'short'}",
        severity=rules.mileage_severity,
        first_s=first_s,
        last_s=last_s,
        active=True,
    )


def _no_fix(first_s: float, last_s: float, rules: AlarmRules, *, active: bool) -> Condition:
    return Condition(
        cause="no_fix",
        message=f"No fix for more than {rules.no_fix_m / 1000:g} km",
        severity=rules.mileage_severity,
        first_s=first_s,
        last_s=last_s,
        active=active,
    )
