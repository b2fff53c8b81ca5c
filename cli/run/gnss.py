"""A GNSS log, which is joined to frames just as an odometer's is."""

from array import array
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...track.gnss import Travel
from ...web.sheets.numbers import read_numbers
from ...web.sheets.tables import Column, read_columns
from ...web.sheets.times import read_times
from .odometer import SPELLINGS, OdometerLog
from .readings import Floats

_SPELLINGS = {
    "file": SPELLINGS["file"],
    "frame": SPELLINGS["frame"],
    "time": (*SPELLINGS["time"], "utc", "time utc", "utc time"),
    "latitude": ("lat", "latitude deg", "lat deg", "gps latitude"),
    "longitude": ("lon", "lng", "long", "longitude deg", "lon deg", "gps longitude"),
    "fix": ("position type", "fix type", "fix quality", "quality"),
}
_NO_FIX = frozenset({"0", "none", "no fix", "nofix", "invalid"})
_RECKONED = frozenset({"6", "propagated", "estimated", "dead reckoning", "dr"})
"""The numbers are those of NMEA's GGA sentence."""


class Fixes(NamedTuple):
    """NaN where unknown."""

    odometer_m: Floats
    latitude: Floats
    longitude: Floats


class Trace:
    """The fixes by the length of the path up to them, which never falls, even where the vehicle reverses."""

    def __init__(self) -> None:
        self._travel = Travel()
        self._path_m = array("d")
        self._columns = [array("d") for _ in Fixes._fields]

    def add(self, time_s: float, latitude: float, longitude: float, reckoned: bool) -> float:
        """Returns the path's length, or NaN if the fix is no later than the last."""
        travel, before_m = self._travel, self._travel.odometer_m
        if time_s <= travel.time_s:
            return np.nan
        is_believed = travel.advance(time_s, (latitude, longitude), reckoned=reckoned)
        position = (latitude, longitude) if is_believed else (np.nan, np.nan)
        # The micrometre keeps the fixes of a standing vehicle apart.
        self._path_m.append(
            self._path_m[-1] + abs(travel.odometer_m - before_m) + 1e-6 if self._path_m else 0
        )
        for column, value in zip(self._columns, (travel.odometer_m, *position), strict=True):
            column.append(value)
        return self._path_m[-1]

    def at(self, path_m: Floats) -> Fixes:
        if not self._path_m:
            return Fixes._make(np.full(len(path_m), np.nan) for _ in Fixes._fields)
        known_m = np.frombuffer(self._path_m)
        found = (np.interp(path_m, known_m, np.frombuffer(column)) for column in self._columns)
        return Fixes._make(np.where(np.isnan(path_m), np.nan, values) for values in found)


class GnssLog(OdometerLog):
    """What a join calls the odometer is here the length of the path, by which `trace` gives the rest."""

    READING = "latitude"
    OFFSET_OPTION = "--gnss-offset"

    def __init__(self, path: Path, offset_s: float | None = None, trace: Trace | None = None) -> None:
        """A `trace` that is given is continued."""
        self.trace = trace or Trace()
        super().__init__(path, offset_s)

    def _read(self) -> tuple[dict[str, Column], Floats]:
        columns = read_columns(self.path, _SPELLINGS, required=self.READING)
        if "longitude" not in columns:
            raise columns["latitude"].error(0, "has no column 'longitude' beside it.")
        latitude, longitude = _degrees(columns.pop("latitude"), 90), _degrees(columns.pop("longitude"), 180)
        timed = "time" in columns and any(columns["time"].cells)
        # With no times, the rows are taken as evenly spaced.
        time_s = read_times(columns["time"]).seconds if timed else np.arange(len(latitude), dtype=np.float64)
        kinds = (
            [cell.lower() for cell in columns.pop("fix").cells] if "fix" in columns else [""] * len(time_s)
        )
        latitude[[kind in _NO_FIX for kind in kinds]] = np.nan
        # A receiver with no fix may also write zeros.
        rows = np.flatnonzero(~np.isnan(latitude + longitude + time_s) & ((latitude != 0) | (longitude != 0)))
        rows = rows[np.argsort(time_s[rows], kind="stable")]
        path_m = np.full(len(latitude), np.nan)
        fixes = np.c_[time_s, latitude, longitude].tolist()
        path_m[rows] = [
            self.trace.add(*fixes[row], reckoned=kinds[row] in _RECKONED) for row in rows.tolist()
        ]
        return columns, path_m


def _degrees(column: Column, most: int) -> Floats:
    degrees = read_numbers(column, unit="°")
    for row in np.flatnonzero(np.abs(degrees) > most):
        raise column.error(int(row), f"is not between -{most} and {most}. Write decimal degrees, in WGS 84.")
    return degrees
