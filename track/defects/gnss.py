"""A fault's latitude and longitude, from the frames around it."""

import numpy as np

from ...schemas.defects import RunLog
from ...schemas.evidence import Moment

_AROUND_S, _NEAR_S = 60.0, 2.0
_NEAR_M = 50.0


def coordinates(log: RunLog, at: Moment, offset_m: float) -> tuple[float, float] | None:
    """Where the receiver was on reaching a point `offset_m` ahead of it. None if it had no signal."""
    first, last = np.searchsorted(log.time_s, [at.time_s - _AROUND_S, at.time_s + _AROUND_S])
    frames = first + np.flatnonzero(~np.isnan(log.degrees[first:last]).any(axis=1))
    counted = frames[~np.isnan(log.odometer_m[frames])]
    if at.odometer_m is not None and len(counted):
        frames, apart, near = counted, log.odometer_m[counted] - at.odometer_m - offset_m, _NEAR_M
    else:
        apart, near = log.time_s[frames] - at.time_s, _NEAR_S
    if not len(frames) or np.abs(apart).min() > near:
        return None
    order = np.argsort(apart)
    latitude, longitude = (
        round(float(np.interp(0, apart[order], it)), 7) for it in log.degrees[frames[order]].T
    )
    return latitude, longitude
