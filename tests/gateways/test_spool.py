import os
import random
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from lineside.client import SpoolError
from lineside.client import spool as spool_module
from lineside.client.spool import Spool
from lineside.schemas.frames import EndMessage, FrameDetails

FIRST_FORMAT = Path(__file__).with_name("spool-1")


def parcel(seq, size=2000):
    frame = FrameDetails(camera="夜", run="trip", seq=seq, captured_at=datetime(2027, 1, 2, tzinfo=UTC))
    return frame, random.Random(seq).randbytes(size)


def held(spool):
    frames = (entry for entry in spool.entries.values() if entry.picture)
    return {FrameDetails.model_validate_json(e.json).seq: spool.picture(e.picture) for e in frames}


def on_disk(folder):
    return sum(path.stat().st_size for path in folder.iterdir())


class Disk:
    """Knows what has been synced, and so what a power cut is sure to leave."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.sizes, self.names, self.on_sync = folder, {}, set(), lambda: None
        for name in ("fsync", "fdatasync"):
            monkeypatch.setattr(os, name, self._sync)

    def _sync(self, descriptor):
        self.on_sync()
        inode = os.fstat(descriptor).st_ino
        self.sizes[inode] = os.fstat(descriptor).st_size
        if inode == self.folder.stat().st_ino:
            self.names = {path.name for path in self.folder.iterdir()}

    def cut_power(self, copy, chance):
        copy.mkdir()
        for path in self.folder.iterdir():
            if path.name in self.names or chance.random() < 0.5:
                data = path.read_bytes()
                safe = min(len(data), self.sizes.get(path.stat().st_ino, 0))
                kept = chance.choice([safe, chance.randint(safe, len(data))])
                (copy / path.name).write_bytes(data[:kept] + bytes(chance.choice([0, len(data) - kept])))


@pytest.mark.parametrize("seed", range(3))
def test_a_power_cut_at_any_moment_loses_nothing_that_was_confirmed(tmp_path, monkeypatch, seed):
    chance, disk = random.Random(seed), Disk(tmp_path / "spool", monkeypatch)
    disk.folder.mkdir()
    spool, owed, cuts = Spool(disk.folder, 200_000), set(), []

    def cut():
        if chance.random() < 0.3:
            disk.cut_power(tmp_path / str(len(cuts)), chance)
            cuts.append(set(owed))

    disk.on_sync = cut
    for seq in range(0, 120, 2):
        spool.add([parcel(seq), parcel(seq + 1)], {"next": str(seq + 2)})
        owed |= {seq, seq + 1}
        cut()
        answered = chance.sample(list(spool.entries.values()), chance.randint(1, len(spool.entries)) // 2)
        owed -= {entry.id for entry in answered}
        spool.settle([(entry, "accepted") for entry in answered])
    disk.on_sync = lambda: None
    spool.close()

    assert len(cuts) > 30
    for number, owed_then in enumerate(cuts):
        survivor = Spool(tmp_path / str(number), 200_000)
        found = held(survivor)
        assert owed_then <= found.keys()
        assert all(picture == parcel(seq)[1] for seq, picture in found.items())
        assert int(survivor.marks.get("next", 0)) == len(found) + survivor.counts["accepted"]
        survivor.close()


@pytest.mark.parametrize("size", [0, 3000])
def test_a_full_spool_drops_its_oldest_frames_and_counts_them(tmp_path, size):
    spool = Spool(tmp_path, 100_000)
    spool.add([(EndMessage(camera="other", run="trip", end=7), None)], {})
    for seq in range(300):
        spool.make_room([parcel(seq, size)])
        spool.add([parcel(seq, size)], {})
        assert on_disk(tmp_path) <= 100_000
    spool.close()
    spool = Spool(tmp_path, 100_000)
    end, *frames = spool.entries.values()
    assert end.captured_s is None
    assert 20 < len(frames) == 300 - spool.counts["dropped"] < 300
    assert [entry.id for entry in frames] == list(range(301 - len(frames), 301))
    spool.settle([(entry, "accepted") for entry in frames])
    spool.close()
    assert on_disk(tmp_path) < 10_000


def test_a_disk_that_fills_up_counts_as_the_limit(tmp_path, monkeypatch):
    def usage(_):
        return real._replace(free=spool_module.DISK_RESERVE_BYTES + capacity - on_disk(tmp_path))

    real, capacity, spool = shutil.disk_usage(tmp_path), 200_000, Spool(tmp_path, 10**6)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    for seq in range(40):
        spool.make_room([parcel(seq, 10_000)])
        spool.add([parcel(seq, 10_000)], {})
    assert 39 in held(spool) and 0 < spool.counts["dropped"] < 35  # noqa: PT018
    capacity, before = -(10**6), held(spool)
    with pytest.raises(SpoolError, match="is full"):
        spool.make_room([parcel(40)])
    assert held(spool) == before


def test_damage_costs_only_what_it_touches(tmp_path, caplog):
    spool = Spool(tmp_path, 10**6)
    for seq in range(3):
        spool.add([parcel(seq)], {})
    spool.close()
    journal, [pictures] = tmp_path / "journal", tmp_path.glob("*.pictures")
    journal.write_bytes(journal.read_bytes().replace(b'"add":[[1,', b'"add":[[7,'))
    pictures.write_bytes(b"?" + pictures.read_bytes()[1:])
    assert held(Spool(tmp_path, 10**6)) == {0: None, 2: parcel(2)[1]}
    assert "damaged" in caplog.text


def test_a_spool_that_is_in_use_or_of_a_later_format_is_left_alone(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("lineside.client.journal.VERSION", 2)
        spool = Spool(tmp_path, 10**6)
        spool.add([parcel(0)], {})
        with pytest.raises(SpoolError, match="another gateway"):
            Spool(tmp_path, 10**6)
        spool.close()
    before = on_disk(tmp_path)
    with pytest.raises(SpoolError, match="newer Lineside"):
        Spool(tmp_path, 10**6)
    assert on_disk(tmp_path) == before


def test_a_spool_of_the_first_format_opens_whole(tmp_path):
    spool = Spool(shutil.copytree(FIRST_FORMAT, tmp_path / "spool"), 10**6)
    assert held(spool) == {1: b"picture 1", 2: b"picture 2"}
    assert (spool.marks, spool.counts, spool.last) == (
        {"a": "b"},
        {"accepted": 1},
        {("夜", "trip"): (None, 2)},
    )
    assert EndMessage.model_validate_json(spool.entries[3].json).end == 2
