"""Using a home's stack: the one that is running, or one that is started for the purpose."""

import fcntl
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from sqlalchemy.exc import DBAPIError

from ..infra import database, streams
from ..infra.ledger import halts, jobs, roster
from ..infra.servers.programs import StackError, postgres_programs, redis_program
from ..schemas.settings import Settings
from .home import Home, Running, take

__all__ = ["Stack", "StackError", "use_stack"]

_STUCK_S = 90


class Stack:
    def __init__(self, home: Home, running: Running) -> None:
        self.running = running
        self.flower = running.flower
        self.engine = database.connect(running.database_url)
        self.redis = streams.connect(running.redis_url)
        self._home = home
        self._checked_at = self._sound_at = time.monotonic()

    def check(self) -> None:
        """Raise `StackError` if waiting is hopeless. Cheap enough to call many times a second."""
        if not self.running.is_alive():
            raise _stopped(self._home, on_demand=self.running.on_demand)
        now = time.monotonic()
        if now < self._checked_at + 2:
            return
        fault = self._fault()
        # A fault counts only for as long as it has been watched.
        if fault is None or now > self._checked_at + _STUCK_S / 2:
            self._sound_at = now
        self._checked_at = now
        if now > self._sound_at + _STUCK_S:
            raise StackError(f"for {_STUCK_S} s, {fault} (see {self._home.logs})")

    def _fault(self) -> str | None:
        try:
            with self.engine.begin() as db:
                served = roster.processes_by_queue(db)
                unserved = {job.stages[0] for job in jobs.all_jobs(db)} - set(served)
                halted = [halt for halt in halts.standing(db) if halt.everywhere]
        except DBAPIError as error:
            return f"PostgreSQL has not answered: {database.describe(error)}"
        if halted:
            return f"{halted[0].queue} has crashed on every frame: {halted[0].cause}"
        if served and not unserved:
            return None
        queues = ", ".join(sorted(unserved)) or "any queue"
        return f"no worker has served {queues}: {self._home.last_words('worker')}"


@contextmanager
def use_stack(settings: Settings, *, flower: bool = False, worker: bool = True) -> Iterator[Stack]:
    """Attach to the home's stack, starting one if none runs. That one stops when its last user has left.

    `flower` and `worker` say what a stack that is started here includes.
    """
    home = Home(settings.home).create()
    with home.users_lock() as users:
        fcntl.flock(users, fcntl.LOCK_SH)  # This waits while a stack is being stopped.
        started: subprocess.Popen[bytes] | None = None
        try:
            while (running := home.running()) is None or (
                worker and running.on_demand and not running.worker
            ):
                if running is not None:
                    _outwait(running, users)
                    started = None
                elif started is None:
                    started = _start(home, settings, flower, worker)
                elif started.poll() is not None:
                    raise _stopped(home, on_demand=True)
                time.sleep(0.02)
            running.require_servers_of(settings)
            stack = Stack(home, running)
            try:
                yield stack
            finally:
                stack.engine.dispose()
                stack.redis.close()
        finally:
            _leave(home, users, started)


def _outwait(running: Running, users: TextIO) -> None:
    """A stack with no worker was started for a moment's look at the database, and stops if left alone."""
    fcntl.flock(users, fcntl.LOCK_UN)
    while running.is_alive():
        time.sleep(0.05)
    fcntl.flock(users, fcntl.LOCK_SH)


def _start(home: Home, settings: Settings, flower: bool, worker: bool) -> subprocess.Popen[bytes] | None:
    """None if another process is starting or stopping the stack just now."""
    with home.stack_lock() as lock:
        if not take(lock):
            return None
        # Any download happens here, where its progress can be seen.
        if settings.redis_url is None:
            redis_program(settings)
        if settings.database_url is None:
            postgres_programs(settings)
        home.start_logs()
        call = f"serve_on_demand({lock.fileno()}, flower={flower}, worker={worker})"
        with home.log("supervisor").open("ab") as log:
            return subprocess.Popen(
                [sys.executable, "-Pc", f"from {__package__}.supervisor import serve_on_demand; {call}"],
                env=os.environ | settings.as_environment(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )


def _leave(home: Home, users: TextIO, started: subprocess.Popen[bytes] | None) -> None:
    """The last user waits until the stack has stopped. If that user is killed, the supervisor notices."""
    running = home.running()
    fcntl.flock(users, fcntl.LOCK_UN)
    if not take(users):
        # Either others remain and this returns at once, or the supervisor holds the lock until it has gone.
        fcntl.flock(users, fcntl.LOCK_SH)
    elif running is not None and running.on_demand:
        with suppress(ProcessLookupError):
            os.kill(running.pid, signal.SIGTERM)
        while running.is_alive():
            time.sleep(0.01)
    elif started is not None:
        started.terminate()
        started.wait()
    if started is not None:
        started.poll()


def _stopped(home: Home, *, on_demand: bool) -> StackError:
    cause = home.last_words("supervisor") if on_demand else "`lineside up` has ended"
    return StackError(f"the stack has stopped: {cause}")
