import shutil
import subprocess
import sys

import pytest

from lineside.models.bundles import BundleError
from lineside.models.posts.predictor import SHIPPED, PostPredictor


def test_damaged_weights_are_refused_by_name(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "bundle")
    with (folder / "reader.bin").open("r+b") as file:
        file.write(b"rust")
    with pytest.raises(BundleError, match=r"reader\.bin is missing or does not match"):
        PostPredictor.load(folder=folder)


def test_a_folder_without_a_manifest_is_refused(tmp_path):
    with pytest.raises(BundleError, match="is not a model bundle"):
        PostPredictor.load(folder=tmp_path)


def test_the_cpu_engine_loads_neither_torch_nor_telemetry():
    program = (
        "import sys; from lineside.models.posts.predictor import PostPredictor; PostPredictor.load();"
        "print(*(name for name, module in sys.modules.items() if module))"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    packages = {name.partition(".")[0] for name in loaded.split()}
    assert "openvino" in packages
    assert not packages & {"torch", "openvino_telemetry"}
