"""From an odometer value, a time or both to a chainage."""

import math
from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from sqlalchemy import Connection

from ...infra.mileage import load_mileage
from ...infra.mileage_inputs import frame_log
from ...schemas.mileage import Calibration
from ...track.chainage import Floats
from ...track.moments import showings
from ...track.odometry import fill, split
from ...track.positions import locate

_CLOCKS_AGREE_S = 60.0
_ODOMETERS_AGREE_M = 100.0


class LocateError(ValueError):
    """Nothing can be located as asked. The message says why."""


class Location(NamedTuple):
    chainage_m: float | None
    uncertainty_m: float | None
    stretch: int | None
    note: str
    """Why there is no chainage, or what casts doubt on it."""


class Journey:
    """A run's odometer against its clock."""

    def __init__(self, db: Connection, run_id: int) -> None:
        log = frame_log(db, run_id)
        if not len(log.time_s):
            raise LocateError("the run has no frames from a vehicle")
        self._log, self.legs = log, split(log.time_s, log.odometer_m)
        self.first_s, self.last_s = float(log.time_s.min()), float(log.time_s.max())

    def during(self, time_s: Floats) -> np.ndarray:
        return (self.first_s - 1e-3 <= time_s) & (time_s <= self.last_s + 1e-3)

    def odometer_at(self, time_s: Floats) -> tuple[Floats, Floats]:
        """NaN where it is not known, and the uncertainty that filling it in adds."""
        times_s = np.append(np.clip(np.nan_to_num(time_s), self.first_s, self.last_s), self._log.time_s)
        filled_m, slack_m = fill(times_s, np.append(np.full(len(time_s), np.nan), self._log.odometer_m))
        return np.where(self.during(time_s), filled_m[: len(time_s)], np.nan), slack_m[: len(time_s)]

    def moments(self, time_s: Floats, odometer_m: Floats) -> tuple[Floats, Floats, Floats, list[str]]:
        """Each row's time, odometer value, added uncertainty and note. The time is NaN if it has no moment.

        The odometer counts for more than the clock, which only tells apart the times that a value was shown.
        """
        found_s, off_s = np.full(len(time_s), np.nan), np.full(len(time_s), np.inf)
        leg_of, twice = np.full(len(time_s), -1), np.zeros(len(time_s), np.bool_)
        for leg, rows, shown_s in showings(self.legs, odometer_m):
            twice[rows] |= (leg_of[rows] >= 0) & (leg_of[rows] != leg)
            apart_s = np.nan_to_num(np.abs(shown_s - time_s[rows]), nan=1e18)
            nearer = apart_s < off_s[rows]
            found_s[rows[nearer]], off_s[rows[nearer]], leg_of[rows] = shown_s[nearer], apart_s[nearer], leg
        then_m, slack_m = self.odometer_at(time_s)
        agree = (np.abs(then_m - odometer_m) <= _ODOMETERS_AGREE_M) | (off_s <= _CLOCKS_AGREE_S)
        shown, no_value = leg_of >= 0, np.isnan(odometer_m)
        by_time = self.during(time_s) & (no_value | (~shown & np.isnan(then_m)))
        lasted = " to ".join(f"{datetime.fromtimestamp(s, UTC):%F %T}" for s in (self.first_s, self.last_s))
        faults = {
            "": by_time,
            "it has no odometer value and no time": no_value & np.isnan(time_s),
            f"its time is outside the run, {lasted} UTC": no_value,
            "the run's odometer never showed this value": ~shown,
            "the odometer showed this value before and after a reset, and no time tells which": twice
            & ~agree,
            "placed by its odometer value, which its time does not fit": ~agree & ~np.isnan(time_s),
        }
        texts, kinds = [*faults, ""], np.select(list(faults.values()), range(len(faults)), len(faults))
        moment_s = np.where(by_time, time_s, np.where(twice & ~agree, np.nan, found_s))
        return moment_s, np.where(by_time, then_m, odometer_m), by_time * slack_m, [texts[i] for i in kinds]

    def locate(
        self, calibration: Calibration, time_s: Floats, odometer_m: Floats, offset_m: float
    ) -> list[Location]:
        moment_s, moment_m, slack_m, notes = self.moments(time_s, odometer_m)
        known = np.flatnonzero(~np.isnan(moment_s))
        places = np.full((3, len(time_s)), np.nan)
        places[:, known] = locate(calibration, moment_s[known], moment_m[known], offset_m)
        places[1] += slack_m
        # With no time, a value that was shown again after a reversal may be of either pass.
        timeless = np.isnan(time_s) & ~np.isnan(moment_s)
        for _, rows, shown_s in showings(self.legs, np.where(timeless, odometer_m, np.nan)):
            chainage_m, uncertainty_m, _ = locate(calibration, shown_s, odometer_m[rows], offset_m)
            places[1, rows] = np.fmax(places[1, rows], uncertainty_m + np.abs(chainage_m - places[0, rows]))
        return [
            Location(
                round(chainage_m, 3), round(bound_m, 3), None if math.isnan(stretch) else int(stretch), note
            )
            if not math.isnan(chainage_m) and bound_m <= calibration.max_uncertainty_m
            else Location(None, None, None, note or "the run's chainage is not known here")
            for (chainage_m, bound_m, stretch), note in zip(places.T.tolist(), notes, strict=True)
        ]


def calibration_of(db: Connection, run_id: int) -> Calibration:
    if (mileage := load_mileage(db, run_id)) is None:
        raise LocateError(
            "the run has not finished; `lineside fixes list RUN --refresh` works out its mileage so far"
        )
    return mileage.calibration


def locate_rows(
    db: Connection, run_id: int, time_s: ArrayLike, odometer_m: ArrayLike, offset_m: float = 0
) -> list[Location]:
    """Times count from 1970, and NaN is no value. `offset_m` is the probe's, ahead of the reference point."""
    calibration = calibration_of(db, run_id)
    values = np.asarray(time_s, np.float64), np.asarray(odometer_m, np.float64)
    return Journey(db, run_id).locate(calibration, *values, offset_m)


def moment_of(
    db: Connection, run_id: int, *, time_s: float | None = None, odometer_m: float | None = None
) -> tuple[float, float | None]:
    """The time and the odometer value of a fix that is added by hand, from either or both."""
    given = np.array([[time_s], [odometer_m]], np.float64)
    (found_s,), (found_m,), _, (note,) = Journey(db, run_id).moments(*given)
    if note:
        raise LocateError(f"the fix cannot be placed: {note.removeprefix('placed by ')}")
    return float(found_s), None if np.isnan(found_m) else float(found_m)
