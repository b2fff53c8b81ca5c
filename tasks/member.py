"""A worker process as the ledger sees it: its models, its heartbeat and the job that it holds."""

import logging
import os
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import TypeVar
from uuid import uuid4

from sqlalchemy.exc import DBAPIError

from ..infra import database, streams
from ..infra.configs import Configs
from ..infra.ledger import jobs, recovery, roster
from ..infra.ledger.deferral import DEFER_S
from ..infra.ledger.jobs import Job, NotNow, StaleToken
from ..infra.status import reports
from ..schemas.pictures import Picture
from ..schemas.settings import Settings
from .detector import Decoding
from .loaded import NOT_FOR_WORKERS, LoadedModels
from .registry import DETECTORS, PLUGIN_FAULTS, QUEUES
from .watchdog import Watchdog

log = logging.getLogger(__name__)
T = TypeVar("T")


class Member:
    def __init__(self, settings: Settings, node: str, queues: Sequence[str]) -> None:
        database_url, redis_url = settings.urls()
        self.engine = database.connect(database_url, keeps_plans=True)
        self.redis = streams.connect(redis_url)
        self.configs = Configs()
        self.lease_s = settings.lease_s
        for fault in PLUGIN_FAULTS:
            log.error(fault)
        if settings.models:
            log.warning(NOT_FOR_WORKERS)
        self.models = LoadedModels(
            self.engine, settings, [it for it in DETECTORS if set(it.stages) & set(queues)]
        )
        self._id, self.node, self._queues = uuid4().hex, node, queues
        self.watchdog = Watchdog(self.lease_s)
        self._held: list[Job] = []
        self._interrupted: list[Job] = []
        self._unclaimed: list[int] = []
        self._worked = False
        self._tallies: list[tuple[str, str, int]] = []
        self._costs_s: dict[str, deque[float]] = {queue: deque(maxlen=5) for queue in QUEUES}
        self._prompted_s: dict[tuple[int, str], float] = {}
        self.kept: dict[tuple[int, Decoding], dict[int, Picture]] = {}
        """Of its last batch, by job: the pictures that the next step will want."""

    def start_heartbeat(self) -> threading.Event:
        """It beats until the process ends, or the event is set."""
        stop = threading.Event()
        threading.Thread(target=self._beat, args=(stop,), name="heartbeat", daemon=True).start()
        return stop

    def tally(self, queue: str, camera: str, frames: int, spent_s: float | None = None) -> None:
        """The heartbeat takes it to the database, so that a batch pays nothing for being counted."""
        self._tallies.append((queue, camera, frames))
        if spent_s:
            self._costs_s[queue].append(spent_s / frames)

    def prompted_lately(self, job: Job) -> bool:
        """Whether this process has just sent the run to the job's rule. If not, it is taken to do so now."""
        now_s, key = time.monotonic(), (job.run_id, job.stages[1])
        self._prompted_s = {key: at_s for key, at_s in self._prompted_s.items() if now_s < at_s + DEFER_S}
        return self._prompted_s.setdefault(key, now_s) != now_s

    def work_on(self, wanted: Mapping[str, int], work: Callable[..., T]) -> T | None:
        """Claim jobs, given by stage, and do them together under a lease.

        `work` is called with this member and then each job. None if none was ours to do, or they must be
        tried again.
        """
        held = self._held = self._claim(wanted)
        self._worked |= bool(held)
        try:
            return work(self, *held) if held else None
        except StaleToken:
            # That has undone the others' results too.
            self._interrupted += held
            return None
        except Exception as error:
            for job in held:
                self._recover(job, error)
            if isinstance(error, NotNow):
                streams.ring(self.redis, "dispatcher")
                return None
            raise
        finally:
            self._held = []
            streams.ring(self.redis, "room")

    def _claim(self, wanted: Mapping[str, int]) -> list[Job]:
        held: list[Job] = []
        try:
            with self.engine.begin() as db:
                # A worker that has only just started may get jobs along with its own that it cannot do.
                if others := [it for stage, it in list(wanted.items())[1:] if stage not in self._queues]:
                    jobs.unsend(db, others)
                held = jobs.claim(db, {at: it for at, it in wanted.items() if it not in others}, self.lease_s)
        except DBAPIError:
            # The claim may have committed all the same.
            self._interrupted += held
            self._unclaimed += wanted.values()
            raise
        return held

    def _recover(self, job: Job, error: Exception) -> None:
        if database.is_outage(error):
            self._interrupted.append(job)
            return
        try:
            with self.engine.begin() as db:
                if isinstance(error, NotNow):
                    jobs.give_back(db, job, error.delay_s)
                else:
                    recovery.crashed(db, job, database.describe(error))
        except StaleToken:
            pass
        except DBAPIError:
            self._interrupted.append(job)

    def _end_if_hung(self) -> None:
        """A call cannot be broken off, so its process goes, and Celery starts another."""
        if job := self.watchdog.hung():
            log.error("%s hangs, so its process is ended.", job.stages[0], extra={"queue": job.stages[0]})
            for each in self._held:
                self._recover(each, TimeoutError("the model hung") if each.id == job.id else NotNow())
            os._exit(1)

    def _beat(self, stop: threading.Event) -> None:
        listed = False
        while not stop.is_set():
            self._end_if_hung()
            try:
                interrupted, tallies = list(self._interrupted), list(self._tallies)
                unclaimed = list(self._unclaimed)
                busy, self._worked = self._worked, bool(self._held)
                costs_s = {queue: median(own) for queue, its in self._costs_s.items() if (own := its.copy())}
                frames = Counter[tuple[str, str]]()
                for queue, camera, count in tallies:
                    frames[queue, camera] += count
                with self.engine.begin() as db:
                    roster.report_alive(
                        db, self._id, self.node, self._queues, self.lease_s, busy=busy, costs_s=costs_s
                    )
                    for job in interrupted:
                        jobs.give_back(db, job)
                    if unclaimed:
                        jobs.unsend(db, unclaimed)
                    for held in self._held:
                        jobs.renew(db, held, self.lease_s)
                del self._interrupted[: len(interrupted)], self._unclaimed[: len(unclaimed)]
                with self.engine.begin() as db:
                    reports.tally(db, frames)
                del self._tallies[: len(tallies)]
                if not listed:
                    streams.ring(self.redis, "dispatcher")
                listed = True
            except DBAPIError as error:
                if listed:
                    log.warning("No heartbeat: %s", database.describe(error))
                listed = False
            stop.wait(self.lease_s / 5)
