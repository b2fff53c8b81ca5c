"""What the dispatcher, the sweeper and the relay have in common."""

import logging
import time
from abc import ABC, abstractmethod
from typing import ClassVar, NoReturn

import kombu.exceptions
from redis import RedisError

from ..infra import database, streams
from ..infra.status import reports
from ..infra.streams import Sleeper
from ..schemas.settings import Settings

log = logging.getLogger(__name__)

_REPORT_EVERY_S = 5


class Service(ABC):
    """Keeps no state that matters, so it may be killed at any moment, and several may run at once."""

    name: ClassVar[str]
    keeps_plans: ClassVar[bool] = False

    def __init__(self, settings: Settings) -> None:
        database_url, redis_url = settings.urls()
        self.settings = settings
        self.title = self.name
        """What the status calls it."""
        self.engine = database.connect(database_url, keeps_plans=self.keeps_plans)
        self.redis = streams.connect(redis_url)
        self.sleeper = Sleeper(self.redis)
        self.steady_since = time.monotonic()
        """When the last outage ended."""

    @abstractmethod
    def step(self) -> None:
        """Wait for a reason to work, but not for long, and do one round."""

    def serve(self) -> NoReturn:
        in_outage, next_report = False, 0.0
        while True:
            try:
                self.step()
                if time.monotonic() >= next_report:
                    next_report = time.monotonic() + _REPORT_EVERY_S
                    with self.engine.begin() as db:
                        reports.report_step(db, self.title)
                if in_outage:
                    log.warning("Working again.")
                in_outage = False
            except Exception as error:
                if not (
                    database.is_outage(error)
                    or isinstance(error, RedisError | kombu.exceptions.OperationalError)
                ):
                    raise
                if not in_outage:
                    log.warning("Waiting for the servers: %s", database.describe(error))
                in_outage = True
                time.sleep(0.5)
                self.steady_since = time.monotonic()
