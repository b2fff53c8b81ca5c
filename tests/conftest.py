"""Real servers and real processes for the tests. Each starts only when a test asks for it."""

import os
import threading
from pathlib import Path
from uuid import uuid4

import pytest
import waiting
from sqlalchemy import text

from lineside.infra import streams
from lineside.infra.database import connect
from lineside.infra.migrations import migrate
from lineside.infra.servers.access import listen_for_web
from lineside.infra.tokens import add_token
from lineside.schemas.access import Caller
from lineside.schemas.settings import Settings
from lineside.workers.stack import use_stack


@pytest.fixture(scope="session", autouse=True)
def _own_settings(tmp_path_factory):
    """No test may reach the developer's own home or servers."""
    with pytest.MonkeyPatch.context() as patch:
        for name in set(os.environ) - {"LINESIDE_CACHE", "LINESIDE_DOWNLOAD_SERVERS"}:
            if name.startswith("LINESIDE_"):
                patch.delenv(name)
        patch.setenv("LINESIDE_HOME", str(tmp_path_factory.mktemp("default-home")))
        patch.setenv("LINESIDE_FLOWER_PORT", "0")
        patch.setenv("LINESIDE_WEB_PORT", "0")
        yield


@pytest.fixture(scope="session")
def until():
    """Waits until a function returns something true, and returns that."""
    return waiting.until


@pytest.fixture(scope="session")
def real_data():
    """The folder of real railway data, which may not be distributed with the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real railway data is not at ../shared/data")
    return folder


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    """A PostgreSQL and a Redis, in which tests get databases of their own."""
    with use_stack(Settings(home=tmp_path_factory.mktemp("servers")), worker=False) as stack:
        yield stack
        # Or it would take a minute to stop, syncing hundreds of databases.
        _administer(stack, "ALTER SYSTEM SET fsync = off", "SELECT pg_reload_conf()", "SELECT pg_sleep(0.2)")


def _administer(stack, *statements):
    with stack.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as db:
        for statement in statements:
            db.execute(text(statement))


def _new_database(servers, template):
    name = f"test_{uuid4().hex}"
    _administer(servers, f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{servers.running.database_url.rpartition('/')[0]}/{name}"


@pytest.fixture(scope="session")
def _migrated(servers):
    engine = connect(url := _new_database(servers, "template1"))
    migrate(engine)
    engine.dispose()
    return url.rpartition("/")[2]


@pytest.fixture
def blank_database_url(servers, request):
    """A new database. It has no tables, unless the test uses `database` too."""
    is_migrated = "_migrated" in request.fixturenames
    return _new_database(servers, request.getfixturevalue("_migrated") if is_migrated else "template1")


@pytest.fixture
def database(_migrated, blank_database_url):
    """An engine on a new database, migrated."""
    engine = connect(blank_database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def redis_url(servers):
    """An empty Redis database."""
    url = f"{servers.running.redis_url.rpartition('/')[0]}/1"
    with streams.connect(url) as client:
        client.flushdb()
    return url


@pytest.fixture
def redis(redis_url):
    with streams.connect(redis_url) as client:
        yield client


@pytest.fixture(scope="session")
def stack_home(tmp_path_factory):
    return tmp_path_factory.mktemp("stack")


@pytest.fixture(scope="session")
def stack(stack_home):
    """A whole running stack, shared by all tests: give each run a name of its own."""
    with use_stack(Settings(home=stack_home, concurrency=2), flower=True) as stack:
        yield stack


@pytest.fixture
def stack_env(stack, stack_home):
    """The environment in which a command attaches to `stack`."""
    return os.environ | {"LINESIDE_HOME": str(stack_home)}


@pytest.fixture
def new_env(tmp_path):
    """The environment of a user who has never run Lineside."""
    return os.environ | {"LINESIDE_HOME": str(tmp_path / "home")}


class Site:
    """The HTTP application, served on loopback by a thread. `stop` and `start` keep its port."""

    def __init__(self, settings, engine):
        self.settings, self.engine = settings, engine
        self.start()

    def start(self):
        from lineside.tasks.registry import DETECTORS_BY_VIEW
        from lineside.web.app import create_app
        from lineside.web.server import server_for

        listener, self.url = listen_for_web(self.settings)
        self.settings = self.settings.model_copy(update={"web_port": listener.getsockname()[1]})
        self._server = server_for(create_app(self.settings, DETECTORS_BY_VIEW), self.settings)
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def token(self, role, *cameras, name=None):
        with self.engine.begin() as db:
            return add_token(db, Caller(name=name or uuid4().hex, role=role, cameras=cameras))

    def client(self, role, *cameras, name=None):
        import httpx

        headers = {"Authorization": f"Bearer {self.token(role, *cameras, name=name)}"}
        return httpx.Client(base_url=self.url, headers=headers, verify=False, timeout=60)

    def sql(self, statement, **values):
        with self.engine.begin() as db:
            result = db.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None


@pytest.fixture
def site(database, blank_database_url, redis_url, tmp_path):
    """HTTP over `database` and `redis`, with no other service."""
    site = Site(Settings(home=tmp_path / "site").with_urls(blank_database_url, redis_url), database)
    yield site
    site.stop()


@pytest.fixture
def stack_site(stack, stack_home):
    """HTTP over the whole running `stack`."""
    settings = Settings(home=stack_home).with_urls(stack.running.database_url, stack.running.redis_url)
    site = Site(settings, stack.engine)
    yield site
    site.stop()
