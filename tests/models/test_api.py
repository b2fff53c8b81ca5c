"""`lineside.models` and `lineside detect` as the manual shows them, with plug-ins sound and broken."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra.config_file import ConfigError, parse_config
from lineside.models import BundleError, load
from lineside.models.bundles import Bundle, shipped
from lineside.simulator.drives import make_drive
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Stretch

DOCS = Path(__file__).resolve().parents[2] / "docs"


def examples(page, language="python"):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def detect(*words, **env):
    return CliRunner().invoke(app, ["detect", *map(str, words)], env=env)


@pytest.fixture(scope="module")
def frame():
    """A picture of the post 12.5."""
    route = make_route(0, length_m=40, start_m=12_470, direction=1, look_alikes_per_km=0)
    return list(render_ride(make_drive(route, 0, fps=3, size_wh=(1280, 720)), 0))[3]


@pytest.fixture(scope="module")
def posts():
    return load("posts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(name, **points):
        (about := tmp_path / f"{name}-1.2.dist-info").mkdir()
        (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.2\n")
        lines = "".join(f"{key} = {value}\n" for key, value in points.items())
        (about / "entry_points.txt").write_text(f"[lineside.detectors]\n{lines}")
        monkeypatch.syspath_prepend(tmp_path)

    (tmp_path / "acme_glare.py").write_text(examples("plugins.md")[0])
    return install


def test_the_manuals_examples_run(frame, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("frame.jpg", frame)
    cv2.imwrite("under.png", Camera(Stretch(DEVELOPMENT_SEEDS + 1)).shoot(0.3).pixels.astype(np.uint16) * 257)
    exec("\n".join(examples("python.md")), {})
    assert capsys.readouterr().out.splitlines() == ["km 12.5", "in the way: []", "['normal']"]


def test_every_form_of_a_picture_gives_the_same_post(posts, frame):
    grey, deep = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), frame.astype(np.uint16)
    frame.flags.writeable = False
    for pixels in (
        frame,
        grey,
        grey[..., None],
        deep * 16,
        (deep * 256).astype(">u2"),
        np.asfortranarray(frame),
    ):
        assert [post.text for post in posts(pixels).posts] == ["12.5"]
    assert posts(frame[:1, :1]).unseen


@pytest.mark.parametrize(
    ("pixels", "error", "words"),
    [
        (None, TypeError, "not NoneType"),
        (np.zeros((9, 9), np.float32), TypeError, "not float32"),
        (np.zeros((9, 9), np.int16), TypeError, "not int16"),
        *(
            (np.zeros(it, np.uint8), ValueError, str(it))
            for it in [(9,), (0, 9), (9, 9, 4), (3, 9, 9), (2, 9, 9, 3)]
        ),
        (np.broadcast_to(np.uint8(0), (9000, 9000)), ValueError, "64 million"),
    ],
)
def test_what_is_no_picture_is_refused(posts, pixels, error, words):
    with pytest.raises(error, match=re.escape(words)):
        posts(pixels)


def test_importing_it_loads_no_library():
    code = "import sys, lineside.models; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-Pc", code], capture_output=True, text=True, check=True).stdout
    assert {"cv2", "numpy", "openvino", "pydantic"} & set(loaded.split()) == set()


def test_a_model_of_ones_own_is_used_and_named(frame, tmp_path):
    own = shutil.copytree(shipped("posts"), tmp_path / "own" / "posts")
    manifest = json.loads((own / "manifest.json").read_text())
    manifest["networks"]["finder"]["threshold"] = 1 - 1e-9
    (own / "manifest.json").write_text(json.dumps(manifest))
    cv2.imwrite(str(file := tmp_path / "frame.jpg"), frame)
    for words, env in ((["--model", own], {}), ([], {"LINESIDE_MODELS": str(own.parent)})):
        line = json.loads(detect("posts", file, "--json", *words, **env).stdout)
        assert (line["posts"], line["model"]) == ([], f"posts:{Bundle.open(own).checksum[:8]}")
    assert "a model for posts, not for rails" in detect("rails", file, "--model", own).stderr
    with pytest.raises(BundleError, match="a model for posts, not for clips"):
        load("clips", own.parent)


def test_the_manuals_plugin_can_be_run_and_configured(install, tmp_path):
    project, config = examples("plugins.md", "toml")
    with pytest.raises(ConfigError, match=r"cameras\.car7-front\.detectors: 'glare' is not one of"):
        parse_config(config, tmp_path)
    install("acme", **tomllib.loads(project)["project"]["entry-points"]["lineside.detectors"])
    assert "glare" in parse_config(config, tmp_path).camera("car7-front").detectors
    pixels = np.full((90, 160, 3), 80, np.uint8)
    pixels[10:30, 50:60] = 255
    cv2.imwrite(str(file := tmp_path / "1.png"), pixels)
    line = json.loads(detect("glare", file, "--json", "--draw", tmp_path / "drawn").stdout)
    assert (line["things"][0]["box"], line["model"]) == ([50, 10, 60, 30], "acme:1.2")
    assert load("glare")(0 * pixels).unseen == "too dark"


def test_a_broken_plugin_is_named_and_takes_no_built_in_detectors_place(install, tmp_path):
    install(
        "one",
        gone="nowhere:plugin",
        bare="acme_glare:load",
        twice="acme_glare:plugin",
        clips="acme_glare:plugin",
    )
    install("two", twice="acme_glare:plugin")
    cv2.imwrite(str(file := tmp_path / "1.png"), np.zeros((90, 160), np.uint8))
    for name, why in (("gone", "No module named 'nowhere'"), ("bare", "is a function"), ("twice", "2 times")):
        result = detect(name, file)
        assert (result.exit_code, f"plug-in '{name}'" in result.stderr, why in result.stderr) == (
            2,
            True,
            True,
        )
    assert load("clips").model.startswith("parts:shipped-")
