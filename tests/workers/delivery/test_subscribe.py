import threading
from contextlib import contextmanager
from functools import partial
from itertools import islice

import pytest
from redis import AuthenticationError
from sqlalchemy import text

from lineside import client
from lineside.infra import consumers, event_stream
from lineside.schemas.events import EVENTS_STREAM
from lineside.schemas.replays import REQUESTS_STREAM
from lineside.schemas.settings import Settings
from lineside.workers.relay import Relay

KEPT = 10


@pytest.fixture
def relay(database, blank_database_url, redis_url):
    relay = Relay(Settings(events_kept=KEPT).with_urls(blank_database_url, redis_url))
    yield relay
    relay.engine.dispose()


@contextmanager
def running(relay):
    stop = threading.Event()

    def serve():
        while not stop.is_set():
            relay.step()

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        relay.redis.xadd(REQUESTS_STREAM, {"json": "no request, but it wakes the relay"})
        thread.join()


@pytest.fixture
def subscribe(redis_url):
    return partial(client.subscribe, url=redis_url, idle_s=60)


def take(subscription, count):
    sequences = [event.sequence for event in islice(subscription, count)]
    subscription.ack()
    return sequences


def test_an_event_is_acknowledged_only_once_it_is_handled(events, relay, subscribe):
    events.emit(4)
    with running(relay):
        with subscribe("office") as office:
            assert [next(office).sequence, next(office).sequence] == [1, 2]
        with subscribe("office") as office:
            assert take(office, 2) == [2, 3]
        with subscribe("office") as office, subscribe("depot") as depot:
            assert (take(office, 1), take(depot, 1)) == ([4], [1])


def test_a_new_name_may_start_now_and_choose_its_kinds(events, relay, subscribe, redis):
    events.emit(3)
    with running(relay), subscribe("office", kinds=["camera"], start="now", idle_s=3) as office:
        for kind in ("camera", "intrusion", "camera", "mileage"):
            events.emit(kind=kind)
        events.emit(type="lineside.run.finished")
        assert [event.sequence for event in office] == [4, 6]
        assert event_stream.group_cursors(redis) == {"office": 8}


@pytest.mark.parametrize("loss", ["flush", "trim to nothing", "none"])
def test_a_name_resumes_after_the_stream_has_moved_on(events, relay, subscribe, redis, loss, until):
    events.emit(5)
    with running(relay), subscribe("office") as office:
        assert take(office, 3) == [1, 2, 3]
    events.emit(445)
    relay.publish()
    assert redis.xlen(EVENTS_STREAM) == 2 * KEPT
    if loss == "flush":
        redis.flushdb()
    elif loss == "trim to nothing":
        redis.xtrim(EVENTS_STREAM, maxlen=0, approximate=False)
    with running(relay):
        with subscribe("office") as office:
            assert take(office, 100) == list(range(4, 104))
        with subscribe("office") as office:
            assert take(office, 347) == list(range(104, 451))
            events.emit()
            assert take(office, 1) == [451]
        events.emit()
        until(lambda: redis.xlen(EVENTS_STREAM) == KEPT)
    assert redis.keys(f"{REQUESTS_STREAM}:*") == []


def test_a_running_consumer_is_overtaken_or_flushed_and_misses_nothing(
    events, relay, subscribe, redis, until
):
    with running(relay), subscribe("office") as office:
        events.emit(2)
        assert take(office, 2) == [1, 2]
        events.emit(50)
        until(lambda: event_stream.last_published(redis)[0] == 52)
        assert take(office, 50) == list(range(3, 53))
        redis.flushdb()
        events.emit()
        assert take(office, 1) == [53]


def test_a_consumer_notices_that_a_backup_was_restored(database, events, relay, subscribe, redis):
    events.emit(4)
    with running(relay):
        office = subscribe("office")
        assert take(office, 4) == [1, 2, 3, 4]
    with database.begin() as db:
        db.execute(text("DELETE FROM events WHERE sequence > 2"))
        consumers.store(db, {"office": 1})
    redis.delete(EVENTS_STREAM)
    events.emit(3)
    relay.publish()
    with running(relay), office:
        assert [str(event.id) for event in islice(office, 4)] == events.ids()[1:]


def test_a_plain_consumer_group_comes_back_after_a_flush(events, relay, redis):
    def read(count):
        entries = redis.xreadgroup("office", "desk", {EVENTS_STREAM: ">"}, count=count)[0][1]
        return [entry.decode() for entry, _ in entries]

    redis.xgroup_create(EVENTS_STREAM, "office", "$", mkstream=True)
    for odd_name in (b"\xff", b"\0"):
        redis.xgroup_create(EVENTS_STREAM, odd_name, "0")
    redis.xgroup_create(EVENTS_STREAM, "ahead", f"{2**64 - 1}-0")
    events.emit(15)
    relay.publish()
    assert read(3) == ["1-0", "2-0", "3-0"]
    redis.xack(EVENTS_STREAM, "office", "1-0", "3-0")
    relay.step()
    redis.flushdb()
    relay.publish()
    assert read(2) == ["2-0", "3-0"]


def test_what_cannot_work_is_said(subscribe, redis_url, redis):
    with pytest.raises(ValueError, match=r"kinds.*'intrusion'"):
        subscribe("office", kinds=["intruder"])
    with pytest.raises(ValueError, match="name"):
        subscribe("")
    with pytest.raises(FileNotFoundError, match="lineside up"):
        client.subscribe("office")
    with pytest.raises(AuthenticationError):
        subscribe("office", url=redis_url.replace("@", "x@"))
    with pytest.raises(TimeoutError, match="relay does not answer"):
        subscribe("office", idle_s=0)
    assert redis.xlen(REQUESTS_STREAM) == 0
