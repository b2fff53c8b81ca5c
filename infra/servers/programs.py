"""Finding the servers' programs: installed ones if there are any, else conda-forge's."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from platformdirs import site_cache_path, user_cache_path

from ...schemas.settings import Settings


class StackError(RuntimeError):
    """The stack cannot start, or has stopped. The message says why."""


def postgres_programs(settings: Settings, least: int = 15) -> Path:
    """The folder that holds `postgres` and `initdb`. Data opens only with the version that made it."""
    version_file = settings.home / "postgres" / "PG_VERSION"
    needed = int(version_file.read_text()) if version_file.exists() else None
    for program, major in _installed(settings, "postgres", _packaged("postgres")):
        fits = major == needed if needed else major >= least
        if fits and program.with_name("initdb").exists() and (os.geteuid() != 0 or _open_to_all(program)):
            return program.parent
    return downloaded(settings, "postgresql", f"{needed or max(least, 17)}.*") / "bin"


def client_program(settings: Settings, name: str, major: int) -> Path:
    """Such as `pg_dump`, of just this version: a later one writes what an earlier server cannot read."""
    installed = (it for it, own in _installed(settings, name, _packaged(name)) if own == major)
    return next(installed, None) or downloaded(settings, "postgresql", f"{major}.*") / "bin" / name


def _packaged(name: str) -> list[Path]:
    """Debian and Red Hat keep them off the PATH."""
    found = [*Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), *Path("/usr").glob(f"pgsql-*/bin/{name}")]
    return sorted(found, reverse=True)


def redis_program(settings: Settings) -> Path:
    for program, major in _installed(settings, "redis-server", []):
        if major >= 7:
            return program
    return downloaded(settings, "redis-server", "7.2.*") / "bin" / "redis-server"


def _installed(settings: Settings, name: str, elsewhere: list[Path]) -> Iterable[tuple[Path, int]]:
    """Each installed copy of a program, with its major version."""
    if settings.download_servers:
        return
    on_path = shutil.which(name)
    for program in [Path(on_path), *elsewhere] if on_path else elsewhere:
        answer = subprocess.run([program, "--version"], capture_output=True, text=True, check=False)
        if version := re.search(r"(\d+)\.\d+", answer.stdout):
            # Redis acts by the name that it is called by, so only PostgreSQL's links are followed.
            yield program.resolve() if name == "postgres" else program, int(version[1])


def _open_to_all(program: Path) -> bool:
    return all(path.stat().st_mode & 0o001 for path in (program, *program.parents))


def downloaded(settings: Settings, package: str, version: str) -> Path:
    # Root runs PostgreSQL as `nobody`, who cannot reach root's own cache.
    default = site_cache_path("lineside") if os.geteuid() == 0 else user_cache_path("lineside")
    cache = settings.cache or default
    prefix = cache / f"{package}-{version.removesuffix('.*')}"
    complete = prefix / ".complete"
    if complete.exists():
        return prefix
    if not cache.exists():
        cache.mkdir(parents=True, exist_ok=True)
        cache.chmod(0o755)
    with (cache / "download.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not complete.exists():
            shutil.rmtree(prefix, ignore_errors=True)
            print(f"Downloading {package} from conda-forge into {prefix}, once.", file=sys.stderr, flush=True)
            command = [sys.executable, "-Pm", f"{__package__}.download", f"{package} {version}", prefix]
            if subprocess.run(command, stdout=2, umask=0o022, check=False).returncode:
                raise StackError(
                    f"{package} could not be downloaded. Install it, or set LINESIDE_DATABASE_URL "
                    "and LINESIDE_REDIS_URL to servers of your own."
                )
            complete.touch()
    return prefix
