"""A disk that fills. Its size is simulated, and the files on it are real."""

import json
import shutil
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.infra.retention import room
from lineside.infra.status.reading import read_status
from lineside.web.metrics import exposition


@pytest.fixture
def disk(depot, monkeypatch):
    """Of 100 pictures, with room for 20 kept free. Others' files take `foreign`."""

    def usage(_):
        used = 1000 * (disk.foreign + len(list(depot.uploads.rglob("*.jpg"))))
        return SimpleNamespace(used=used, free=100_000 - used)

    disk = SimpleNamespace(foreign=0)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    depot.configure({"keep_free_gb": 20e-6})
    return disk


def upload(site, *cameras, seq=1000):
    same = {"run": "trip", "seq": seq, "view": "fixed", "captured_at": "2028-01-01T00:00Z"}
    frames = json.dumps([{"camera": camera, **same} for camera in cameras])
    files = [("json", (None, frames)), *[("picture", ("it", b"picture"))] * len(cameras)]
    with site.client("gateway", "*") as gateway:
        return gateway.post("/api/frames", files=files)


def test_the_camera_that_fills_the_disk_loses_its_own_oldest_pictures(depot, disk):
    depot.play(range(10), "quiet")
    depot.play(range(85), "noisy")
    assert depot.rounds.run(depot.config).pictures == 0  # They have only just come.
    depot.wait(0.01)
    assert depot.rounds.rehearse(depot.config).early == 15
    assert len(depot.kept("noisy")) == 85
    assert depot.rounds.run(depot.config).early == 15
    assert (depot.kept("quiet"), depot.kept("noisy")) == ([*range(10)], [*range(15, 85)])
    assert depot.sql("SELECT * FROM stops") == []


def test_one_whose_pictures_cannot_go_is_slowed_and_then_all_are_refused(depot, disk, site, redis):
    depot.play(range(10), "quiet")
    depot.send(depot.frames(range(82), "noisy"))
    assert depot.tend(0.01).pictures == 0
    depot.sql("UPDATE parts SET heard_at = now() + interval '1 min'")
    slowed = upload(site, "noisy")
    assert (slowed.status_code, "filled by camera 'noisy'" in slowed.text) == (429, True)
    assert [it["status"] for it in upload(site, "noisy", "quiet").json()] == ["refused", "accepted"]
    depot.sql("UPDATE parts SET heard_at = now() - interval '2 s'")
    assert upload(site, "noisy").json()[0]["status"] == "accepted"

    disk.foreign = 15
    assert depot.rounds.run(depot.config).pictures == 10
    refused = upload(site, "quiet", seq=1001)
    assert (refused.status_code, "nothing more may be deleted" in refused.text) == (503, True)
    status = depot.do(read_status, redis, depot.config)
    assert status.faults[0].startswith("Frames are refused: the disk for uploads")
    assert b'lineside_picture_bytes{place="uploads"} 82000.0' in exposition(status)
    assert depot.send(depot.frames([1002], "quiet", name="{}.jpg"))[0].status == "accepted"
    (depot.settings.home / "postgres").mkdir()
    depot.rounds.run(depot.config)
    assert "the database's disk" in depot.send(depot.frames([1003], "quiet", name="{}.jpg"))[0].reason
    assert len(depot.kept("noisy")) == 82

    depot.work()
    assert depot.rounds.run(depot.config).early == 17
    assert upload(site, "noisy", "quiet", seq=1001).status_code == 200


def test_a_limit_on_pictures_is_shared_out_and_spares_an_open_alarms(depot):
    depot.configure({"pictures_gb": 30e-6})
    depot.rock = range(2, 12)
    depot.play(range(40), "a")
    depot.rock = ()
    depot.play(range(20), "b")
    depot.play(range(4), "c")
    depot.tend(0.01)
    [best] = depot.sql("SELECT (anchor #>> '{at,1}')::int FROM alarms")
    assert [len(depot.kept(camera)) for camera in "abc"] == [pytest.approx(13, abs=2)] * 2 + [4]
    assert sum(len(depot.kept(camera)) for camera in "abc") == 30
    assert best in depot.kept("a")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(0, 60), min_size=1, max_size=5), st.integers(0, 200))
def test_levelling_frees_what_is_short_and_takes_nothing_from_a_camera_under_the_final_share(sizes, short):
    holdings = dict(enumerate(sizes))
    freed = room.level(holdings, short, 0, lambda key, size: min(holdings[key], -int(-size // 1)) or None)
    assert freed == min(short, sum(sizes)) == sum(sizes) - sum(holdings.values())
    share = sum(holdings.values()) / len(sizes)
    assert all(holdings[key] == size for key, size in enumerate(sizes) if size < share)
