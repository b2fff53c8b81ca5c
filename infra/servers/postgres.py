"""The embedded PostgreSQL."""

import os
import pwd
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil

from .launch import LOOPBACK, Launch, write_private
from .programs import StackError

_OPTIONS = {
    "listen_addresses": LOOPBACK,
    "unix_socket_directories": "",
    # Every worker process holds two.
    "max_connections": str(100 + 2 * (os.cpu_count() or 1)),
    # The ledger's tables are small, and all their rows are soon dead.
    "autovacuum_naptime": "10s",
    "log_checkpoints": "off",
}


def prepare_postgres(programs: Path, home: Path, port: int, password: str) -> Launch:
    """Create the data folder if there is none, and say how to serve it."""
    user = pwd.getpwnam("nobody") if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    data = home / "postgres"
    if not data.exists():
        _create(programs, data, password, user)
    _forget_dead_server(data / "postmaster.pid")
    descriptor, reachable = _reach(data)
    options = _OPTIONS | {"port": str(port)}
    return Launch(
        command=[str(programs / "postgres"), "-D", reachable, *(f"--{k}={v}" for k, v in options.items())],
        url=f"postgresql://lineside:{password}@{LOOPBACK}:{port}/postgres",
        stop_signal=signal.SIGINT,
        user=user,
        descriptors=(descriptor,),
    )


def _forget_dead_server(pid_file: Path) -> None:
    """PostgreSQL takes any process with that id for a rival: a killed server that nobody has reaped yet, or
    another program that has got the id since."""
    with suppress(OSError, ValueError, psutil.Error):
        process = psutil.Process(int(pid_file.read_text(encoding="utf-8").partition("\n")[0]))
        if process.status() == psutil.STATUS_ZOMBIE or process.name() != "postgres":
            pid_file.unlink()


def _reach(folder: Path) -> tuple[int, str]:
    """A path through an inherited descriptor, which works even if the folders above are closed."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    return descriptor, f"/proc/self/fd/{descriptor}"


def _create(programs: Path, data: Path, password: str, user: pwd.struct_passwd | None) -> None:
    """Build it beside its place and then move it there, so that an interrupted first start leaves no ruin."""
    draft = data.with_name("postgres.new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    write_private(draft / "password", password)
    if user:
        for path in (draft, draft / "password"):
            os.chown(path, user.pw_uid, user.pw_gid)
    descriptor, reachable = _reach(draft)
    options = ["--username=lineside", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale"]
    outcome = subprocess.run(
        [programs / "initdb", *options, f"--pwfile={reachable}/password", f"--pgdata={reachable}/data"],
        cwd="/",
        env={"TZ": "UTC"},
        pass_fds=[descriptor],
        user=user.pw_uid if user else None,
        group=user.pw_gid if user else None,
        extra_groups=[] if user else None,
        capture_output=True,
        text=True,
        check=False,
    )
    os.close(descriptor)
    if outcome.returncode:
        raise StackError(f"PostgreSQL could not create {data}: {outcome.stderr.strip()}")
    (draft / "data").rename(data)
    shutil.rmtree(draft)
