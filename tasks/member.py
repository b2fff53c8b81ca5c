"""A worker process as the ledger sees it: its models, its heartbeat and the job that it holds."""

import logging
import os
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar
from uuid import uuid4

from sqlalchemy.exc import DBAPIError

from ..infra import database, streams
from ..infra.configs import Configs
from ..infra.ledger import jobs, recovery, roster
from ..infra.ledger.jobs import Job, NotNow, StaleToken
from ..infra.status import reports
from ..schemas.settings import Settings
from .loaded import NOT_FOR_WORKERS, LoadedModels
from .registry import DETECTORS, PLUGIN_FAULTS
from .watchdog import Watchdog

log = logging.getLogger(__name__)
T = TypeVar("T")


class Member:
    def __init__(self, settings: Settings, node: str, queues: Sequence[str]) -> None:
        database_url, redis_url = settings.urls()
        self.engine = database.connect(database_url)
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
        self._held: Job | None = None
        self._interrupted: list[Job] = []
        self._unclaimed: list[int] = []
        self._worked = False
        self._tallies: list[tuple[str, str, int]] = []

    def start_heartbeat(self) -> threading.Event:
        """It beats until the process ends, or the event is set."""
        stop = threading.Event()
        threading.Thread(target=self._beat, args=(stop,), name="heartbeat", daemon=True).start()
        return stop

    def tally(self, queue: str, camera: str, frames: int) -> None:
        """The heartbeat takes it to the database, so that a batch pays nothing for being counted."""
        self._tallies.append((queue, camera, frames))

    def work_on(self, job_id: int, stage: str, work: Callable[["Member", Job], T]) -> T | None:
        """Claim a job and do it under a lease. None if it was not ours to do, or must be tried again."""
        if (job := self._claim(job_id, stage)) is None:
            return None
        self._held, self._worked = job, True
        try:
            return work(self, job)
        except StaleToken:
            return None
        except NotNow as error:
            self._recover(job, error)
            return None
        except Exception as error:
            self._recover(job, error)
            raise
        finally:
            self._held = None
            streams.ring(self.redis, "room")

    def _claim(self, job_id: int, stage: str) -> Job | None:
        job = None
        try:
            with self.engine.begin() as db:
                job = jobs.claim(db, job_id, stage, self.lease_s)
        except DBAPIError:
            # The claim may have committed all the same.
            self._interrupted += [job] if job else []
            self._unclaimed.append(job_id)
            raise
        return job

    def _recover(self, job: Job, error: Exception) -> None:
        if database.is_outage(error):
            self._interrupted.append(job)
            return
        try:
            with self.engine.begin() as db:
                if isinstance(error, NotNow):
                    jobs.give_back(db, job, recovery.RETRY_DELAY_S)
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
            self._recover(job, TimeoutError("the model hung"))
            os._exit(1)

    def _beat(self, stop: threading.Event) -> None:
        listed = False
        while not stop.is_set():
            self._end_if_hung()
            try:
                interrupted, tallies = list(self._interrupted), list(self._tallies)
                unclaimed = list(self._unclaimed)
                busy, self._worked = self._worked, self._held is not None
                frames = Counter[tuple[str, str]]()
                for queue, camera, count in tallies:
                    frames[queue, camera] += count
                with self.engine.begin() as db:
                    roster.report_alive(db, self._id, self.node, self._queues, self.lease_s, busy=busy)
                    for job in interrupted:
                        jobs.give_back(db, job)
                    if unclaimed:
                        jobs.unsend(db, unclaimed)
                    if (held := self._held) is not None:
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
