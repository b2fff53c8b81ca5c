"""Backing up a home and its database, and restoring them while its stack is stopped."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import inspect, text

from ..infra import database, streams
from ..infra.backups import dumps, folders
from ..infra.backups.resuming import resume
from ..infra.configs import shared_config
from ..infra.migrations import revisions
from ..infra.servers.access import claim_access
from ..infra.servers.postgres import prepare_postgres
from ..infra.servers.programs import StackError, postgres_programs
from ..infra.uploads import uploads_folder
from ..schemas.backups import Backup
from ..schemas.events import EVENTS_STREAM
from ..schemas.settings import Settings
from .home import Home, followed_config, take
from .probes import NOT_READY, probe_postgres

_START_S = 300


def back_up(settings: Settings, url: str, folder: Path, *, pictures: bool) -> tuple[Backup, list[str]]:
    """Returns what it holds, and what it does not."""
    if folder.exists() and any(folder.iterdir()):
        raise StackError(f"{folder} is not empty; name a new folder")
    if folder.resolve().is_relative_to((uploads := uploads_folder(settings)).resolve()):
        raise StackError(f"{folder} lies among the uploads; name another folder")
    engine, made_at = database.connect(url), datetime.now(UTC)
    with engine.begin() as db:
        major, revision = dumps.server_version(db), db.scalar(text("SELECT version_num FROM alembic_version"))
        config = shared_config(db)
    engine.dispose()
    file = (file := followed_config(settings)) and file.absolute()
    secrets = list(folders.secrets_in(config))
    wanted = [file, settings.web_certificate, settings.web_key, *(secret.file for secret in secrets)]
    missing = [f"{path}, which is not there" for path in wanted if path and not path.is_file()]
    missing += [f"the variable {secret.env}" for secret in secrets if secret.env]
    missing += [f"the frames under {root}" for root in config.frame_roots]

    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.chmod(0o700)
    # The dump comes first: a picture is on disk before its frame is on record.
    dumps.dump(settings, url, major, folder / folders.DUMP)
    paths = [path for path in (settings.home / "access.json", *wanted) if path and path.is_file()]
    backup = Backup(
        made_at=made_at,
        revision=revision,
        postgres=major,
        sha256=folders.sha256(folder / folders.DUMP),
        files=folders.keep_files(folder, settings.home, paths, file),
        pictures=folders.copy_pictures(uploads, folder / folders.UPLOADS) if pictures else 0,
    )
    folders.close(folder, backup)
    return backup, list(dict.fromkeys(missing))


def restore(settings: Settings, folder: Path) -> tuple[int, list[str]]:
    """Into an empty database. Returns the last event's number, and what is left to do by hand."""
    backup = folders.verified(folder)
    if backup.revision not in revisions():
        raise StackError(f"{folder} is of a later Lineside, with schema {backup.revision}. Upgrade this one")
    with _stopped(settings) as home:
        if settings.database_url is not None:
            _require_empty(settings.database_url.get_secret_value(), backup)
        elif (data := home.path / "postgres").exists():
            raise StackError(f"there is a database already; move {data} away, or set another LINESIDE_HOME")
        _forget_events(settings)
        left = [note for file in backup.files if (note := folders.put_back(folder, home.path, file))]
        for config in (home.path / file.path for file in backup.files if file.is_config):
            home.remember_config(config)
        folders.copy_pictures(folder / folders.UPLOADS, uploads_folder(settings))
        with _empty_database(settings, backup) as url:
            engine = database.connect(url)
            with engine.begin() as db:
                major = dumps.server_version(db)
            dumps.load(settings, url, major, folder / folders.DUMP)
            last = resume(engine)
            engine.dispose()
    return last, left


def resume_in_place(settings: Settings) -> int:
    """After the database at the settings' URL was restored by other means."""
    if settings.database_url is None:
        raise StackError("set LINESIDE_DATABASE_URL to the database that was restored")
    with _stopped(settings):
        _forget_events(settings)
        last = resume(engine := database.connect(settings.database_url.get_secret_value()))
        engine.dispose()
    return last


@contextmanager
def _stopped(settings: Settings) -> Iterator[Home]:
    home = Home(settings.home).create()
    with home.stack_lock() as lock:
        if not take(lock):
            raise StackError(f"a stack is running in {home.path}; stop it first")
        yield home


def _require_empty(url: str, backup: Backup) -> None:
    engine = database.connect(url)
    with engine.begin() as db:
        tables, major = inspect(db).get_table_names(), dumps.server_version(db)
    engine.dispose()
    if tables:
        raise StackError("the database at LINESIDE_DATABASE_URL has tables already; name a new one")
    if major < backup.postgres:
        raise StackError(f"the backup needs PostgreSQL {backup.postgres} or later, and the server is {major}")


def _forget_events(settings: Settings) -> None:
    """The stream's later events are unknown to the database. The relay fills it again."""
    if settings.redis_url is None:
        shutil.rmtree(settings.home / "redis", ignore_errors=True)
    else:
        with streams.connect(settings.redis_url.get_secret_value()) as redis:
            redis.delete(EVENTS_STREAM)


@contextmanager
def _empty_database(settings: Settings, backup: Backup) -> Iterator[str]:
    """An embedded one is built beside its place, so that an interrupted restore leaves none."""
    if settings.database_url is not None:
        yield settings.database_url.get_secret_value()
        return
    draft, access = settings.home / "restoring", claim_access(settings.home)
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    programs = postgres_programs(settings, least=backup.postgres)
    launch = prepare_postgres(programs, draft, access.postgres_port, access.postgres_password)
    with Home(settings.home).log("postgres").open("ab") as log:
        server = subprocess.Popen(
            launch.command,
            cwd="/",
            env={},
            stderr=log,
            pass_fds=launch.descriptors,
            user=launch.user.pw_uid if launch.user else None,
            group=launch.user.pw_gid if launch.user else None,
            extra_groups=[] if launch.user else None,
        )
    try:
        _await(launch.url, server, settings)
        yield launch.url
    finally:
        server.send_signal(launch.stop_signal)
        server.wait()
    (draft / "postgres").rename(settings.home / "postgres")
    draft.rmdir()


def _await(url: str, server: subprocess.Popen[bytes], settings: Settings) -> None:
    engine, deadline = database.connect(url), time.monotonic() + _START_S
    while server.poll() is None and time.monotonic() < deadline:
        try:
            probe_postgres(engine)
        except NOT_READY:
            time.sleep(0.05)
        else:
            return engine.dispose()
    raise StackError(f"PostgreSQL could not start: {Home(settings.home).last_words('postgres')}")
