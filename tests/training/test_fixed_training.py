"""The change network's samples, and its export."""

import numpy as np

from lineside.models.fixed.predictor import FixedPredictor
from lineside.models.fixed.views import View
from lineside.simulator.fixed.scenes import drawn_scene
from lineside.simulator.fixed.traffic import Intruder
from lineside.simulator.fixed.weather import Weather
from lineside.simulator.obstacles.figures import pedestrian
from lineside.training.backgrounds import Backgrounds
from lineside.training.fixed.samples import Materials, whole_pair

SCENE = drawn_scene(np.random.default_rng(0))


def test_the_labels_lie_where_the_pair_differs():
    rng = np.random.default_rng(0)
    materials = Materials(
        backgrounds=Backgrounds([([SCENE.pixels], 1)]),
        sprites=[pedestrian(rng, SCENE.pixels[-40:, :40]) for _ in range(8)],
        weathers=[Weather(rng, 0)],
    )
    pairs = [whole_pair(materials, rng) for _ in range(8)]
    steps = np.stack([abs(planes[: len(covered), :, 2] - 128.0) for planes, covered in pairs])
    covered = np.stack([covered > 200 for _, covered in pairs])
    assert steps[covered].mean() > 2 * steps[np.roll(covered, 100, axis=2)].mean()


def test_the_export_scores_as_the_trained_network_does():
    picture = SCENE.pixels.copy()
    Intruder.random(np.random.default_rng(1), SCENE, "car", 0, 1).draw(picture, SCENE, 0)
    exported, trained = (
        FixedPredictor.load(engine=engine).compare(View(SCENE.pixels), View(picture)).scores > 0.5
        for engine in ("openvino", "torch")
    )
    assert (exported & trained).sum() > 0.9 * (exported | trained).sum() > 0
