import json

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.simulator.obstacles.figures import pedestrian
from lineside.simulator.obstacles.pasting import paste
from lineside.simulator.scenery import Scenery


def detect_rails(*arguments):
    return CliRunner().invoke(app, ["detect", "rails", *map(str, arguments)])


@pytest.fixture
def pictures(tmp_path, monkeypatch):
    """A person 25 m ahead on the track with another 4 m to the side, a blank frame, and an empty file."""
    monkeypatch.setenv("LINESIDE_HOME", str(tmp_path / "home"))
    rng, folder = np.random.default_rng(3), tmp_path / "in"
    folder.mkdir()
    pixels = Scenery(rng, (1920, 1080), 1500, 2.6, (960, 480)).view(0)
    for x in (960, 1200):
        paste(pixels, pedestrian(rng, pixels[:8, :8] // 4).bgra, (x, 636), 105, (0.5, 0.5), None)
    cv2.imwrite(str(folder / "1.jpg"), pixels)
    cv2.imwrite(str(folder / "2.png"), np.zeros_like(pixels))
    (folder / "3.jpg").touch()
    return folder


def test_each_picture_gets_a_line_with_the_contracts_keys_and_a_drawing(pictures, tmp_path):
    result = detect_rails(pictures, "--json", "--draw", tmp_path / "drawn")
    assert result.exit_code == 1
    seen, blank, broken = map(json.loads, result.stdout.splitlines())
    assert seen["left"][0][1] > seen["left"][-1][1]
    assert seen["left"][0][0] < 960 < seen["right"][0][0]
    on_track, beside = sorted(seen["obstacles"], key=lambda each: each["box"])
    assert (on_track["intrudes"], beside["intrudes"]) == (True, False)
    assert on_track["distance_m"] == pytest.approx(25, rel=0.15)
    assert beside["offset_m"] == pytest.approx(3.8, abs=0.6)
    for line in (blank, broken):
        assert line["left"] == line["right"] == line["obstacles"] == []
    assert "empty" in broken["error"]
    assert (
        cv2.absdiff(cv2.imread(str(tmp_path / "drawn/1.jpg")), cv2.imread(str(pictures / "1.jpg"))).max()
        > 100
    )


def test_the_zones_come_from_the_configuration_and_a_blank_frame_is_not_called_clear(pictures, tmp_path):
    (config := tmp_path / "wide.toml").write_text("[rules.clearance]\nwarning_m = 6")
    seen, blank = detect_rails(pictures, "--config", config).stdout.splitlines()
    assert "in the clearance zone" in seen
    assert "in the warning zone" in seen
    assert "unseen" in blank


def test_zones_that_make_no_sense_cannot_run(pictures, tmp_path):
    (config := tmp_path / "odd.toml").write_text("[rules.clearance]\ngauge_m = 1435")
    result = detect_rails(pictures, "--config", config)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "rules.clearance.gauge_m" in result.stderr
