"""A fixed camera's frames through `lineside up`."""

import json
import os
import signal
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

import cv2
import numpy as np
import pytest

from lineside.infra.alarms.queries import list_alarms
from lineside.schemas.frames import EndMessage, FrameMessage
from lineside.simulator.fixed.scenes import drawn_scene
from lineside.simulator.fixed.traffic import Intruder, Train
from lineside.simulator.fixed.weather import Weather

SCENE = drawn_scene(np.random.default_rng(0))
ROCK = replace(Intruder.random(np.random.default_rng(1), SCENE, "rock", 0, 1), ahead_m=20, height_m=1)
NOON_S = 43_200


class Mast:
    def __init__(self, gateway, folder, name):
        self.gateway, self.folder, self.name, self.seconds = gateway, folder, name, count()
        self.rng = np.random.default_rng(0)
        self.weather = Weather(self.rng, SCENE.track.horizon_row)

    def frames(self, run, seconds, rock=False, train=False, every_s=1):
        messages = []
        for second in range(seconds):
            picture, time_s = SCENE.pixels.copy(), [next(self.seconds) for _ in range(every_s)][-1]
            if rock:
                ROCK.draw(picture, SCENE, 0)
            if train:
                Train(start_s=-3, speed_mps=8, length_m=40, approaching=False).draw(picture, SCENE, second)
            file = self.folder / f"{self.name}-{time_s}.jpg"
            file.write_bytes(self.weather.record(picture, NOON_S, self.rng))
            when = datetime.fromtimestamp(1e9 + time_s, UTC)
            messages.append(
                FrameMessage(camera=self.name, run=run, seq=time_s, captured_at=when, uri=file.as_uri())
            )
        return messages

    def finish(self, run, messages):
        self.gateway.sender.send([*messages, EndMessage(camera=self.name, run=run, end=messages[-1].seq)])
        return self.gateway.summary(run)

    def alarms(self):
        with self.gateway.stack.engine.begin() as db:
            return list_alarms(db, "all", camera=self.name, kinds=["intrusion"])

    def references(self):
        query = "SELECT time_s - 1e9 FROM reference_pictures WHERE camera = :camera ORDER BY id"
        return [time_s for (time_s,) in self.gateway.sql(query, camera=self.name)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("masts")


@pytest.fixture(scope="module")
def up(lineside_for_module, folder):
    place = 'line = "main"\ntrack = "up"\nchainage_m = "K12+345"\n'
    camera = f'view = "fixed"\n{place}zone = {json.dumps(SCENE.zone)}\n'
    cameras = "".join(f"[cameras.{name}]\n{camera}" for name in ("rock", "renewed", "accepted"))
    (folder / "lineside.toml").write_text(f'frame_roots = ["."]\n{cameras}')
    env = {"LINESIDE_HOME": str(folder / "home"), "LINESIDE_LEASE_S": "2", "LINESIDE_CONCURRENCY": "1"}
    return lineside_for_module(os.environ | env, "up", "--config", folder / "lineside.toml")


@pytest.fixture
def mast(up, folder):
    return lambda name: Mast(up.ready(), folder, name)


def test_a_fallen_rock_keeps_one_alarm_through_a_train_a_restart_and_new_runs_then_clears(up, mast, until):
    mast = mast("rock")
    mast.gateway.sender.send(mast.frames("a", 6) + mast.frames("a", 12, rock=True))
    [raised] = until(mast.alarms)
    assert (raised.severity, raised.line, raised.track, raised.chainage_m) == (
        "critical",
        "main",
        "up",
        12_345,
    )

    hidden = mast.frames("a", 20, rock=True, train=True)
    mast.gateway.sender.send(hidden)
    workers = up.named("celery")
    assert workers
    for worker in workers:
        worker.send_signal(signal.SIGKILL)
    assert mast.finish("a", hidden)["frames"]["done"] == 38
    mast.finish("b", mast.frames("b", 12, rock=True, every_s=40))
    assert [(each.id, each.state) for each in mast.alarms()] == [(raised.id, "active")]
    assert mast.references() == [0], "the rock must not become part of the scene"

    mast.finish("c", mast.frames("c", 20, every_s=5))
    assert [(each.id, each.state, each.resolution) for each in mast.alarms()] == [
        (raised.id, "cleared", "gone")
    ]
    types = [event["type"] for event in mast.gateway.events() if event["data"].get("id") == raised.id]
    assert (types.count("lineside.alarm.raised"), types.count("lineside.alarm.resolved")) == (1, 1)


def test_an_empty_zone_renews_the_reference(mast, until):
    mast = mast("renewed")
    mast.finish("d", mast.frames("d", 2))
    reasons = mast.gateway.sql("SELECT reason FROM observations WHERE camera = 'renewed'")
    assert reasons == [("learning the scene",)] * 2
    for seconds in (4, 5, 5):
        mast.gateway.sender.send(frames := mast.frames("e", seconds, every_s=70))
        until(lambda: not mast.gateway.sql("SELECT id FROM frames WHERE state = 'pending'"))
    mast.finish("e", frames)
    first, renewed = mast.references()
    # Frames that are sent together may be looked at in any order.
    assert first in range(351, 632, 70)
    assert renewed in range(701, 982, 70)
    assert mast.alarms() == []


def test_a_new_reference_takes_what_it_shows_for_part_of_the_scene(up, mast, lineside, folder):
    mast = mast("accepted")
    mast.finish("f", mast.frames("f", 5) + mast.frames("f", 8, rock=True))
    assert [each.state for each in mast.alarms()] == ["active"]
    picture = SCENE.pixels.copy()
    ROCK.draw(picture, SCENE, 0)
    cv2.imwrite(str(folder / "new.png"), picture)
    env = os.environ | {"LINESIDE_HOME": str(up.home.path)}
    assert lineside(env, "reference", "accepted", "new.png", "--save", "kept.png").process.wait() == 0
    assert np.array_equal(cv2.imread(str(folder / "kept.png")), picture)
    mast.finish("g", mast.frames("g", 10, rock=True))
    assert [each.state for each in mast.alarms()] == ["cleared"]
    assert lineside(env, "reference", "accepted", "--relearn").process.wait() == 0
    assert mast.references() == []
