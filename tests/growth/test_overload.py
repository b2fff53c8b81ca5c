"""Judged by order and by counts, so a slow machine only makes the overload worse."""

import json

import pytest

from lineside.bench.overload import bench_overload
from lineside.client import lanes
from lineside.schemas.frames import receipts_stream
from lineside.workers import dispatcher


@pytest.fixture(scope="module")
def overload():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lanes, "FAR_BEHIND_S", 3)
        return bench_overload(seconds=12, max_backlog_s=3)


def test_nothing_is_dropped(overload):
    assert (sum(overload["offered"].values()), overload["lost"]) == (720, 0)


def test_gateways_are_slowed_over_http_and_over_redis(overload):
    assert min(overload["held_back_by_gateways"][camera] for camera in ("http", "redis", "rude")) > 20
    assert overload["answered_429"] > 0


def test_the_backlog_stays_out_of_redis_and_of_every_process(overload):
    assert overload["most_in_redis"].get("batches", 0) <= 2
    assert {"redis", "dispatcher", "web", "worker", "child", "retention"} <= set(overload["memory_mb"])
    assert {role: it for role, it in overload["memory_mb"].items() if it[1] > it[0] + 25} == {}


def test_the_quiet_camera_is_done_while_the_others_are_behind(overload):
    assert overload["backlog_left_when_quiet_is_done"] > 20


def test_a_live_intrusion_overtakes_the_backlog_and_one_on_a_slowed_camera_is_not_lost(overload):
    assert overload["intrusions"]["quiet"]["overtaken"] > 20
    assert "redis" in overload["intrusions"]


def test_a_gateway_that_ignores_its_receipts_loses_no_frame_and_cannot_fill_redis(depot, redis, monkeypatch):
    monkeypatch.setattr(dispatcher, "MOST_RECEIPTS", 100)
    frame = depot.frames([0], name="{}.jpg")[0].model_dump(mode="json")
    with redis.pipeline() as flood:
        for seq in range(1500):
            flood.xadd("lineside:frames", {"json": json.dumps(frame | {"seq": seq})})
        flood.execute()
    service = dispatcher.Dispatcher(depot.settings)
    while redis.xlen("lineside:frames"):
        service.step()
    service.engine.dispose()
    assert depot.sql("SELECT accepted FROM parts") == [1500]
    assert 100 <= redis.xlen(receipts_stream("front")) < 300


def test_a_camera_that_is_behind_gains_nothing_by_larger_requests(depot, site):
    depot.send(depot.frames([0]))
    depot.sql("UPDATE backlog SET received_at = now() - interval '1 h'")
    depot.sql("UPDATE parts SET heard_at = now() - interval '10 s'")
    frames = [it.model_dump(mode="json") for it in depot.frames(range(1, 101), name="{}.jpg")]
    with site.client("gateway", "*") as gateway:
        assert [gateway.post("/api/frames", json=it).status_code for it in (frames, frames[:4])] == [429, 200]
