"""Reads a column of times: seconds, a clock (h:m:s) or dates with a clock."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

import numpy as np
from dateutil import parser
from numpy.typing import NDArray

from .numbers import NO_VALUE, read_numbers
from .tables import Column

DAY_S = 86_400.0
_EPOCH_FROM_S = 1e8
"""Three years: no run lasts so long, so a larger number counts from 1970."""
_EPOCH_TO_S = 1e10
_DAYS_TO_1970 = 25_569

_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]?\d(?:[.,]\d+)?)")
_STAMP = re.compile(
    rf"(?P<date>.*?)[\s,t]*(?<![\d:])(?P<clock>{_CLOCK.pattern})\s*(?P<half>[ap]m)?"
    r"\s*(?:z|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d):?(?P<minutes>\d\d)?)?"
)
_HOW = "Write seconds, h:m:s, or a date and time like 2027-01-31 08:15:02.5."


@dataclass(frozen=True, kw_only=True)
class Times:
    seconds: NDArray[np.float64]
    """One for each row, and NaN where the row has none."""
    dated: bool
    """Whether they count from 1970 UTC. If not, only their differences can be trusted."""


def parse_seconds(text: str) -> float:
    """Reads `90.5`, `1:30.5` or `0:01:30.5`, and raises ValueError for anything else."""
    if clock := _CLOCK.fullmatch(text):
        hours, minutes, seconds = clock.groups("0")
        return int(hours) * 3600 + int(minutes) * 60 + float(seconds.replace(",", "."))
    return float(text)


def read_times(column: Column) -> Times:
    """Times with no zone are taken as UTC."""
    texts = [cell.lower() for cell in column.cells]
    if not any(":" in text for text in texts):
        seconds = read_numbers(column, unit="s")
        if _are_days(seconds):
            return _from_days(column, seconds)
        largest = np.nanmax(seconds, initial=0.0)
        while largest > _EPOCH_TO_S:  # Milliseconds, microseconds or nanoseconds since 1970.
            seconds, largest = seconds / 1000, largest / 1000
        return Times(seconds=seconds, dated=bool(largest > _EPOCH_FROM_S))

    rows = [row for row, text in enumerate(texts) if text not in NO_VALUE]
    stamps = [_stamp(column, row, texts[row]) for row in rows]
    seconds = np.full(len(texts), np.nan)
    seconds[rows] = [clock_s for _, clock_s in stamps]
    if not any(date for date, _ in stamps):
        return Times(seconds=_past_midnight(seconds), dated=False)

    day_first, month_first = seconds.copy(), seconds.copy()
    for row, (date, _) in zip(rows, stamps, strict=True):
        try:
            day_first[row] += _midnight_s(date, day_first=True)
            month_first[row] += _midnight_s(date, day_first=False)
        except (ValueError, OverflowError):
            raise column.error(row, f"has no date that can be read. {_HOW}") from None
    # 01/02/2027 is two dates, but either gives the same intervals unless the log passes midnight.
    spans = [float(np.ptp(reading[rows])) for reading in (day_first, month_first)]
    alike = abs(spans[0] - spans[1]) < 1
    seconds = day_first if alike or spans[0] < spans[1] else month_first
    certain = not alike or day_first[rows[0]] == month_first[rows[0]]
    # A spreadsheet puts a bare clock time in 1899, and a logger with no fix starts in 1970.
    return Times(seconds=seconds, dated=bool(certain and _EPOCH_FROM_S < seconds[rows[0]] < _EPOCH_TO_S))


def _are_days(numbers: NDArray[np.float64]) -> bool:
    """A spreadsheet's dates of this century, or its times of day. As seconds, the log would last a moment."""
    known = np.unique(numbers[~np.isnan(numbers)])
    if len(known) < 2 or not (0 < known[0] < known[-1] < 1 or 36_526 < known[0] < 73_051):
        return False
    return bool(np.ptp(known) < 2 and np.median(np.diff(known)) < 60 / DAY_S)


def _from_days(column: Column, days: NDArray[np.float64]) -> Times:
    if not any(re.search(r"\d{8}", cell) for cell in column.cells):
        row = int(np.nanargmin(days))
        raise column.error(row, f"is a spreadsheet's count of days, too coarse to time frames by. {_HOW}")
    dated = bool(np.nanmin(days) > 1)
    seconds = np.round((days - _DAYS_TO_1970 * dated) * DAY_S, 3)
    return Times(seconds=seconds if dated else _past_midnight(seconds), dated=dated)


def _stamp(column: Column, row: int, text: str) -> tuple[str, float]:
    """The date as written, and the seconds from its midnight in UTC."""
    stamp = _STAMP.fullmatch(text) if len(text) < 60 else None
    if stamp is None:
        raise column.error(row, f"is not a time. {_HOW}")
    date, clock = stamp["date"], stamp["clock"]
    if (date or stamp["half"]) and clock.count(":") == 1:
        raise column.error(row, "has no seconds; a spreadsheet drops them unless the cells show them.")
    seconds = parse_seconds(clock)
    if stamp["half"]:
        seconds = seconds % (DAY_S / 2) + (DAY_S / 2 if stamp["half"] == "pm" else 0)
    if stamp["sign"]:
        offset_s = int(stamp["hours"]) * 3600 + int(stamp["minutes"] or 0) * 60
        seconds += offset_s if stamp["sign"] == "-" else -offset_s
    return date, seconds


@lru_cache(maxsize=64)
def _midnight_s(date: str, *, day_first: bool) -> float:
    date = re.sub("[年月]", "-", date).removesuffix("日")
    if re.match(r"\d{4}", date):
        day_first = False
    elif re.match(r"\d+\.\d+\.", date):
        day_first = True
    return parser.parse(date, dayfirst=day_first, default=datetime(2000, 1, 1, tzinfo=UTC)).timestamp()


def _past_midnight(seconds: NDArray[np.float64]) -> NDArray[np.float64]:
    """Inspections run at night: a clock that leaves out half a day went through midnight."""
    ordered = np.unique(seconds[~np.isnan(seconds)])
    gaps = np.flatnonzero(np.diff(ordered) > DAY_S / 2)
    return np.where(seconds <= ordered[gaps[0]], seconds + DAY_S, seconds) if len(gaps) else seconds
