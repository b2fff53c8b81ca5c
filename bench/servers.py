"""Servers of a benchmark's own, in a temporary folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import text

from ..infra import database
from ..infra.migrations import migrate
from ..schemas.settings import Settings
from ..workers.stack import use_stack


@contextmanager
def own_home() -> Iterator[Settings]:
    """Settings that lead to nothing of the user's."""
    with TemporaryDirectory(prefix="lineside-bench-") as home:
        unset = ("config", "database_url", "redis_url", "uploads", "models", "web_certificate", "web_key")
        own = {"home": Path(home), "web_host": "127.0.0.1", "web_port": 0}
        yield Settings().model_copy(update=dict.fromkeys(unset) | own)


@contextmanager
def own_servers() -> Iterator[Settings]:
    with own_home() as settings, use_stack(settings, worker=False) as stack:
        yield settings.with_urls(stack.running.database_url, stack.running.redis_url)


def new_database(settings: Settings, name: str, *, migrated: bool = True) -> Settings:
    """The settings of a new one on the same server, which no service looks after."""
    url, redis_url = settings.urls()
    server, own = database.connect(url), f"{url.rpartition('/')[0]}/{name}"
    with server.execution_options(isolation_level="AUTOCOMMIT").connect() as db:
        db.execute(text(f"CREATE DATABASE {name}"))
        # A parallel worker's time would go uncounted.
        db.execute(text(f"ALTER DATABASE {name} SET max_parallel_workers_per_gather = 0"))
    server.dispose()
    if migrated:
        migrate(engine := database.connect(own))
        engine.dispose()
    return settings.with_urls(own, redis_url)
