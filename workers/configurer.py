"""The configurer: applies `lineside.toml` whenever it changes, and keeps a deliverer for each subscriber."""

import logging
import signal
import sys
import time
from pathlib import Path
from typing import NoReturn

from sqlalchemy.exc import DBAPIError

from ..infra import database
from ..infra.config_file import ConfigError, find_config, load_config, parse_config, read_config
from ..infra.configs import put_in_force, shared_config
from ..infra.status.reading import deliverer_of
from ..infra.status.reports import CONFIGURER, report_step
from ..schemas.config import Config
from ..schemas.settings import Settings
from ..schemas.subscribers import Broker, Subscribers, Webhook
from .children import Child, Children

log = logging.getLogger(__name__)

_LOOK_EVERY_S = 0.5
_LOOKS_PER_RETRY = 10
"""A file that was refused is tried again, since what was amiss may have been a secret or the database."""


def deliverers_for(settings: Settings, subscribers: Subscribers) -> list[Child]:
    """Raises `ConfigError` if any secret is amiss."""
    if not subscribers.by_name():
        return []
    from .delivery.deliverer import deliverers  # Only now are the HTTP and MQTT libraries of use.

    return deliverers(settings, subscribers)


class Configurer:
    """It forks, so it keeps no connection open."""

    def __init__(self, settings: Settings, children: Children) -> None:
        self._settings, self._children = settings, children
        self._engine = database.connect(settings.urls()[0])
        self.path = self._find()
        self._served: dict[str, Webhook | Broker] = {}
        self._config: Config | None = None
        self._applied: object = None
        self._seen: object = None
        self._refusal: str | None = None
        self._looks, self._next_look = 0, 0.0

    def apply(self, config: Config | None) -> None:
        """All of it or, raising, none. None stands for the one that the database has."""
        try:
            with self._engine.begin() as db:
                config = config or shared_config(db)
                if self.path is None:  # A file that has gone missing must not shorten what is kept.
                    config = config.model_copy(update={"retention": shared_config(db).retention})
                children = deliverers_for(self._settings, config.subscribers)
                put_in_force(db, config)
        finally:
            self._engine.dispose()
        wanted = {deliverer_of(name): it for name, it in config.subscribers.by_name().items()}
        for name, subscriber in self._served.items():
            if wanted.get(name) != subscriber:
                self._children.dismiss(name)
        for child in children:
            if self._served.get(child.name) != wanted[child.name]:
                self._children.start(child)
        self._served, self._config = wanted, config

    def follow(self) -> None:
        """Call it often. A file is read once it has stopped changing, since an editor may be half way."""
        if time.monotonic() < self._next_look:
            return
        self._looks, self._next_look = self._looks + 1, time.monotonic() + _LOOK_EVERY_S
        self.path = self.path or self._find()
        if self.path is None:
            return
        before, self._seen = self._seen, _stamp(self.path)
        is_due = self._seen != self._applied or (self._refusal and self._looks % _LOOKS_PER_RETRY == 0)
        if self._seen == before and is_due:
            self._applied = self._seen
            try:
                self._take(self.path)
            except (ConfigError, OSError, DBAPIError) as error:
                self._refuse(database.describe(error) if isinstance(error, DBAPIError) else str(error))

    def _take(self, path: Path) -> None:
        config = parse_config(content := read_config(path), path)
        if config == self._config and self._refusal is None:
            return
        if config != self._config and not content.strip():
            raise ConfigError(
                f"{path} is empty, as after a failed save; for the defaults, write a comment in it"
            )
        self.apply(config)
        self._refusal = None
        log.info("Applied %s.", path)

    def _find(self) -> Path | None:
        path = find_config(None, self._settings)
        return path and path.absolute()

    def _refuse(self, why: str) -> None:
        if why != self._refusal:
            log.error("The changed configuration was refused, and the old one stays: %s", why)
        self._refusal = why
        try:
            with self._engine.begin() as db:
                report_step(db, CONFIGURER, why)
        except DBAPIError:
            pass
        finally:
            self._engine.dispose()


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        facts = path.stat()
    except OSError:
        return ()
    return facts.st_ino, facts.st_size, facts.st_ctime_ns


def serve_configurer(settings: Settings) -> NoReturn:
    """On its own, where there is no supervisor. A bad file keeps no subscriber from its events."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    children = Children(None, settings)
    configurer = Configurer(settings, children)
    try:
        try:
            configurer.apply(load_config(None, settings))
        except ConfigError:
            configurer.apply(None)
        while True:
            time.sleep(0.2)
            for child in children.reap():
                log.warning("Restarting %s.", child.name)
            children.restart_due()
            configurer.follow()
    finally:
        children.stop()
