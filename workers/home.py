"""The files in a home by which processes find, share and stop its stack."""

import fcntl
import os
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Self, TextIO

import psutil
from pydantic import Field

from ..infra.config_file import find_config
from ..infra.servers.launch import write_private
from ..infra.servers.programs import StackError
from ..schemas.devices import Device
from ..schemas.record import Record
from ..schemas.settings import RUNNING_FILE, Settings

LOG_BYTES = 20 * 10**6
"""A longer log loses its older half."""


class FlowerLogin(Record):
    url: str
    user: str = "lineside"
    password: str = Field(repr=False)


class Running(Record):
    """A stack whose servers are ready."""

    pid: int
    """The supervisor's."""
    started: float
    """When that process began, which tells it from a later one with the same id."""
    on_demand: bool
    """It stops when its last user leaves."""
    worker: bool
    """It has a worker of its own."""
    database_url: str = Field(repr=False)
    redis_url: str = Field(repr=False)
    flower: FlowerLogin | None
    device: Device | None = None
    """That of its own worker, if it has one."""
    web_url: str | None = None
    config: Path | None = None
    """The configuration file that it found when it started."""

    def is_alive(self) -> bool:
        try:
            process = psutil.Process(self.pid)
            return process.status() != psutil.STATUS_ZOMBIE and start_time(process) == self.started
        except psutil.Error:
            return False

    def require_servers_of(self, settings: Settings) -> None:
        for wanted, used in (
            (settings.database_url, self.database_url),
            (settings.redis_url, self.redis_url),
        ):
            if wanted is not None and wanted.get_secret_value() != used:
                raise StackError(
                    f"the stack in {settings.home} uses other servers than LINESIDE_DATABASE_URL and "
                    "LINESIDE_REDIS_URL name; stop it, or set another LINESIDE_HOME"
                )


def start_time(process: psutil.Process) -> float:
    """Seconds since the machine booted, which a change of the clock leaves alone."""
    return round(process.create_time() - psutil.boot_time(), 2)


class Home:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.logs = path / "logs"
        self.environment_file = path / "stack.env"
        self._running_file = path / RUNNING_FILE
        self._last_config = path / "last-config"

    def create(self) -> Self:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.logs.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise StackError(
                f"{self.path} cannot be the home ({error.strerror}); set LINESIDE_HOME"
            ) from None
        return self

    def running(self) -> Running | None:
        try:
            running = Running.model_validate_json(self._running_file.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        return running if running.is_alive() else None

    def announce(self, running: Running) -> None:
        variables = {"LINESIDE_DATABASE_URL": running.database_url, "LINESIDE_REDIS_URL": running.redis_url}
        if running.web_url:
            variables["LINESIDE_WEB_URL"] = running.web_url
        if flower := running.flower:
            variables |= {
                "LINESIDE_FLOWER_URL": flower.url,
                "LINESIDE_FLOWER_LOGIN": f"{flower.user}:{flower.password}",
            }
        write_private(self.environment_file, "".join(f"{k}={shlex.quote(v)}\n" for k, v in variables.items()))
        write_private(self._running_file, running.model_dump_json(indent=2))

    def withdraw(self) -> None:
        self._running_file.unlink(missing_ok=True)
        self.environment_file.unlink(missing_ok=True)

    def remember_config(self, path: Path) -> None:
        self._last_config.unlink(missing_ok=True)
        self._last_config.symlink_to(path)

    def last_config(self) -> Path | None:
        """The file that the stack last followed, if it is still there."""
        return self._last_config.readlink() if self._last_config.is_file() else None

    def stack_lock(self) -> TextIO:
        """Held by the supervisor and inherited by its children, so it is free only when all have gone."""
        return (self.path / "stack.lock").open("a")

    def users_lock(self) -> TextIO:
        """Shared by all who use the stack. Whoever gets it alone may stop a stack that runs on demand."""
        return (self.path / "users.lock").open("a")

    def log(self, name: str) -> Path:
        return self.logs / f"{name}.log"

    def start_logs(self) -> None:
        """Keep the logs of the stack's last life, and no older ones."""
        for log in self.logs.glob("*.log"):
            log.replace(log.with_suffix(".old"))

    def shorten_logs(self) -> None:
        """Each process appends to its log, and so goes on at the new end."""
        for log in self.logs.glob("*.log"):
            with suppress(OSError), log.open("r+b") as file:
                if file.seek(0, os.SEEK_END) > LOG_BYTES:
                    file.seek(-LOG_BYTES // 2, os.SEEK_END)
                    file.readline()
                    tail = file.read()
                    file.truncate(0)
                    with log.open("ab") as shortened:
                        shortened.write(tail)

    def last_words(self, name: str) -> str:
        """The line of a log that most likely says why its process ended."""
        if not self.log(name).exists():
            return "it left no log"
        with self.log(name).open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - 16_384))
            lines = [
                line.strip() for line in log.read().decode(errors="replace").splitlines() if line.strip()
            ]
        grave = [line for line in lines if "CRITICAL" in line or "FATAL" in line]
        return (grave or lines or ["its log is empty"])[-1]


def with_servers(settings: Settings) -> Settings:
    """The settings with both URLs: their own, or else those of the stack that runs in their home."""
    if settings.database_url is not None and settings.redis_url is not None:
        return settings
    if (running := Home(settings.home).running()) is None:
        raise StackError(
            "there is no stack to join: set both LINESIDE_DATABASE_URL and LINESIDE_REDIS_URL, "
            f"or run `lineside up` in {settings.home}"
        )
    running.require_servers_of(settings)
    return settings.with_urls(running.database_url, running.redis_url)


def starting_config(settings: Settings) -> Path | None:
    """A start from another folder must not drop the cameras, chain breaks and subscribers."""
    return find_config(None, settings) or Home(settings.home).last_config()


def followed_config(settings: Settings) -> Path | None:
    """The configuration file of the home's stack or, if none runs, the one that it would take."""
    running = Home(settings.home).running()
    return settings.config or (running and running.config) or starting_config(settings)


def take(lock: TextIO) -> bool:
    """Become a lock's only holder, if that needs no waiting."""
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
