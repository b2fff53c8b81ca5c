"""Notices a model that hangs, long before the task's limit. It goes by CPU time, which load leaves alone."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..infra.ledger.jobs import Job
from ..infra.ledger.recovery import MAX_ATTEMPTS

_IDLE_BEATS = 4
_BUSY_LEASES = 3
_AT_FIRST = 6
"""A model's first call in a process may take this many times as long."""
_LEAST_WORK_S = 0.0005


@dataclass
class _Call:
    job: Job
    patience: int
    began_s: float | None = None
    used_s: float = 0
    idle_beats: int = 0


class Watchdog:
    def __init__(self, lease_s: float) -> None:
        self._lease_s = lease_s
        self._call: _Call | None = None
        self._warm: set[str] = set()

    @contextmanager
    def over(self, job: Job) -> Iterator[None]:
        """A frame's last try is not watched, so that a model which is only slow fails nothing."""
        if job.attempts < MAX_ATTEMPTS - 1:
            self._call = _Call(job, 1 if job.stages[0] in self._warm else _AT_FIRST)
        try:
            yield
            self._warm.add(job.stages[0])
        finally:
            self._call = None

    def hung(self) -> Job | None:
        """Call it with each heartbeat, always from the same other thread."""
        if (call := self._call) is None:
            return None
        used_s = time.process_time() - time.thread_time()
        call.began_s = used_s if call.began_s is None else call.began_s
        call.idle_beats = call.idle_beats + 1 if used_s < call.used_s + _LEAST_WORK_S else 0
        call.used_s = used_s
        is_blocked = call.idle_beats >= _IDLE_BEATS * call.patience
        is_spinning = used_s - call.began_s > _BUSY_LEASES * self._lease_s * call.patience
        return call.job if is_blocked or is_spinning else None
