import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from lineside.simulator.drives import make_drive
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route

LINESIDE = str(Path(sys.executable).with_name("lineside"))


def lineside(*arguments):
    return subprocess.run([LINESIDE, *map(str, arguments)], capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def frame():
    """A picture of the post 12.5, and its box."""
    route = make_route(0, length_m=40, start_m=12_470, direction=1, look_alikes_per_km=0)
    drive = make_drive(route, 0, fps=3, size_wh=(1280, 720))
    return list(render_ride(drive, 0))[3], drive.views(3)[0].box


def test_pictures_as_cameras_write_them_give_the_same_post(frame, tmp_path):
    pixels, box = frame
    image = Image.fromarray(pixels[..., ::-1])
    exif = Image.Exif()
    exif[0x0112] = 6
    image.save(tmp_path / "1 progressive.JPG", quality=92, progressive=True)
    image.convert("L").save(tmp_path / "2 里程 #1.bmp")
    image.convert("CMYK").save(tmp_path / "3.jpeg", quality=92)
    image.rotate(90, expand=True).save(tmp_path / "4.jpg", quality=92, exif=exif)
    image.convert("RGBA").save(tmp_path / "5.png")
    cv2.imwrite(str(tmp_path / "10.tif"), pixels.astype(np.uint16) * 257)
    result = lineside("detect", "posts", tmp_path, "--json")
    assert result.returncode == 0, result.stderr
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [Path(line["file"]).name[:2] for line in lines] == ["1 ", "2 ", "3.", "4.", "5.", "10"]
    for line in lines:
        (post,) = line["posts"]
        assert (post["kind"], post["text"]) == ("km", "12.5")
        assert post["box"][::2] == pytest.approx(box[::2], abs=6)


def test_a_broken_picture_fails_by_name_and_the_rest_are_read_and_drawn(frame, tmp_path):
    whole = cv2.imencode(".jpg", frame[0])[1].tobytes()
    (tmp_path / "in").mkdir()
    (tmp_path / "in/cut.jpg").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "in/whole.jpg").write_bytes(whole)
    result = lineside("detect", "posts", tmp_path / "in", "--draw", tmp_path / "drawn")
    assert result.returncode == 1
    assert "cut.jpg: the picture is cut off" in result.stderr
    assert "whole.jpg: km 12.5" in result.stdout
    assert [path.name for path in (tmp_path / "drawn").iterdir()] == ["whole.jpg"]
    assert cv2.absdiff(cv2.imread(str(tmp_path / "drawn/whole.jpg")), frame[0]).max() > 100


def test_drawing_never_writes_over_the_pictures(frame, tmp_path):
    cv2.imwrite(str(tmp_path / "a.jpg"), frame[0])
    before = (tmp_path / "a.jpg").read_bytes()
    result = lineside("detect", "posts", tmp_path, "--draw", tmp_path)
    assert result.returncode == 2
    assert "would write over" in result.stderr
    assert (tmp_path / "a.jpg").read_bytes() == before


def test_a_folder_with_no_pictures_cannot_run(tmp_path):
    result = lineside("detect", "posts", tmp_path, "--json")
    assert (result.returncode, result.stdout) == (2, "")
    assert "no pictures" in result.stderr


def test_the_benchmark_reports_both_sides(frame, tmp_path):
    cv2.imwrite(str(tmp_path / "a.jpg"), frame[0])
    figures = json.loads(lineside("bench", "posts", "--frames", tmp_path, "--json").stdout)["posts"]
    assert figures["ratio"] == pytest.approx(figures["baseline_cpu_ms"] / figures["cpu_ms"], rel=0.01)
    assert (figures["input_size"], figures["signs_read"], figures["simulated"]) == ("1280x720", 1, False)


@pytest.mark.parametrize("command", [["detect", "posts"], ["bench", "posts", "--frames"]])
def test_errors_read_as_those_of_the_other_commands(command, tmp_path):
    result = lineside(*command, tmp_path)
    assert (result.returncode, result.stderr[:7]) == (2, "Error: ")
    assert "'nothing' is not one of" in (wrong := lineside(command[0], "nothing", tmp_path).stderr)
    assert "Value error" not in wrong


def test_the_version_is_that_of_the_package():
    assert lineside("--version").stdout == f"lineside {version('lineside')}\n"
