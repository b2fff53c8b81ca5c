"""`lineside run --view downward`, through the real queues and models."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from lineside.infra.alarms.queries import picture
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Defect, Stretch
from lineside.simulator.trackbed.views import View

STRETCH = Stretch(
    DEVELOPMENT_SEEDS + 1,
    defects=[Defect(4, "left", "gauge", "missing"), Defect(12, "right", "field", "missing")],
    clutter=0,
)


@pytest.fixture
def run(stack_env, tmp_path):
    def run(*options):
        command = [
            Path(sys.executable).with_name("lineside"),
            "run",
            "frames",
            "--view",
            "downward",
            "--out",
            "out",
        ]
        done = subprocess.run(
            [*command, *options], cwd=tmp_path, env=stack_env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        with (tmp_path / "out" / "alarms.csv").open() as file:
            alarms = [row for row in csv.DictReader(file) if row["severity"] != "info"]
        return json.loads((tmp_path / "out" / "summary.json").read_text()), alarms

    (tmp_path / "frames").mkdir()
    return run


def test_overlapping_frames_of_a_camera_with_no_settings_give_one_alarm_a_defect(run, tmp_path):
    camera, log = Camera(STRETCH, View(turns=2)), ["file,odometer_m"]
    for seq in range(24):
        pixels = camera.shoot(0.45 * seq).pixels
        cv2.imwrite(str(tmp_path / "frames" / f"{seq}.jpg"), pixels // 200 if seq == 23 else pixels)
        log.append(f"{seq}.jpg,{0.46 * seq}")
    (tmp_path / "log.csv").write_text("\n".join(log))
    summary, alarms = run("--odometer", "log.csv", "--track", "up", "--draw", "drawn")
    assert [(row["kind"], row["cause"], row["side"], row["track"]) for row in alarms] == [
        ("fastener", "missing", "gauge", "up"),
        ("fastener", "missing", "field", "up"),
    ]
    assert all(row["first_file"] != row["last_file"] and row["defect_id"] for row in alarms)
    for row in alarms:
        assert row["model"].startswith("parts:shipped-")
        assert ("+fasteners:shipped-" in row["model"]) == (row["kind"] == "fastener")
    assert (summary["frames"]["done"], summary["frames"]["unseen"]) == (24, 1)
    page = (tmp_path / "out" / "report.html").read_text()
    assert "too dark" in page
    assert page.count('alt="Missing clip"') == 2
    drawn = cv2.imread(str(tmp_path / "drawn" / alarms[0]["first_file"]))
    assert np.ptp(drawn, axis=2).max() > 100


def test_a_dark_twelve_bit_strip_is_inspected_and_its_alarm_shows_the_seat(run, tmp_path, stack):
    strip = Camera(STRETCH, View(along_px=3600)).shoot(5).pixels
    cv2.imwrite(str(tmp_path / "frames" / "strip.png"), strip.astype(np.uint16) * 6)
    summary, alarms = run()
    assert summary["frames"]["unseen"] == 0
    assert sorted(row["side"] for row in alarms) == ["field", "gauge"]
    with stack.engine.begin() as db:
        shown = cv2.imdecode(np.frombuffer(picture(db, int(alarms[0]["id"])), np.uint8), cv2.IMREAD_COLOR)
    assert shown.shape == (1280, 640, 3)
