import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import create_model
from redis import RedisError

from lineside.infra import event_stream, outbox, streams
from lineside.schemas.events import EVENTS_STREAM
from lineside.schemas.settings import Settings
from lineside.workers.relay import Relay

Note = create_model("Note", number=int)


@pytest.fixture
def relay(database, blank_database_url, redis_url):
    relay = Relay(Settings().with_urls(blank_database_url, redis_url))
    yield relay
    relay.engine.dispose()


def emit(database, numbers):
    with database.begin() as db:
        for number in numbers:
            outbox.emit(db, "test.note", "trip", Note(number=number))


def published(redis):
    return {entry.decode(): json.loads(fields[b"json"]) for entry, fields in redis.xrange(EVENTS_STREAM)}


def test_events_are_numbered_without_gaps_in_the_order_they_commit(database, redis, relay):
    with database.connect() as slow, database.connect() as undone:
        outbox.emit(slow, "test.note", "trip", Note(number=2))
        outbox.emit(undone, "test.note", "trip", Note(number=0))
        emit(database, [1])
        relay.publish()
        undone.rollback()
        slow.commit()
    relay.publish()
    events = published(redis)
    assert [(key, e["sequence"], e["data"]["number"]) for key, e in events.items()] == [
        ("1-0", 1, 1),
        ("2-0", 2, 2),
    ]
    assert events["1-0"].keys() >= {"specversion", "id", "source", "type", "time"}


def test_a_flushed_stream_is_filled_again_with_the_same_events(database, redis, relay):
    emit(database, range(3))
    relay.publish()
    before = published(redis)
    redis.flushdb()
    relay.publish()
    assert published(redis) == before
    assert len(before) == 3


def test_a_flush_between_reading_and_writing_leaves_no_hole(database, redis, relay):
    emit(database, range(3))
    relay.publish()
    redis.flushdb()
    with database.begin() as db:
        event_stream.append(redis, 2, outbox.events_after(db, 2, 10))
    relay.publish()
    assert list(published(redis)) == ["1-0", "2-0", "3-0"]


def test_several_relays_publish_each_event_once(database, redis, relay):
    def emit_and_publish(number):
        emit(database, [number])
        relay.publish()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(emit_and_publish, range(60)))
    relay.publish()
    events = published(redis)
    assert list(events) == [f"{number}-0" for number in range(1, 61)]
    assert sorted(event["data"]["number"] for event in events.values()) == list(range(60))


def test_trimming_spares_what_a_group_still_needs(database, redis, relay):
    emit(database, range(10))
    relay.publish()
    redis.xgroup_create(EVENTS_STREAM, "office", "2-0")
    redis.xreadgroup("office", "desk", {EVENTS_STREAM: ">"}, count=2)
    for acknowledged, oldest in (("1-0", "3-0"), ("3-0", "4-0"), ("4-0", "5-0")):
        redis.xack(EVENTS_STREAM, "office", acknowledged)
        event_stream.trim(redis, 10, kept=4)
        assert next(iter(published(redis))) == oldest


def test_events_are_numbered_for_webhooks_while_redis_is_away(database, relay):
    emit(database, range(3))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        relay.redis = streams.connect(f"redis://127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(RedisError):
            relay.publish()
    with database.begin() as db:
        assert outbox.last_number(db) == 3


def test_another_databases_stream_is_not_mixed_with_ours(database, redis, relay):
    redis.xadd(EVENTS_STREAM, {"json": "{}"}, id="2-0")
    for number in range(4):
        emit(database, [number])
        with pytest.raises(RuntimeError, match="another database"):
            relay.publish()
