"""A gateway's own user of Redis."""

import threading

import pytest
from redis import AuthenticationError, ConnectionError
from redis.exceptions import NoPermissionError
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.client import Denied, links
from lineside.client.connection import connect
from lineside.schemas.events import EVENTS_STREAM
from lineside.schemas.frames import FRAMES_STREAM, EndMessage, receipts_stream
from lineside.schemas.replays import REQUESTS_STREAM
from lineside.schemas.settings import Settings
from lineside.tasks.registry import QUEUES
from lineside.workers.dispatcher import Dispatcher


@pytest.fixture
def tokens(database, blank_database_url, redis_url):
    env = {"LINESIDE_DATABASE_URL": blank_database_url, "LINESIDE_REDIS_URL": redis_url}
    return lambda *arguments: CliRunner().invoke(app, ["tokens", *arguments], env=env, catch_exceptions=False)


@pytest.fixture
def url(tokens):
    cameras = ("--camera", "car7-*", "--camera", "门 [1]?")
    return tokens("add", "car7", "--role", "redis-gateway", *cameras).stdout.strip()


def test_it_adds_frames_and_reads_its_own_receipts_and_nothing_else(url, tokens, redis, site):
    gateway, own = connect(url), receipts_stream("car7-front")
    gateway.xadd(FRAMES_STREAM, {"json": "{}"})
    for camera in ("car7-front", "门 [1]?"):
        redis.xadd(stream := receipts_stream(camera), {"json": "{}"})
        assert gateway.xread({stream: 0})[0][1] == gateway.xrevrange(stream) != []
    entry = ("*", "json", "{}")
    others = (EVENTS_STREAM, FRAMES_STREAM, *map(receipts_stream, ("car8", "门 1x", "门-[1]?")))
    for command in (
        *(("XREAD", "STREAMS", own, stream, 0, 0) for stream in others),
        *(("XADD", stream, *entry) for stream in (own, EVENTS_STREAM, REQUESTS_STREAM, *QUEUES)),
        *(("LPUSH", queue, "{}") for queue in QUEUES),
        ("XGROUP", "CREATE", EVENTS_STREAM, "spy", 0),
        ("PUBLISH", "/1.celery.pidbox", "{}"),
        ("PSUBSCRIBE", "*"),
        ("XTRIM", FRAMES_STREAM, "MAXLEN", 0),
        ("DEL", FRAMES_STREAM),
        ("EVAL", "return 1", 0),
        ("KEYS", "*"),
        ("ACL", "USERS"),
    ):
        with pytest.raises(NoPermissionError):
            gateway.execute_command(*command)
    gateway.xadd(FRAMES_STREAM, {"json": "{}"}, maxlen=0, approximate=False)
    assert redis.xlen(FRAMES_STREAM) == 0  # Redis cannot forbid this, as docs/security.md says.

    password = gateway.get_connection_kwargs()["password"]
    over_http = site.client("viewer").post("/api/frames", headers={"Authorization": f"Bearer {password}"})
    assert (over_http.status_code, "not redis-gateway" in over_http.text) == (403, True)
    assert password not in str(site.sql("SELECT * FROM tokens")) + tokens("list").stdout
    tokens("revoke", "car7")
    with pytest.raises(ConnectionError):
        gateway.xadd(FRAMES_STREAM, {"json": "{}"})


def test_a_user_that_redis_has_forgotten_comes_back_and_its_gateway_waits_for_that(
    url, redis, blank_database_url, redis_url, until, monkeypatch
):
    dispatcher = Dispatcher(Settings().with_urls(blank_database_url, redis_url))
    link = links.RedisLink(url, threading.Event())
    monkeypatch.setattr(link, "_check", dispatcher.step)
    end = [(EndMessage(camera="car7-front", run="trip", end=0).model_dump_json(), None)]
    assert link.deliver(end)[0].status == "accepted"

    name = connect(url).get_connection_kwargs()["username"]
    redis.acl_deluser(name)
    with pytest.raises(AuthenticationError):
        connect(url).ping()
    with pytest.raises(OSError, match="Redis") as outage:
        link.deliver(end)
    assert outage.type is OSError
    monkeypatch.setattr(links, "_USER_RESTORED_S", 0)
    for refused in (link, links.RedisLink(url, threading.Event())):
        with pytest.raises(Denied):
            refused.deliver(end)
    until(lambda: dispatcher.step() or name in redis.acl_users())
    assert link.deliver(end)[0].status == "duplicate"
