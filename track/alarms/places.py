"""From the frame that shows a thing to the thing's own chainage."""

import math
from collections.abc import Sequence

import numpy as np

from ...schemas.alarms import Place
from ...schemas.evidence import Moment
from ...schemas.mileage import Calibration
from ...schemas.seats import HANDS, Hand
from ..positions import locate, rising

_DISTANCE_DOUBT = 0.3
"""Of an estimated distance."""
_NOTICEABLE_M = 2.0


def place_of(
    calibration: Calibration, at: Moment, neighbours: Sequence[Moment], offset_m: float, ahead_m: float
) -> Place:
    """`offset_m` is the camera's on the vehicle. The neighbours serve if the frame has no odometer value."""
    time_s, odometer_m = np.array([(each.time_s, each.odometer_m) for each in (at, *neighbours)], float).T
    positions = locate(calibration, time_s, odometer_m, offset_m + _facing(calibration) * ahead_m)
    chainage_m, uncertainty_m, stretch = (float(values[0]) for values in positions)
    if math.isnan(chainage_m):
        return Place()
    return Place(
        chainage_m=round(chainage_m, 1),
        uncertainty_m=round(math.hypot(uncertainty_m, _DISTANCE_DOUBT * ahead_m), 1),
        stretch=None if math.isnan(stretch) else int(stretch),
    )


def rail_of(calibration: Calibration, at: Moment, rail: Hand) -> Hand:
    """From facing the way the odometer rises to facing rising chainage."""
    return rail if rising(calibration, [at.time_s])[0] else HANDS[rail == "left"]


def _facing(calibration: Calibration) -> int:
    """-1 if the odometer counts down while the forward camera leads."""
    ends = ((each.knots[0].odometer_m, each.knots[-1].odometer_m) for each in calibration.segments)
    return -1 if sum((last or 0) - (first or 0) for first, last in ends) < 0 else 1


def has_moved(old: Place, new: Place) -> bool:
    """Whether somebody who was told `old` should be told `new`."""
    if (old.line, old.track, old.stretch, old.rail) != (new.line, new.track, new.stretch, new.rail):
        return True
    if old.chainage_m is None or new.chainage_m is None:
        return old.chainage_m != new.chainage_m
    old_m, new_m = (max(place.uncertainty_m or 0, _NOTICEABLE_M) for place in (old, new))
    return abs(new.chainage_m - old.chainage_m) > min(old_m, new_m) or not 1 / 3 < new_m / old_m < 3
