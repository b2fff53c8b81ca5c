"""`lineside zone`, `lineside reference` and `lineside run --view fixed`."""

import csv
import json
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.schemas.config import Config
from lineside.simulator.fixed.scenes import drawn_scene
from lineside.simulator.fixed.traffic import Intruder
from lineside.simulator.scenery import Scenery

SCENE = drawn_scene(np.random.default_rng(0))


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, list(arguments))


def run(env, source, out):
    lineside = Path(sys.executable).with_name("lineside")
    done = subprocess.run(
        [lineside, "run", source, "--view", "fixed", "--out", out],
        env=env,
        cwd=out.parent,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    with (out / "alarms.csv").open(encoding="utf-8", newline="") as file:
        summary = json.loads((out / "summary.json").read_text())
        assert "posts" not in summary["unseen_by_detector"]
        assert "no detector" not in done.stderr + (out / "report.html").read_text(encoding="utf-8")
        return summary["frames"], list(csv.DictReader(file))


def test_the_proposed_zone_can_be_pasted_and_lies_on_the_track(command):
    cv2.imwrite("view.jpg", Scenery(np.random.default_rng(0), (1280, 720), 1200, 3, (640, 300)).view(0))
    proposed = command("zone", "view.jpg", "--camera", 'mast "7"')
    assert proposed.exit_code == 0, proposed.output
    zone = np.float32(Config.model_validate(tomllib.loads(proposed.stdout)).cameras['mast "7"'].zone)
    for aside_m, inside in ((0, 1), (1.3, 1), (-1.3, 1), (2, -1), (-2, -1)):
        assert cv2.pointPolygonTest(zone, ((640 + 100 * aside_m) / 1280, 600 / 720), False) == inside
    Path("lineside.toml").write_text(proposed.stdout)
    assert (
        command("zone", "view.jpg", "--camera", 'mast "7"', "--check", "--draw", "c.png").stdout
        == proposed.stdout
    )
    assert cv2.imread("view-zone.jpg").shape == cv2.imread("c.png").shape


def test_a_track_seen_from_the_side_gets_a_rough_zone(command):
    picture = np.full((540, 960, 3), 220, np.uint8)
    picture[200:] = cv2.resize(
        np.random.default_rng(0).integers(120, 190, (170, 480, 1), np.uint8), (960, 340)
    )[..., None]
    for row in (20, 40, 60, 80, 420, 450):  # Wires, then rails.
        cv2.line(picture, (0, row + 60), (960, row), (30, 30, 40), 6, cv2.LINE_AA)
    cv2.imwrite("side.png", picture)
    proposed = command("zone", "side.png")
    assert (proposed.exit_code, "rough guess" in proposed.stderr) == (0, True)
    zone = np.float32(Config.model_validate(tomllib.loads(proposed.stdout)).cameras["mast"].zone)
    assert [cv2.pointPolygonTest(zone, (0.5, row / 540), False) for row in (90, 350, 465)] == [-1, -1, 1]


def test_with_no_track_the_picture_gets_a_grid_to_read_the_zone_from(command):
    cv2.imwrite("side.png", np.full((360, 640, 3), 90, np.uint8))
    proposed = command("zone", "side.png")
    assert proposed.exit_code == 1
    assert "Read the zone's corners off the grid in side-zone.jpg" in proposed.stderr
    assert Config.model_validate(tomllib.loads(proposed.stdout)).cameras["mast"].zone is None
    assert cv2.imread("side-zone.jpg").std() > 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["zone", "notes.jpg"], "not a picture"),
        (["zone", "black.png", "--draw", "black.png"], "would write over"),
        (["zone", "black.png", "--check"], "Leave out --check"),
        (["zone", "black.png", "--draw", "nowhere/x.jpg"], "nowhere"),
        (["reference", "mast", "black.png"], "too dark"),
        (["reference", "mast", "black.png", "--relearn"], "not both"),
    ],
)
def test_a_mistake_is_named(command, arguments, cause):
    Path("notes.jpg").write_text("notes")
    cv2.imwrite("black.png", np.zeros((90, 160, 3), np.uint8))
    result = command(*arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output


def test_a_folder_needs_no_configuration_and_every_frame_is_inspected(stack_env, tmp_path):
    rock = replace(Intruder.random(np.random.default_rng(1), SCENE, "rock", 0, 1), ahead_m=20, height_m=1)
    (tmp_path / "frames").mkdir()
    for index in range(30):
        picture = SCENE.pixels.copy()
        if index >= 5:
            rock.draw(picture, SCENE, 0)
        cv2.imwrite(str(tmp_path / f"frames/{index}.jpg"), picture)
    frames, [alarm] = run(stack_env, tmp_path / "frames", tmp_path / "out")
    assert (frames["done"], frames["unseen"]) == (30, 0)
    assert (alarm["kind"], alarm["first_file"], alarm["last_file"]) == ("intrusion", "5.jpg", "29.jpg")


@pytest.mark.parametrize("clip", [1, 2, 3])
def test_a_real_passing_train_raises_nothing(stack_env, real_data, tmp_path, clip):
    frames, alarms = run(stack_env, real_data / f"fixed-camera/passing-train-{clip}.mp4", tmp_path / "out")
    assert alarms == []
    assert frames["unseen"] < frames["done"] / 2
