"""A user's own table, given back with a chainage in each row."""

import codecs
import io
import math
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection

from ...schemas.lines import format_chainage
from ...track.chainage import Floats
from ..sheets.numbers import read_numbers
from ..sheets.tables import LOGGED, Column, SheetError, Table, read_table
from ..sheets.times import DAY_S, read_times
from ..sheets.writing import write_rows
from .rows import Journey, Location, calibration_of

MAX_BYTES = 32 * 2**20
_SPELLINGS = {**LOGGED, "date": ()}
_ADDED = ("chainage_m", "uncertainty_m", "chainage", "stretch", "located")
_FROM_1970_S = 1e8


class Located(NamedTuple):
    csv: bytes
    rows: int
    placed: int


def _with_day_for_month(time_s: float) -> float:
    moment = datetime.fromtimestamp(time_s, UTC) if abs(time_s) < 1e10 else None
    return (
        moment.replace(month=moment.day, day=moment.month).timestamp()
        if moment and moment.day <= 12
        else math.nan
    )


def _times_s(column: Column, journey: Journey, clock_offset_s: float) -> Floats:
    """From 1970. Where the cells can be read in two ways, the run's own times tell which is meant."""
    times = read_times(column)
    seconds = times.seconds - clock_offset_s
    if times.dated:
        return seconds
    if np.nanmax(seconds, initial=0) > _FROM_1970_S:
        readings = [seconds, np.array([*map(_with_day_for_month, times.seconds)]) - clock_offset_s]
    else:
        readings = [journey.first_s + seconds]
        if any(cell.count(":") > 1 for cell in column.cells):
            # Half a day's margin either side, so that a row just before the run is not put on the next day.
            from_s = (journey.first_s + journey.last_s - DAY_S) / 2
            readings.append(from_s + (seconds - from_s) % DAY_S)
    fitting = [np.sum(journey.during(reading)) for reading in readings]
    if (
        len(readings) == 2
        and 0 < fitting[0] == fitting[1]
        and np.nanmax(np.abs(np.subtract(*readings))) > 0.1
    ):
        row = int(np.argmax(journey.during(readings[0])))
        raise column.error(row, "fits the run in two ways. Write a date and time like 2027-01-31 08:15:02.5.")
    return readings[int(np.argmax(fitting))]


def parse_time(db: Connection, run_id: int, text: str) -> float:
    """Seconds from 1970, for one time written as a table's may be."""
    column = Column(file="", name="the time", cells=[text.strip()], lines=[1], separator=",")
    try:
        return float(_times_s(column, Journey(db, run_id), 0)[0])
    except SheetError:
        how = "Write seconds from the first frame, or a date and time like 2027-01-31 08:15:02.5."
        raise SheetError(f"{text[:80]!r} is no time that can be read in just one way. {how}") from None


def _time_column(table: Table) -> Column | None:
    time, date = table.columns.get("time"), table.columns.get("date")
    if time and date:
        pairs = zip(date.cells, time.cells, strict=True)
        cells = [f"{day} {clock}" if 0 < clock.find(":") <= 2 else clock for day, clock in pairs]
        return replace(time, cells=cells)
    return time


def _cells(location: Location, mark: str) -> list[str | int | None]:
    if location.chainage_m is None:
        return [None, None, None, None, location.note]
    numbers = (f"{value:z.2f}".replace(".", mark) for value in location[:2])
    return [*numbers, format_chainage(location.chainage_m, 1), location.stretch, location.note or "yes"]


def locate_csv(
    db: Connection,
    run_id: int,
    data: bytes,
    name: str = "the file",
    offset_m: float = 0,
    clock_offset_s: float = 0,
) -> Located:
    """The table keeps its rows, separator and encoding. Its clock is `clock_offset_s` ahead of UTC."""
    if len(data) > MAX_BYTES:
        raise SheetError(f"{name} is larger than {MAX_BYTES >> 20} MB. Keep only the rows of this run.")
    table = read_table(data, name, _SPELLINGS, one_of=["odometer_m", "time"])
    calibration, journey = calibration_of(db, run_id), Journey(db, run_id)
    none, odometer, time = (
        np.full(len(table.rows), np.nan),
        table.columns.get("odometer_m"),
        _time_column(table),
    )
    odometer_m = read_numbers(odometer, unit="m") if odometer else none
    time_s = _times_s(time, journey, clock_offset_s) if time else none
    locations = journey.locate(calibration, time_s, odometer_m, offset_m)

    own = {head.strip().lower() for head in table.header}
    prefix = next(
        p for i in range(len(own) + 1) if not own & {(p := "lineside_" * i) + head for head in _ADDED}
    )
    has_points = odometer is not None and any("." in cell for cell in odometer.cells)
    has_commas = odometer is not None and any("," in cell[-3:] for cell in odometer.cells)
    mark = (
        "," if table.separator != "," and (has_commas or (table.separator == ";" and not has_points)) else "."
    )
    file = io.StringIO(newline="")
    rows = (
        each
        for number, (row, location) in enumerate(zip(table.rows, locations, strict=True), 1)
        for each in ([*row, *_cells(location, mark)], *table.skipped.get(number, ()))
    )
    top = [*table.title, [*table.header, *(prefix + head for head in _ADDED)], *table.skipped.get(0, ())]
    write_rows(file, chain(top, rows), table.separator)
    csv = codecs.BOM_UTF8 * data.startswith(codecs.BOM_UTF8) + file.getvalue().encode(
        errors="surrogateescape"
    )
    return Located(csv, len(locations), sum(location.chainage_m is not None for location in locations))
