import json
import os
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.models.bundles import shipped

ENTRY_POINTS = """
[lineside.detectors]
spots = spots:spots
unloadable = spots:unloadable
unimportable = no_such_module:plugin
bare = spots:look
posts = spots:spots
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder for the import path, as `pip install --target` leaves it."""
    folder = tmp_path_factory.mktemp("site")
    shutil.copy(Path(__file__).with_name("spots.py"), folder)
    (about := folder / "spots-1.2.dist-info").mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: spots\nVersion: 1.2\n")
    (about / "entry_points.txt").write_text(ENTRY_POINTS)
    return folder


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    """`plain.jpg`, `spot.jpg` and `dark.jpg`."""
    folder, pixels = tmp_path_factory.mktemp("pictures"), np.full((360, 640, 3), 90, np.uint8)
    cv2.imwrite(str(folder / "plain.jpg"), pixels)
    cv2.imwrite(str(folder / "dark.jpg"), 0 * pixels)
    pixels[96:160, 320:384] = 255
    cv2.imwrite(str(folder / "spot.jpg"), pixels)
    return folder


CONFIG = """
frame_roots = [{root!r}]
detectors = ["posts"]
[cameras.spotter]
detectors = ["Spots"]
[cameras.unlucky]
detectors = ["posts", "unimportable", "unloadable"]
"""


@pytest.fixture(scope="module")
def env(tmp_path_factory, installed, pictures):
    home = tmp_path_factory.mktemp("home")
    (home / "lineside.toml").write_text(CONFIG.format(root=str(pictures)))
    return os.environ | {
        "LINESIDE_HOME": str(home),
        "LINESIDE_CONCURRENCY": "2",
        "PYTHONPATH": str(installed),
    }


@pytest.fixture(scope="module")
def gateway(env, lineside_for_module):
    """To a stack with two worker processes and the plug-ins."""
    return lineside_for_module(env, "up", "--no-flower", "--no-web").ready()


@pytest.fixture(scope="session")
def variant():
    """Copies a shipped bundle into a folder, with other values in its networks' specifications."""

    def variant(name, folder, **networks):
        manifest = shutil.copytree(shipped(name), folder / name) / "manifest.json"
        body = json.loads(manifest.read_text())
        for network, changes in networks.items():
            body["networks"][network] |= changes
        manifest.write_text(json.dumps(body | {"figures": {folder.name: 1}}))
        return folder

    return variant


@pytest.fixture
def cli(gateway, env):
    """`lineside …` in this process, on that stack."""
    return lambda *words: CliRunner().invoke(
        app, list(map(str, words)), env={"LINESIDE_HOME": env["LINESIDE_HOME"]}
    )
