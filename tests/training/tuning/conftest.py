import functools
import json

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.simulator.fixed.scenes import drawn_scene
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import Stretch
from lineside.training.rails.trials import simulated


def box(label, edges, **more):
    return {"label": label, "shape_type": "rectangle", "points": [edges[:2], edges[2:]], **more}


@functools.cache
def ahead():
    return simulated("ballast", 1)


@functools.cache
def below():
    return Camera(Stretch(1, defect_rate=0.3)).shoot(0.3)


def labelled(detector):
    """A simulated picture, and its shapes."""
    if detector == "rails":
        pixels, rails = ahead()
        lines = {"left_rail": rails.left, "right_rail": rails.right}
        return pixels, [{"label": k, "shape_type": "linestrip", "points": v} for k, v in lines.items()]
    if detector == "fixed":
        return drawn_scene(np.random.default_rng(0)).pixels, [box("person", (200, 100, 220, 150))]
    if detector in ("posts", "obstacles"):
        name = "km" if detector == "posts" else "person"
        return ahead()[0], [box(name, (700, 400, 740, 450), description="12.5")]
    shot = below()
    if detector == "landmarks":
        return shot.pixels, [box("balise", (300, 100, 400, 200))]
    seats = [box(seen.seat.state if detector == "fasteners" else "clip", seen.box) for seen in shot.seats]
    return shot.pixels, seats + [box("rail", each) for each in shot.rails]


@pytest.fixture
def write_set(tmp_path):
    """A picture that is fully labelled, and one with only a false alarm."""

    def write(detector):
        (folder := tmp_path / detector).mkdir()
        pixels, shapes = labelled(detector)
        for name, its in ("whole", shapes), ("partial", [box("background", (20, 30, 70, 90))]):
            cv2.imwrite(str(folder / f"{name}.jpg"), pixels)
            label = {"shapes": its, "imagePath": f"{name}.jpg", "flags": {name: True}}
            label |= {"reference": "whole.jpg"} if detector == "fixed" else {}
            (folder / f"{name}.json").write_text(json.dumps(label))
        return folder

    return write


@pytest.fixture
def train(tmp_path):
    def train(detector, data, *options, out="out"):
        quick = "--steps=2", "--batch=2", "--workers=0", "--no-quantise", "--out", tmp_path / out
        line = ["train", detector, data, *quick, *options]
        return CliRunner().invoke(app, list(map(str, line)), catch_exceptions=False)

    return train
