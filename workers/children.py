"""The supervisor's child processes. None outlives it, even if it is killed outright.

They are forked, so that Python's libraries are imported once and their memory is shared.
"""

import ctypes
import gc
import logging
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

import psutil

from ..infra.database import describe
from ..infra.logs import start_log
from ..infra.servers.launch import Launch
from ..schemas.settings import Settings
from .home import Home

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_STEADY_S = 30
_LONGEST_PAUSE_S = 5


@dataclass(kw_only=True)
class Child:
    name: str
    body: Launch | Callable[[], int | None]
    """A program, or a function that returns an exit status."""
    grace_s: float = 0
    """How long it may take to stop before it is killed."""
    pid: int | None = None
    started_at: float = 0
    pause_s: float = 0
    """Between its death and its next start. This grows while it keeps dying."""
    restart_at: float = 0

    @property
    def keeps_dying(self) -> bool:
        return self.pause_s >= _LONGEST_PAUSE_S


class Children:
    def __init__(self, home: Home | None, settings: Settings) -> None:
        """With no home for their logs, they write to this process's."""
        self._home, self._settings = home, settings
        self._children: list[Child] = []
        # Orphaned grandchildren then come to this process, which can see them off.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

    def start(self, child: Child) -> None:
        self._children.append(child)
        self._fork(child)

    def dismiss(self, name: str) -> None:
        """Kill a child for good."""
        for child in [child for child in self._children if child.name == name]:
            self._children.remove(child)
            if child.pid is not None:
                os.kill(child.pid, signal.SIGKILL)

    def reap(self) -> list[Child]:
        """The children that have died since the last call."""
        dead: list[Child] = []
        with suppress(ChildProcessError):
            while pid := os.waitpid(-1, os.WNOHANG)[0]:
                dead += (child for child in self._children if child.pid == pid)
        for child in dead:
            _signal_group(child, signal.SIGTERM)
            steady = time.monotonic() - child.started_at > _STEADY_S
            child.pause_s = 0.1 if steady else min(_LONGEST_PAUSE_S, 2 * child.pause_s + 0.1)
            child.pid, child.restart_at = None, time.monotonic() + child.pause_s
        return dead

    def restart_due(self) -> None:
        for child in self._children:
            if child.pid is None and time.monotonic() >= child.restart_at:
                self._fork(child)

    def stop(self) -> None:
        """Stop the servers' clients, then the servers, and return when no descendant is left."""
        for servers in (False, True):
            group = [child for child in self._children if isinstance(child.body, Launch) == servers]
            for child in group:
                if child.pid is not None:
                    os.kill(child.pid, _stop_signal(child) if child.grace_s else signal.SIGKILL)
            began = time.monotonic()
            while living := [child for child in group if child.pid is not None]:
                for child in living:
                    if child.pid is not None and time.monotonic() > began + child.grace_s:
                        os.kill(child.pid, signal.SIGKILL)
                time.sleep(0.005)
                self.reap()
        deadline = time.monotonic() + 2
        while orphans := psutil.Process().children():
            for orphan in orphans if time.monotonic() > deadline else []:
                with suppress(psutil.Error):
                    orphan.kill()
            time.sleep(0.005)
            self.reap()

    def _fork(self, child: Child) -> None:
        parent = os.getpid()
        _flush()
        gc.freeze()  # Or the child's collector would write to every shared page, and so copy it.
        child.started_at = time.monotonic()
        # Python loses an exception that a signal handler raises inside a fork's hooks.
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            child.pid = os.fork()
            if child.pid == 0:
                self._become(child, parent)
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def _become(self, child: Child, parent: int) -> NoReturn:
        status = 1
        try:
            # A session of its own keeps a terminal's Ctrl-C from stopping things in the wrong order.
            os.setsid()
            appending = os.O_WRONLY | os.O_CREAT | os.O_APPEND
            log = os.open(self._home.log(child.name), appending, 0o600) if self._home else 2
            for descriptor, target in enumerate((os.open(os.devnull, os.O_RDONLY), log, log)):
                os.dup2(target, descriptor)
            os.chdir("/")
            start_log(child.name, self._settings)
            for number in STOP_SIGNALS:
                signal.signal(number, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
            if isinstance(child.body, Launch):
                _execute(child.body, parent)
            _die_with(parent, signal.SIGKILL)
            name_process(child.name)
            status = child.body() or 0
        except SystemExit:
            pass
        except BaseException as error:
            logging.critical("%s", describe(error), exc_info=True)
        finally:
            _flush()
            os._exit(status)


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):  # Its disk may be full.
            stream.flush()


def name_process(name: str) -> None:
    """Set what `ps` shows. Forked children would all look like their parent."""
    os.environ["SPT_NOENV"] = "1"  # Or the title would overwrite /proc/PID/environ.
    from setproctitle import setproctitle

    setproctitle(f"lineside {name}")


def _execute(launch: Launch, parent: int) -> NoReturn:
    if user := launch.user:
        os.setgroups([])
        os.setgid(user.pw_gid)
        os.setuid(user.pw_uid)
    _die_with(parent, launch.stop_signal)  # A change of user cancels this, so it comes after.
    for descriptor in launch.descriptors:
        os.set_inheritable(descriptor, True)
    os.execve(launch.command[0], launch.command, {})


def _die_with(parent: int, number: signal.Signals) -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(number), 0, 0, 0)
    if os.getppid() != parent:
        os._exit(1)


def _stop_signal(child: Child) -> signal.Signals:
    return child.body.stop_signal if isinstance(child.body, Launch) else signal.SIGTERM


def _signal_group(child: Child, number: signal.Signals) -> None:
    if child.pid is not None:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, number)
