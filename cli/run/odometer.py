"""The odometer file, and how its rows are joined to the frames of a folder or video."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...schemas.picture_files import SUFFIXES
from ...web.sheets.numbers import read_numbers
from ...web.sheets.tables import LOGGED, Column, SheetError, read_columns
from ...web.sheets.times import read_times
from ...web.wording import count
from .errors import CannotRun
from .names import frame_numbers, match_files, name_keys
from .readings import Floats, Readings

SPELLINGS = {
    "file": ("file name", "image", "picture", "path"),
    "frame": ("frame number", "frame no", "frame index"),
    **LOGGED,
}
MAX_ODOMETER_M = 1e11
"""Ten times a vehicle's whole life."""
MAX_SPEED_M_S = 200.0
CLOCKS_AGREE_S = 2.0


@dataclass(frozen=True, kw_only=True)
class Joined:
    """What a log says of each picture in a folder."""

    odometer_m: Floats
    """NaN where the log has no reading."""
    times_s: Floats | None
    """From the first picture, if known."""


class OdometerLog:
    READING = "odometer_m"
    OFFSET_OPTION = "--odometer-offset"

    def __init__(self, path: Path, offset_s: float | None = None) -> None:
        """`offset_s` is the time from the log's first row to the source's first frame, if given."""
        self.path = path
        self.offset_s = offset_s
        self.warnings: list[str] = []
        self.started_s: float | None = None
        """When the first frame was taken, from 1970, once a join has shown it. Set before, it guides one."""
        columns, self._odometer_m = self._read()
        self._columns = {name: column for name, column in columns.items() if any(column.cells)}
        if not self._columns:
            raise CannotRun(f"{path} needs a column 'file', 'frame' or 'time' beside {self.READING!r}.")
        self.is_by_time = self._columns.keys() == {"time"}
        self.first_line = next(iter(columns.values())).lines[0]

    def _read(self) -> tuple[dict[str, Column], Floats]:
        """The columns that say which frame a row is for, and the readings."""
        columns = read_columns(self.path, SPELLINGS, required=self.READING)
        column = columns.pop(self.READING)
        odometer_m = read_numbers(column, unit="m")
        for row in np.flatnonzero(np.abs(odometer_m) > MAX_ODOMETER_M):
            raise column.error(
                int(row), "is too large for a reading in metres. Correct it, or leave it empty."
            )
        return columns, odometer_m

    def by_clock(self) -> Readings | None:
        """The readings by the time since 1970, if the log has dates."""
        times = read_times(self._columns["time"]) if "time" in self._columns else None
        return self._readings(self._columns["time"], times.seconds) if times and times.dated else None

    def by_name(self) -> dict[str, float]:
        """The readings by the first of their pictures' `name_keys`."""
        column = self._columns.get("file") or self._columns.get("frame")
        rows = zip(column.cells, self._odometer_m.tolist(), strict=True) if column else ()
        return {name_keys(cell)[0]: reading_m for cell, reading_m in rows if cell}

    def join_pictures(
        self, folder: Path, names: Sequence[str], fps: float | None, times_s: Floats | None = None
    ) -> Joined:
        """`times_s` are the pictures' times from the first, if they are known and not even."""
        places = np.arange(len(names), dtype=np.float64)
        times_s = times_s if fps is None else places / fps
        if column := self._columns.get("file"):
            keys, wanted = match_files(column, folder, names), places
            if np.isnan(keys).all():
                named = next(row for row, cell in enumerate(column.cells) if cell)
                raise column.error(
                    named, f"is not in {folder}. No row names a picture there, such as {names[0]!r}."
                )
        elif column := self._columns.get("frame"):
            keys = read_numbers(column)
            logged = self._readings(column, keys).logged
            wanted = frame_numbers(names, logged[0], logged[-1], str(self.path))
        else:
            return self._join_pictures_by_time(len(names), times_s)
        readings = self._readings(column, keys)
        if times_s is None and "time" in self._columns:
            times_s = self._picture_times(keys, wanted, readings)
        return Joined(odometer_m=readings.at(wanted), times_s=times_s)

    def join_video(self, duration_s: float | None) -> Callable[[int, float], float]:
        """Gives the reading, or NaN, for a frame's number and its time in the video."""
        column = self._columns.get("frame") or (None if "time" in self._columns else self._columns["file"])
        if column is self._columns.get("file") and column:
            for row in (
                row for row, cell in enumerate(column.cells) if Path(cell).suffix.lower() in SUFFIXES
            ):
                raise column.error(row, "names a picture. A video's log needs a column 'frame' or 'time'.")
        if column:
            by_number = self._readings(column, read_numbers(column))
            return lambda number, _time_s: float(by_number.at(np.array([number], dtype=np.float64))[0])
        by_time, origin_s = self._by_time(duration_s)
        return lambda _number, time_s: float(by_time.at(np.array([origin_s + time_s]))[0])

    def remarks(self, odometer_m: Floats) -> list[str]:
        """What a person should know of the join, given the readings that the frames got from it."""
        if not (missing := int(np.isnan(odometer_m).sum())):
            return self.warnings
        return [
            *self.warnings,
            f"{self.path.name} has no reading for {missing:,} of the {count(len(odometer_m), 'frame')}. "
            "Those are placed by time, where they can be.",
        ]

    def _join_pictures_by_time(self, pictures: int, times_s: Floats | None) -> Joined:
        if times_s is not None:
            readings, origin_s = self._by_time(float(times_s[-1]))
            return Joined(odometer_m=readings.at(origin_s + times_s), times_s=times_s)
        times = read_times(self._columns["time"])
        logged = np.unique(times.seconds[~np.isnan(times.seconds)])
        if len(logged) != pictures:
            raise CannotRun(
                f"{self.path} has {len(logged)} times for {pictures} pictures, and a folder has no clock. "
                "Give the camera's rate with --fps, or add a column 'file'."
            )
        readings = self._readings(self._columns["time"], times.seconds)
        self._check_speed(readings.odometer_m, readings.logged)
        self.started_s = float(logged[0]) if times.dated else None
        return Joined(odometer_m=readings.at(logged), times_s=logged - logged[0])

    def _by_time(self, duration_s: float | None) -> tuple[Readings, float]:
        """The readings on the log's clock, and that clock's time at the first frame."""
        times = read_times(self._columns["time"])
        readings = self._readings(self._columns["time"], times.seconds)
        self._check_speed(readings.odometer_m, readings.logged)
        first_s, last_s = float(np.nanmin(times.seconds)), float(np.nanmax(times.seconds))
        slack_s = max(CLOCKS_AGREE_S, 1.5 * (last_s - first_s) / max(len(readings.logged) - 1, 1))
        if self.offset_s is not None:
            origin_s = first_s + self.offset_s
        elif self.started_s is not None and times.dated:
            origin_s = self.started_s
        elif last_s >= 0 and (first_s <= slack_s or last_s <= (duration_s or 0) + slack_s):
            origin_s = 0.0
        elif duration_s is not None and abs(last_s - first_s - duration_s) <= slack_s:
            origin_s = first_s
        else:
            lasting = "an unknown time" if duration_s is None else f"{duration_s:.1f} s"
            raise self._columns["time"].error(
                int(np.nanargmin(times.seconds)),
                f"begins a log of {last_s - first_s:.1f} s, but the frames last {lasting}, so their start "
                f"is unknown. Give the seconds from that row to the first frame with {self.OFFSET_OPTION}.",
            )
        self.started_s = origin_s if times.dated else None
        return readings, origin_s

    def _picture_times(self, keys: Floats, wanted: Floats, readings: Readings) -> Floats | None:
        """The rows are already paired with pictures, so times that cannot be used need not stop the run."""
        column = self._columns["time"]
        try:
            times = read_times(column)
            rows = np.flatnonzero(~np.isnan(keys) & ~np.isnan(times.seconds))
            rows = rows[np.unique(keys[rows], return_index=True)[1]]
            for step in np.flatnonzero(np.diff(times.seconds[rows]) < 0):
                raise column.error(int(rows[step + 1]), "is earlier than the picture before.")
            # A clock that counts whole seconds ticks at the first picture of each.
            rows = rows[np.unique(times.seconds[rows], return_index=True)[1]]
            if len(rows) < 2:
                raise SheetError(f"{self.path} has fewer than two different times.")
            at, seconds = keys[rows], times.seconds[rows]
            self._check_speed(readings.at(at), seconds)
        except SheetError as error:
            self.warnings.append(f"The times were not used. {error}")
            return None
        step_s = np.median(np.diff(seconds) / np.diff(at))
        times_s = np.interp(wanted, at, seconds) + step_s * (wanted - np.clip(wanted, at[0], at[-1]))
        self.started_s = float(times_s[0]) if times.dated else None
        return times_s - times_s[0]

    def _readings(self, column: Column, keys: Floats) -> Readings:
        rows = np.flatnonzero(~np.isnan(keys) & ~np.isnan(self._odometer_m))
        if not len(rows):
            raise CannotRun(f"{self.path} has no row with both a {column.name} and a reading.")
        rows = rows[np.argsort(keys[rows], kind="stable")]
        repeated = np.diff(keys[rows]) == 0
        for step in np.flatnonzero(repeated & (np.diff(self._odometer_m[rows]) != 0)):
            raise column.error(
                int(rows[step + 1]),
                f"has another reading on line {column.lines[rows[step]]}. Keep one of the two.",
            )
        rows = rows[np.concatenate([[True], ~repeated])]
        return Readings(keys[rows], self._odometer_m[rows])

    def _check_speed(self, odometer_m: Floats, times_s: Floats) -> None:
        speeds = np.abs(np.diff(odometer_m) / np.diff(times_s))
        moving = speeds[speeds > 0]
        if len(moving) and (speed := float(np.median(moving))) > MAX_SPEED_M_S:
            raise SheetError(
                f"{self.path} gives a speed of {speed * 3.6:.0f} km/h. "
                "Write 'odometer_m' in metres, and 'time' in seconds or as a date and time."
            )
