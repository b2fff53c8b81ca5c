"""What `lineside doctor` asks of the servers."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from redis import RedisError
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from ...infra import database, streams
from ...infra.config_file import ConfigError, load_config
from ...infra.configs import shared_config
from ...infra.migrations import schema_fault
from ...infra.model_store import switches, versions
from ...infra.servers.programs import StackError
from ...infra.status.reading import NO_REDIS
from ...schemas.settings import Settings
from ...tasks.registry import QUEUES
from ...workers.home import followed_config, with_servers
from .findings import Finding, Remark, about
from .servers import status_of

_CLOCKS_APART_S = 5


def check_stack(settings: Settings) -> Iterator[Finding]:
    try:
        settings = with_servers(settings)
    except StackError as error:
        is_misled = settings.database_url or settings.redis_url
        yield Finding(
            level="fault" if is_misled else "warning", subject="stack", message=f"Not checked: {error}."
        )
        return
    database_url, redis_url = settings.urls()
    yield from about("Redis", _redis(redis_url), "It keeps its data, and evicts nothing.")
    engine = database.connect(database_url)
    try:
        with engine.begin() as db:
            outdated = schema_fault(db)
            yield from about("PostgreSQL", _postgres(db, outdated), "It is up to date, and commits safely.")
            if outdated is None:
                yield from about("stack", _stack(db, settings), "Every process is making progress.")
    except (DBAPIError, ValueError) as error:
        message = f"{database.describe(error)}. Start it, or correct LINESIDE_DATABASE_URL."
        yield Finding(level="fault", subject="PostgreSQL", message=message)
    finally:
        engine.dispose()


def _redis(url: str) -> Iterator[Remark]:
    try:
        with streams.connect(url, patient=False) as redis:
            facts = cast(dict[str, object], redis.info())
    except (RedisError, ValueError) as error:
        yield "fault", f"{database.describe(error)} Start it, or correct LINESIDE_REDIS_URL."
        return
    if int(str(facts["redis_version"]).partition(".")[0]) < 7:
        yield "fault", f"It is version {facts['redis_version']}. Install 7.0 or later."
    if facts["maxmemory_policy"] != "noeviction":
        yield (
            "fault",
            f"It may evict a whole queue ({facts['maxmemory_policy']}). Set maxmemory-policy noeviction.",
        )
    if not facts["aof_enabled"]:
        yield "warning", "A restart would lose the frames that have no receipt yet. Set appendonly yes."


def _postgres(db: Connection, outdated: str | None) -> Iterator[Remark]:
    def setting(name: str) -> str:
        return db.execute(text("SELECT current_setting(:name)"), {"name": name}).scalar_one()

    if int(setting("server_version_num")) < 150_000:
        yield "fault", f"It is version {setting('server_version')}. Install 15 or later."
    if outdated:
        yield "fault", outdated
    for name in ("fsync", "synchronous_commit"):
        if setting(name) == "off":
            yield "fault", f"A power cut would lose frames that have a receipt. Set {name} = on."
    if setting("autovacuum") == "off":
        yield "warning", "The queues will grow slower and slower. Set autovacuum = on."
    its_s = db.execute(text("SELECT date_part('epoch', clock_timestamp())")).scalar_one()
    if (apart_s := abs(its_s - time.time())) > _CLOCKS_APART_S:
        yield "warning", f"Its clock is {apart_s:.0f} s from this machine's. Run NTP on both."


def _stack(db: Connection, settings: Settings) -> Iterator[Remark]:
    with suppress(ValueError):  # A malformed URL of Redis, which has been reported.
        status = status_of(db, settings)
        for fault in status.faults:
            if fault != NO_REDIS:
                yield "fault", fault
        for warning in status.warnings:
            yield "warning", warning
        busy = {queue.queue for queue in status.queues if queue.workers or queue.backlog}
        if status.workers and (unserved := [queue for queue in QUEUES if queue not in busy]):
            yield (
                "warning",
                f"Frames would wait for a worker: `lineside worker --queues {','.join(unserved)}`.",
            )
    chosen = switches.choices(db).latest.values()
    for model in versions.list_models(db):
        if model.problem and model.checksum in chosen:
            what = f"A worker cannot load {model.bundle}:{model.version}, and runs the one before"
            yield "fault", f"{what}: {model.problem}"
    with suppress(ConfigError):  # So has this.
        path = followed_config(settings)
        if (config := load_config(path, settings)) is not None and config != shared_config(db):
            yield (
                "warning",
                f"The stack runs on another configuration than {path}. See which file it follows.",
            )
