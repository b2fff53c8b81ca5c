"""The supervisor: starts a home's whole stack, restarts what dies, and stops it all."""

import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TextIO

import psutil

from ..infra import database
from ..infra.config_file import ConfigError
from ..infra.migrations import migrate
from ..infra.servers.access import Access, claim_access, listen, listen_for_web
from ..infra.servers.launch import LOOPBACK
from ..infra.servers.postgres import prepare_postgres
from ..infra.servers.programs import StackError, postgres_programs, redis_program
from ..infra.servers.redis import prepare_redis
from ..schemas.config import Config
from ..schemas.settings import PREFIX, Settings
from ..tasks.registry import QUEUES
from .children import STOP_SIGNALS, Child, Children, name_process
from .configurer import Configurer
from .devices import with_device
from .dispatcher import Dispatcher
from .home import FlowerLogin, Home, Running, start_time, take
from .probes import NOT_READY, is_hopeless, probe_postgres, probe_redis, probe_worker
from .relay import Relay
from .retainer import Retainer
from .sweeper import Sweeper
from .worker import node_name, work

_TICK_S = 0.05
_OWN_SERVER_S = 300
"""Replaying a log after a crash can take a while."""
_OTHER_SERVER_S = 5
_WORKER_S = 180

ServeWeb = Callable[[Settings, socket.socket], None]


class _Stop(BaseException):
    pass


class Supervisor:
    """Takes over its process: its signals, and all its children. `lock` is the home's stack lock, taken."""

    def __init__(self, settings: Settings, lock: TextIO, *, on_demand: bool) -> None:
        self._settings = settings
        self._home = Home(settings.home)
        self._children = Children(self._home, settings)
        self._configurer: Configurer | None = None
        self._remembered: Path | None = None
        self._users = self._home.users_lock() if on_demand else None
        self._node = node_name()
        os.set_inheritable(lock.fileno(), True)

    def run(
        self,
        *,
        config: Config | None = None,
        flower: bool = True,
        worker: bool = True,
        web: ServeWeb | None = None,
        on_ready: Callable[[Running], None] = lambda _: None,
    ) -> None:
        """Until a signal says to stop or, on demand, the last user leaves."""
        try:
            for number in STOP_SIGNALS:
                if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                    signal.signal(number, _stop)
            on_ready(self._start(config, flower, worker, web))
            while True:
                for child in self._tick():
                    # A command that waits for its run is better served by an error than by more restarts.
                    if self._users and child.keeps_dying:
                        raise StackError(f"{child.name} keeps dying: {self._cause(child)}")
                    with suppress(OSError):  # A full disk is no reason to stop the stack.
                        print(f"Restarting {child.name}: see {self._home.log(child.name)}", file=sys.stderr)
                self._children.restart_due()
                self._follow_config()
        except _Stop:
            pass
        finally:
            _ignore_stop_signals()
            self._home.withdraw()
            self._children.stop()

    def _follow_config(self) -> None:
        if self._configurer:
            self._configurer.follow()
            if (path := self._configurer.path) and path != self._remembered:
                self._remembered = path
                with suppress(OSError):
                    self._home.remember_config(path)

    def _start(self, config: Config | None, flower: bool, worker: bool, web: ServeWeb | None) -> Running:
        access = claim_access(self._home.path)
        settings = self._start_servers(access)
        database_url, redis_url = settings.urls()
        engine = database.connect(database_url)
        for name, variable, probe in (
            ("PostgreSQL", "database_url", partial(probe_postgres, engine)),
            ("Redis", "redis_url", partial(probe_redis, redis_url)),
        ):
            if getattr(self._settings, variable) is None:
                self._await(name, probe, _OWN_SERVER_S)
            else:
                self._await(f"{name} at {PREFIX}{variable.upper()}", probe, _OTHER_SERVER_S)
        try:
            migrate(engine)
            engine.dispose()  # A connection must not cross a fork.
            # A stack that one command has started calls nobody. Its events wait for `lineside up`.
            if self._users is None:
                self._configurer = Configurer(settings, self._children)
                self._configurer.apply(config)
        except ConfigError:
            raise
        except Exception as error:
            raise StackError(f"the database cannot be prepared: {database.describe(error)}") from error

        if worker:
            settings = with_device(settings)
            body = partial(work, settings, QUEUES, self._node, task_events=flower)
            # On demand, nobody is left to want the batch in hand.
            self._children.start(Child(name="worker", body=body, grace_s=0 if self._users else 5))
        # A stack that one command has started deletes nothing, since it has not read lineside.toml.
        for service in (Dispatcher, Sweeper, Relay, *([] if self._users else [Retainer])):
            self._children.start(Child(name=service.name, body=lambda kind=service: kind(settings).serve()))
        running = Running(
            pid=os.getpid(),
            started=start_time(psutil.Process()),
            on_demand=self._users is not None,
            worker=worker,
            database_url=database_url,
            redis_url=redis_url,
            flower=self._start_flower(settings, access) if flower else None,
            device=settings.device if worker else None,
            web_url=self._start_web(settings, web) if web else None,
            config=self._configurer and self._configurer.path,
        )
        # Frames can be accepted while the models load.
        self._home.announce(running)
        if worker:
            self._await("the worker", partial(probe_worker, engine, self._node), _WORKER_S)
            engine.dispose()
        return running

    def _start_servers(self, access: Access) -> Settings:
        given, home = self._settings, self._home.path
        if given.redis_url is None:
            redis = prepare_redis(
                redis_program(given), home, access.redis_port, access.redis_password, given.events_kept
            )
            self._children.start(Child(name="redis", body=redis, grace_s=20))
            redis_url = redis.url
        else:
            redis_url = given.redis_url.get_secret_value()
        if given.database_url is not None:
            return given.with_urls(given.database_url.get_secret_value(), redis_url)
        postgres = prepare_postgres(
            postgres_programs(given), home, access.postgres_port, access.postgres_password
        )
        self._children.start(Child(name="postgres", body=postgres, grace_s=60))
        return given.with_urls(postgres.url, redis_url)

    def _start_web(self, settings: Settings, serve: ServeWeb) -> str:
        listener, url = listen_for_web(settings)
        self._children.start(Child(name="web", body=partial(serve, settings, listener)))
        return url

    def _start_flower(self, settings: Settings, access: Access) -> FlowerLogin:
        listener = listen(settings.flower_port)
        login = FlowerLogin(
            url=f"http://{LOOPBACK}:{listener.getsockname()[1]}", password=access.flower_password
        )

        def serve() -> None:
            from .flower import (
                serve_flower,
            )  # Tornado is slow to import, and of no use to the other children.

            serve_flower(settings, listener, login)

        self._children.start(Child(name="flower", body=serve))
        return login

    def _await(self, what: str, attempt: Callable[[], None], patience_s: float) -> None:
        """While starting, a child that dies is a fault to report, not one to ride out."""
        deadline = time.monotonic() + patience_s
        while True:
            try:
                return attempt()
            except NOT_READY as error:
                if time.monotonic() > deadline or is_hopeless(error):
                    raise StackError(f"{what} does not answer: {database.describe(error)}") from None
            for child in self._tick():
                raise StackError(f"{child.name} could not start: {self._cause(child)}")

    def _cause(self, child: Child) -> str:
        return f"{self._home.last_words(child.name)} (see {self._home.log(child.name)})"

    def _tick(self) -> list[Child]:
        time.sleep(_TICK_S)
        if self._users is not None and take(self._users):
            raise _Stop
        return self._children.reap()


def _ignore_stop_signals() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def _stop(*_: object) -> None:
    _ignore_stop_signals()
    raise _Stop


def serve_on_demand(lock_descriptor: int, *, flower: bool, worker: bool) -> None:
    """The body of the process that `use_stack` starts. Its last line of output is what its users are told."""
    name_process("supervisor")
    with open(lock_descriptor, "a") as lock:
        try:
            Supervisor(Settings(), lock, on_demand=True).run(flower=flower, worker=worker)
        except StackError as error:
            print(error, file=sys.stderr)
    sys.stderr.flush()
    os._exit(0)  # Its last user is waiting, and unloading the libraries takes a while.
