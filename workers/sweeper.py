"""The sweeper: takes back work that has stalled, prompts the alarm rules, and finishes runs."""

import logging
import time
from datetime import datetime

from ..infra import streams
from ..infra.alarms import silence
from ..infra.ledger import deferral, finishing, halts, recovery, roster, server_clock
from ..infra.status import reports
from ..tasks.alarms.assess import ASSESS
from ..tasks.registry import RULES
from .service import Service

log = logging.getLogger(__name__)


class Sweeper(Service):
    name = "sweeper"
    _next_sweep = _next_tidy = _next_clock_check = 0.0
    _server_time: datetime | None = None

    def step(self) -> None:
        self.sleeper.wait(0.5, "sweeper")
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + 0.5
            self.sweep()
        with self.engine.begin() as db:
            settled = finishing.settled_runs(db)
        for run_id in settled:
            with self.engine.begin() as db:
                finishing.move_on(db, run_id, list(RULES))
            streams.ring(self.redis, "dispatcher", "relay")

    def sweep(self) -> None:
        with self.engine.begin() as db:
            if time.monotonic() >= self._next_tidy:
                self._next_tidy = time.monotonic() + 600
                reports.forget_idle(db)
                halts.forget_stale(db)
            if time.monotonic() >= self._next_clock_check:
                self._next_clock_check = time.monotonic() + 1
                self._server_time = server_clock.pull_in_deadlines(
                    db, self.settings.lease_s, self._server_time
                )
            roster.forget_silent(db)
            recovery.ready_unclaimed(db)
            ordered = deferral.release_due(db)
            # After an outage every lease has run out and every camera is silent, through nobody's fault.
            is_steady = time.monotonic() >= self.steady_since + self.settings.lease_s / 2
            ordered += silence.prompt(db, ASSESS) if is_steady else 0
        if ordered:
            streams.ring(self.redis, "dispatcher")
        if not is_steady:
            return
        while True:
            with self.engine.begin() as db:
                job = recovery.recover_expired(db)
            if job is None:
                return
            log.warning(
                "Took back job %d (%s, %d frames) from a silent worker.",
                job.id,
                job.stages[0],
                len(job.frame_ids),
                extra={"job": job.id, "queue": job.stages[0], "frames": len(job.frame_ids)},
            )
            streams.ring(self.redis, "dispatcher")
