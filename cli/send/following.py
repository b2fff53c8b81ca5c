"""Odometer and GNSS logs that are still being written."""

import logging
import math
import os
import tempfile
import time
from array import array
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from ...web.sheets.tables import HEADER_WITHIN_LINES, SheetError
from ..run.errors import CannotRun
from ..run.gnss import GnssLog, Trace
from ..run.names import name_keys
from ..run.odometer import OdometerLog
from ..run.readings import Readings
from .shots import Whereabouts, whereabouts

log = logging.getLogger(__name__)

LOG_WAIT_S = 2.0
"""How long a frame waits for its row."""
_STALLED_S = 5.0
"""Nothing waits for a log that has not grown for this long."""
_NEAR_ROWS = 20


class _GrowingLog:
    """Each new stretch is read as a table of its own, under the file's header."""

    def __init__(self, path: Path, kind: Callable[[Path], OdometerLog]) -> None:
        if not path.is_file():
            raise CannotRun(f"{path} is not there. It may be empty, but it must exist.")
        self._path, self._kind = path, kind
        self._inode = self._offset = 0
        self._header: bytes | None = None
        self._grew_at = time.monotonic()
        self._times_s, self._values = array("d"), array("d")
        self._by_name: dict[str, float] = {}
        self._warned_at = -math.inf
        self._part = ""

    def follow(self) -> None:
        try:
            with self._path.open("rb") as file:
                facts = os.fstat(file.fileno())
                if facts.st_ino != self._inode or facts.st_size < self._offset:  # It was rotated.
                    self._inode, self._offset, self._header = facts.st_ino, 0, None
                file.seek(self._offset)
                lines = [line for line in file if line.endswith(b"\n")]
        except OSError:
            return
        if self._header is None:
            if (header_lines := self._header_lines(lines)) is None:
                return
            self._header, lines = b"".join(lines[:header_lines]), lines[header_lines:]
            self._offset = len(self._header)
        if lines:
            self._offset += sum(map(len, lines))
            self._grew_at = time.monotonic()
            self._take(lines)

    def may_yet_have(self, name: str, time_s: float) -> bool:
        has_passed = bool(self._times_s) and self._times_s[-1] >= time_s
        is_named = any(key in self._by_name for key in name_keys(name))
        return not (is_named or has_passed) and time.monotonic() < self._grew_at + _STALLED_S

    def at(self, name: str, time_s: float) -> float:
        for key in name_keys(name):
            if key in self._by_name:
                return self._by_name[key]
        row = bisect_left(self._times_s, time_s)
        near = slice(max(0, row - _NEAR_ROWS), row + _NEAR_ROWS)
        if not self._times_s:
            return math.nan
        readings = Readings(np.array(self._times_s[near]), np.array(self._values[near]))
        return float(readings.at(np.array([time_s]))[0])

    def _header_lines(self, lines: list[bytes]) -> int | None:
        """None until a row has come. A log with no usable header stops the command."""
        fault: Exception | None = None
        for count in range(2, min(len(lines), HEADER_WITHIN_LINES) + 1):
            try:
                top = self._parse(lines[:count], OdometerLog if self._kind is OdometerLog else GnssLog)
                return top.first_line - 1
            except (SheetError, CannotRun) as error:
                fault = error
        if fault and sum(bool(line.strip()) for line in lines) > _NEAR_ROWS:
            raise CannotRun(self._named(fault))
        return None

    def _parse(self, lines: list[bytes], kind: Callable[[Path], OdometerLog]) -> OdometerLog:
        with tempfile.NamedTemporaryFile(prefix="lineside-log-") as part:
            self._part = part.name
            part.write((self._header or b"") + b"".join(lines))
            part.flush()
            return kind(Path(part.name))

    def _named(self, error: Exception) -> str:
        return str(error).replace(self._part, str(self._path))

    def _warn(self, fault: str) -> None:
        if time.monotonic() > self._warned_at + 60:
            self._warned_at = time.monotonic()
            log.warning("In %s, %s", self._path, fault)

    def _take(self, lines: list[bytes]) -> None:
        try:
            part = self._parse(lines, self._kind)
            self._by_name |= part.by_name()
            readings = part.by_clock()
        except CannotRun:  # No row has a reading, as in a tunnel.
            return
        except SheetError as error:
            # One row that a power cut has torn must not cost the others.
            if len(lines) > 1:
                self._take(lines[: len(lines) // 2])
                self._take(lines[len(lines) // 2 :])
            elif lines[0].strip():
                self._warn(f"a row is left out:{self._named(error).partition(':')[2]}")
            return
        if readings is None and part.is_by_time:
            self._warn("rows are left out: they need whole dates and times, like 2027-01-31T08:15:02.5Z.")
        if readings is not None:
            while self._times_s and self._times_s[-1] >= readings.logged[0]:  # Its clock was set back.
                self._times_s.pop()
                self._values.pop()
            self._times_s.extend(readings.logged.tolist())
            self._values.extend(readings.odometer_m.tolist())


class LiveLogs:
    def __init__(self, odometer: Path | None, gnss: Path | None) -> None:
        self._trace = Trace()
        self._odometer = odometer and _GrowingLog(odometer, OdometerLog)
        self._gnss = gnss and _GrowingLog(gnss, partial(GnssLog, trace=self._trace))
        self._logs = [each for each in (self._odometer, self._gnss) if each]
        self.follow()

    def follow(self) -> None:
        for each in self._logs:
            each.follow()

    def where(self, name: str, time_s: float, waited_s: float) -> Whereabouts | None:
        """For a picture's file name, if it has one, and its time. None if it should wait a little longer."""
        if not self._logs:
            return Whereabouts()
        if waited_s < LOG_WAIT_S and any(each.may_yet_have(name, time_s) for each in self._logs):
            return None
        odometer_m, path_m = (
            each and np.array([each.at(name, time_s)]) for each in (self._odometer, self._gnss)
        )
        return whereabouts(odometer_m, path_m, self._trace, 1)[0]
