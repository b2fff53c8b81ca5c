import json
import math
import subprocess
import sys
from pathlib import Path

import cv2
import pytest

from lineside.bench.rail_networks import paper_grid, resnet18
from lineside.models.rails.predictor import RailPredictor
from lineside.training.rails.trials import simulated


@pytest.mark.parametrize(
    ("build", "side_px", "millions", "output"),
    [(paper_grid, 800, 1.08, [1, 1, 50, 50]), (resnet18, 512, 11.17, [1, 512, 16, 16])],
)
def test_a_baseline_has_its_published_size(build, side_px, millions, output):
    model = build(side_px)
    weights = [op.input_value(1).shape for op in model.get_ops() if op.get_type_name() == "Convolution"]
    assert round(sum(math.prod(shape) for shape in weights) / 1e6, 2) == millions
    assert list(model.output().shape) == output


def test_the_benchmark_reports_every_side(tmp_path):
    cv2.imwrite(str(tmp_path / "a.jpg"), simulated("ballast", 1)[0])
    line = [Path(sys.executable).with_name("lineside"), "bench", "rails", "--frames", tmp_path, "--json"]
    figures = json.loads(subprocess.run(line, capture_output=True, check=True).stdout)["rails"]
    assert figures["ratio"] == pytest.approx(figures["baseline_cpu_ms"] / figures["cpu_ms"], rel=0.01)
    assert (figures["baseline_input_size"], figures["frames_with_rails"]) == ("800x800", 1)
    assert figures["checksum"] == RailPredictor.load().checksum
    assert min(figures["resnet18_cpu_ms"], figures["obstacles_cpu_ms"]) > 0
