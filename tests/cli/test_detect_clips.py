import json

import cv2
import numpy as np
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Stretch


def test_a_16_bit_frame_is_judged_by_the_configured_limit_and_drawn(tmp_path, monkeypatch):
    monkeypatch.setenv("LINESIDE_HOME", str(tmp_path / "home"))
    folder, config = tmp_path / "in", tmp_path / "lineside.toml"
    folder.mkdir()
    shot = Camera(Stretch(DEVELOPMENT_SEEDS + 1)).shoot(0.3)
    cv2.imwrite(str(folder / "1.png"), shot.pixels.astype(np.uint16) * 257)
    (folder / "2.jpg").touch()
    config.write_text("[rules.fastenings]\nengagement_limit = 0.5\n")
    options = ["--json", "--config", config, "--draw", tmp_path / "drawn"]
    result = CliRunner().invoke(app, ["detect", "clips", *map(str, [folder, *options])])
    assert result.exit_code == 1
    seen, broken = map(json.loads, result.stdout.splitlines())
    assert len(seen["rails"]) == 2
    assert [clip["engaged"] for clip in seen["clips"]] == [False] * len(shot.seats)
    assert all(0.8 < clip["offset"] < 2.2 for clip in seen["clips"])
    assert (broken["rails"], broken["clips"]) == ([], [])
    assert (tmp_path / "drawn" / "1.png.jpg").is_file()
