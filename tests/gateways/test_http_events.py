import json
from contextlib import contextmanager
from itertools import islice

from lineside.infra import outbox, streams
from lineside.infra.tokens import revoke_token
from lineside.schemas.record import Record


def emit(site, *types):
    with site.engine.begin() as db:
        for type in types:
            outbox.emit(db, f"lineside.{type}", "trip", Record())
        outbox.number_events(db, 1000)


@contextmanager
def listening(client, headers=None, **params):
    """Each message's fields."""

    def messages(lines):
        fields = {}
        for line in lines:
            if line:
                fields.update([line.split(": ", 1)])
            else:
                yield fields
                fields = {}

    with client.stream("GET", "/api/events", params=params, headers=headers) as answer:
        assert answer.headers["Content-Type"].startswith("text/event-stream")
        yield messages(answer.iter_lines())


def sequences(messages, count):
    events = islice((m for m in messages if m["event"] != "lineside.heartbeat"), count)
    return [(int(m["id"]), json.loads(m["data"])["sequence"]) for m in events]


def test_a_client_that_comes_back_misses_nothing(site, redis):
    client = site.client("viewer")
    emit(site, "run.finished")
    with listening(client) as messages:
        place = next(messages)
        assert (place["event"], place["id"]) == ("lineside.heartbeat", "1")
    emit(site, *["run.finished"] * 250)
    with listening(client, {"Last-Event-ID": place["id"]}, after=0) as messages:
        assert sequences(messages, 250) == [(number, number) for number in range(2, 252)]
        emit(site, "mileage.corrected")
        streams.ring(redis, "deliverers")
        assert sequences(messages, 1) == [(252, 252)]
    with listening(client, after=0, types="mileage") as messages:
        assert sequences(messages, 1) == [(252, 252)]
    assert client.get("/api/events", headers={"Last-Event-ID": "x"}).status_code == 422


def test_heartbeats_go_on_until_the_token_is_revoked(site):
    with listening(site.client("reviewer", name="wall"), heartbeat_s=0.1) as messages:
        assert [json.loads(m["data"])["lag"] for m in islice(messages, 3)] == [0, 0, 0]
        with site.engine.begin() as db:
            revoke_token(db, "wall")
        assert len(list(islice(messages, 50))) < 50
