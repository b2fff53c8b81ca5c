"""How far the odometer has strayed at each frame, and how far the vehicle has run."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...schemas.mileage import Calibration
from ...track.chainage import Floats
from ...track.positions import locate
from .outcome import Frames, State


@dataclass(frozen=True, kw_only=True)
class Drift:
    """A value for every frame."""

    distance_m: Floats
    """Run since the first frame, forwards or backwards."""
    error_m: Floats
    """What the odometer counted since the first fix, less the true distance. NaN where either is unknown."""
    segments: NDArray[np.intp]
    """Changes at each undeclared jump or odometer reset."""
    scale_error: float | None
    """The share by which the odometer reads long, between the fixes."""


def measure_drift(frames: Frames, calibration: Calibration) -> Drift:
    # With no chain breaks, chainage is distance along the line.
    along_m = locate(
        calibration.model_copy(update={"breaks": ()}), frames.time_s, frames.odometer_m
    ).chainage_m
    along_m[frames.states == State.CANCELLED] = np.nan
    ends_s = [segment.end.time_s for segment in calibration.segments[:-1] if segment.end.time_s is not None]
    segments = np.searchsorted(ends_s, frames.time_s)

    moved_m, counted_m = _steps(along_m, segments), _steps(frames.odometer_m, segments)
    distance_m = np.cumsum(
        np.where(np.isnan(along_m), counted_m * (frames.states != State.CANCELLED), moved_m)
    )

    both = ~np.isnan(along_m) & ~np.isnan(frames.odometer_m)
    gained_m = _steps(np.where(both, frames.odometer_m, np.nan), segments)
    gained_m -= _steps(np.where(both, along_m, np.nan), segments)
    error_m = np.cumsum(gained_m)
    if both.any():
        error_m -= np.interp(calibration.segments[0].knots[0].time_s, frames.time_s, error_m)
    return Drift(
        distance_m=distance_m,
        error_m=np.where(both, error_m, np.nan),
        segments=segments,
        scale_error=_scale_error(calibration),
    )


def _steps(metres: Floats, segments: NDArray[np.intp]) -> Floats:
    """The change since the last frame with a value, leaving out jumps and resets."""
    known = np.flatnonzero(~np.isnan(metres))
    steps = np.zeros(len(metres))
    steps[known[1:]] = np.where(np.diff(segments[known]) == 0, np.abs(np.diff(metres[known])), 0)
    return steps


def _scale_error(calibration: Calibration) -> float | None:
    counted_m = moved_m = 0.0
    for segment in calibration.segments:
        knots = [(knot.odometer_m, knot.along_m) for knot in segment.knots if knot.odometer_m is not None]
        if len(knots) > 1:
            counted, moved = np.abs(np.diff(knots, axis=0)).sum(axis=0)
            counted_m, moved_m = counted_m + counted, moved_m + moved
    return float(counted_m / moved_m - 1) if moved_m else None
