"""A `lineside up` in a folder of its own, for a trial to strike and to measure."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import psutil
from sqlalchemy import Row, text
from sqlalchemy.exc import DBAPIError

from ..infra import database, streams
from ..infra.servers.programs import StackError
from ..schemas.settings import PREFIX
from ..workers.home import Home

T = TypeVar("T")

_PACKAGE = __name__.partition(".")[0]
_KEPT = (f"{PREFIX}CACHE", f"{PREFIX}DOWNLOAD_SERVERS")
END_WITH_PARENT = "import ctypes; ctypes.CDLL(None).prctl(1, 15, 0, 0, 0)"
"""By SIGTERM, even if the trial is killed outright."""
_START_S = 300
_TITLES = {"worker": "MainProcess", "child": "PoolWorker", "redis": "redis-server", "postgres": "postgres -D"}


class OwnStack:
    """It takes none of the user's settings, so it cannot reach their servers."""

    def __init__(self, folder: Path, stopping: threading.Event, variables: Mapping[str, str]) -> None:
        self.folder, self.home, self._stopping = folder, Home(folder / "home"), stopping
        self.env = {k: v for k, v in os.environ.items() if k in _KEPT or not k.startswith(PREFIX)}
        self.env |= {f"{PREFIX}HOME": str(self.home.path), f"{PREFIX}CONCURRENCY": "2", **variables}
        self.env |= {f"{PREFIX}WEB_PORT": "0", f"{PREFIX}FLOWER_PORT": "0"}
        self._started: list[subprocess.Popen[bytes]] = []

    def python(self, log: str, *arguments: str, **variables: str) -> subprocess.Popen[bytes]:
        return self.launch(log, sys.executable, "-P", *arguments, **variables)

    def launch(self, log: str, *command: str, **variables: str) -> subprocess.Popen[bytes]:
        with (self.folder / f"{log}.log").open("ab") as output:
            process = subprocess.Popen(
                command,
                env=self.env | variables,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        self._started.append(process)
        return process

    def lineside(self, *arguments: str, **variables: str) -> subprocess.Popen[bytes]:
        code = f"{END_WITH_PARENT}; from {_PACKAGE}.cli.main import main; main()"
        return self.python(arguments[0], "-c", code, *arguments, **variables)

    def up(self, *options: str) -> None:
        """Returns once its servers answer."""
        self.supervisor = self.lineside("up", *options)
        self.until(lambda: self.supervisor.poll() is not None or self.home.running(), _START_S)
        if (running := self.home.running()) is None:
            raise StackError(
                f"the trial's stack did not start: {(self.folder / 'up.log').read_text()[-500:]}"
            )
        self.running = running
        self.engine, self.redis = database.connect(running.database_url), streams.connect(running.redis_url)

    def await_workers(self, processes: int = 2) -> None:
        self.until(lambda: len(self.sql("SELECT FROM workers")) >= processes, _START_S)

    def close(self) -> None:
        for process in reversed(self._started):
            if process.poll() is None:
                for each in self.tree(process.pid):
                    with suppress(psutil.Error):
                        each.resume()
                process.terminate()
                process.wait()

    def sql(self, statement: str, **values: object) -> list[Row[tuple[object, ...]]]:
        """Waits out an outage."""

        def attempt() -> list[list[Row[tuple[object, ...]]]]:
            try:
                with self.engine.begin() as db:
                    result = db.execute(text(statement), values)
                    return [list(result) if result.returns_rows else []]
            except DBAPIError as error:
                if database.is_outage(error):
                    return []
                raise

        if not (rows := self.until(attempt, _START_S)):
            raise StackError(f"PostgreSQL has not come back; see {self.home.logs}")
        return rows[0]

    def until(self, condition: Callable[[], T], limit_s: float, every_s: float = 0.2) -> T:
        """The condition's first true value, or its last."""
        deadline = time.monotonic() + limit_s
        while not (value := condition()) and time.monotonic() < deadline:
            self.sleep(every_s)
        return value

    def sleep(self, seconds: float) -> None:
        if self._stopping.wait(seconds):
            raise KeyboardInterrupt

    def tree(self, pid: int | None = None) -> list[psutil.Process]:
        """A process and its descendants. Default: the supervisor's."""
        try:
            root = psutil.Process(pid or self.supervisor.pid)
            return [root, *root.children(recursive=True)]
        except psutil.Error:
            return []

    def named(self, role: str) -> list[psutil.Process]:
        return [process for process in self.tree() if role_of(process) == role]


def role_of(process: psutil.Process) -> str | None:
    """By the title that `ps` shows. None for a helper, a server's own child or one that has gone."""
    with suppress(psutil.Error):
        title = " ".join(process.cmdline()).strip()
        own = title.removeprefix("lineside ") if title.startswith("lineside ") else None
        return next((role for role, words in _TITLES.items() if words in title), own)
    return None
