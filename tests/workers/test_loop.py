"""Once round the loop, by the real commands: false alarms, verdicts, export, training, and a switch."""

import os
import time
from datetime import UTC, datetime
from itertools import groupby

import cv2
import pytest

from lineside.schemas.frames import EndMessage, FrameMessage
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, SEATS, Defect, Stretch

pytestmark = pytest.mark.timeout(900)

CONFIG = """
frame_roots = ["../frames"]
[cameras.under]
view = "downward"
detectors = ["fasteners"]
metres_per_pixel = 0.003
travel = "up"
"""
PARTS = TAUGHT, BEFORE, AFTER = range(30), range(1000, 1012), range(2000, 2020)
"""Sleepers: those that are reviewed, and new ones that are passed before and after the switch."""
STEP_M = 0.4
# On this railway some clips sit further back by design. Any good model calls them displaced until it is told.
SET_BACK = [Defect(at, *SEATS[at % 4], slide_m=0.045) for part in PARTS for at in part[2:-5:3]]
MISSING = [Defect(part[-3], "left", "gauge", "missing") for part in PARTS]
STRETCH = Stretch(DEVELOPMENT_SEEDS + 1, defects=SET_BACK + MISSING, clutter=0)


class Run:
    """A live run of the camera under the train."""

    def __init__(self, name, gateway, folder):
        self.name, self.gateway, self.folder = name, gateway, folder
        self.camera, self.sent = Camera(STRETCH), 0

    def pass_over(self, sleepers):
        first, last = (round(STRETCH.sleeper_m(at) / STEP_M) for at in (sleepers.start, sleepers.stop))
        for step in range(first, last):
            cv2.imwrite(str(file := self.folder / f"{step}.jpg"), self.camera.shoot(step * STEP_M).pixels)
            frame = FrameMessage(
                camera="under",
                run=self.name,
                seq=self.sent,
                captured_at=datetime.fromtimestamp(1e9 + step / 10, UTC),
                uri=file.as_uri(),
                odometer_m=step * STEP_M,
            )
            assert self.gateway.sender.send([frame])[0].status == "accepted"
            self.sent += 1

    def end(self):
        self.gateway.sender.send([EndMessage(camera="under", run=self.name, end=self.sent - 1)])
        return self.gateway.summary(self.name)

    def alarms(self, sleepers):
        """Their causes by id: those at the missing clip, and all others."""
        query = """
            SELECT alarms.id, cause, (anchor #>> '{at,3}')::float + (anchor ->> 'along_m')::float
            FROM alarms JOIN runs ON runs.id = run_id
            WHERE name = :run AND thing IS NOT NULL AND kind = 'fastener'
        """
        found = {True: {}, False: {}}
        for alarm_id, cause, along_m in self.gateway.sql(query, run=self.name):
            if (sleeper := STRETCH.sleeper_at(along_m)) in sleepers:
                found[sleeper == sleepers[-3]][str(alarm_id)] = cause
        return found[True], found[False]


def test_false_alarms_stop_once_their_verdicts_are_trained_on_and_no_frame_is_lost(lineside, until, tmp_path):
    env = os.environ | {"LINESIDE_HOME": str(tmp_path / "home"), "LINESIDE_CONCURRENCY": "1"}
    for folder in "home", "frames":
        (tmp_path / folder).mkdir()
    (tmp_path / "home" / "lineside.toml").write_text(CONFIG)

    def command(*arguments):
        started = lineside(env, *arguments)
        assert started.process.wait() == 0, started.output
        return started.output

    gateway = lineside(env, "up", "--no-flower").ready()
    first, second = (Run(name, gateway, tmp_path / "frames") for name in ("first", "second"))
    first.pass_over(TAUGHT)
    first.end()
    true, false = first.alarms(TAUGHT)
    assert (len(true), len(false) >= 5) == (1, True)
    command("alarms", "review", "false", *false)
    command("alarms", "review", "confirmed", *true)
    command("dataset", "export", "verdicts")
    command("train", "fasteners", "verdicts", "--out", "taught", "--steps", "40", "--no-quantise")
    command("models", "add", "taught")

    second.pass_over(BEFORE)
    until(lambda: all(second.alarms(BEFORE)))
    switch, sleeper = lineside(env, "models", "use", "taught", "--camera", "under", "--untested"), BEFORE.stop
    while switch.process.poll() is None:
        second.pass_over(range(sleeper, sleeper := sleeper + 1))
        time.sleep(0.5)
    assert switch.process.returncode == 0, switch.output
    second.pass_over(AFTER)
    assert second.end()["frames"]["done"] == second.sent

    seen = gateway.observations("second", "fasteners")
    assert [(seq, status) for seq, status, *_ in seen] == [(seq, "done") for seq in range(second.sent)]
    assert len(list(groupby(checksum for _, _, _, checksum, _ in seen))) == 2
    true, false = second.alarms(AFTER)
    assert (list(true.values()), false) == (["missing"], {})
