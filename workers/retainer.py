"""The retention service: deletes what has had its time, makes room, and keeps the home's logs short."""

import logging
import time
from collections import Counter

from ..infra.configs import Configs, shared_config_id
from ..infra.retention import stops
from ..infra.retention.rounds import Rounds
from ..schemas.settings import Settings
from .home import Home
from .service import Service

log = logging.getLogger(__name__)

ROUND_S = 5
_LOG_EVERY_S = 3600


class Retainer(Service):
    name = "retention"

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._rounds, self._configs = Rounds(self.engine, settings), Configs()
        self._next_round = self._next_log = 0.0
        self._deleted = Counter[str]()
        self._troubles = 0

    def step(self) -> None:
        time.sleep(max(0, self._next_round - time.monotonic()))
        self._next_round = time.monotonic() + ROUND_S
        Home(self.settings.home).shorten_logs()
        with self.engine.begin() as db:
            config = self._configs.get(db, shared_config_id(db))
        expiry = self._rounds.run(config, ROUND_S)
        # With much to catch up on, it still leaves the database to others for some of the time.
        self._next_round = time.monotonic() + (1 if self._rounds.unfinished else ROUND_S)
        with self.engine.begin() as db:
            storage = stops.storage(db)
        troubles = (*expiry.problems, *storage.slowed, *storage.refused)
        if len(troubles) != self._troubles:
            self._troubles = len(troubles)
            log.warning("%s", "; ".join(troubles) or "There is room again, and every place answers.")
        self._deleted += Counter(expiry.model_dump(exclude={"problems"}))
        if self._deleted and time.monotonic() >= self._next_log:
            self._next_log = time.monotonic() + _LOG_EVERY_S
            log.info("Expired: %s.", ", ".join(f"{name} {count:,}" for name, count in self._deleted.items()))
            self._deleted.clear()
