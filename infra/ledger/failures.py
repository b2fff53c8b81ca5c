"""Telling the operator of failed frames, in the log of the process that failed them."""

import logging
import time
from dataclasses import dataclass

log = logging.getLogger(__name__)

MOST_A_MINUTE = 60
"""A camera whose every frame fails must not fill the disk."""


@dataclass
class FailureLog:
    _minute_ends: float = 0
    _seen: int = 0

    def add(self, run: str, camera: str, seq: int, uri: str, reason: str | None) -> None:
        if (now := time.monotonic()) >= self._minute_ends:
            self._minute_ends, self._seen = now + 60, 0
        self._seen += 1
        if self._seen <= MOST_A_MINUTE:
            about = {"seq": seq, "camera": camera, "run": run, "reason": reason, "uri": uri}
            log.warning("Frame %d of camera %r in run %r failed: %r (%r)", *about.values(), extra=about)
        elif self._seen == MOST_A_MINUTE + 1:
            log.warning("More frames are failing than are logged. `lineside failed list` shows all.")


failure_log = FailureLog()
