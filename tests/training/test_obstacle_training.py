import cv2
import numpy as np
import pytest
import torch
from safetensors.torch import save_file

from lineside.models.networks import build_network
from lineside.schemas.rails import Obstacle, RailLines
from lineside.simulator.scenery import Scenery
from lineside.training.loop import Plan
from lineside.training.losses import box_loss
from lineside.training.obstacles import fitting, recipe
from lineside.training.obstacles.frames import Frame, Notes, Survey
from lineside.training.obstacles.materials import Materials
from lineside.training.obstacles.samples import samples
from lineside.training.obstacles.views import real_labels, view
from lineside.training.samples import EITHER_WAY
from lineside.training.variation import vary_boxes

RAILS = RailLines(left=((785, 1080), (954, 520)), right=((1135, 1080), (966, 520)))


def frame_of(pixels, folder, **notes):
    cv2.imwrite(str(folder / "a.png"), pixels)
    return Frame.read(folder, folder / "a.png", Survey(frames={"a.png": Notes(**notes)}))


def edges_of(mask):
    x, y, width, height = cv2.boundingRect(np.uint8(mask))
    return x, y, x + width, y + height


@pytest.fixture(scope="module")
def materials(tmp_path_factory):
    pixels = Scenery(np.random.default_rng(0), (1920, 1080), 1500, 2.5, (960, 500)).view(0)
    return Materials([([frame_of(pixels, tmp_path_factory.mktemp("frames"), rails=RAILS)], 1)], [], [])


def test_samples_repeat_with_their_seed_and_hold_every_kind_and_empty_track(materials):
    pictures, labels = samples(materials, 150, np.random.default_rng(0))
    assert (samples(materials, 150, np.random.default_rng(0))[0] == pictures).all()
    assert set(labels[..., 4].ravel()) == {EITHER_WAY, -1, 0, 1, 2, 3}
    assert 0.1 < (labels[..., 4] == -1).all(axis=1).mean() < 0.6


@pytest.mark.parametrize("seed", range(6))
def test_boxes_and_track_follow_the_pixels_through_every_change(seed, tmp_path):
    rng, pixels = np.random.default_rng(seed), np.zeros((1080, 1920, 3), np.uint8)
    pixels[560:620, 960:1000] = 255
    person = Obstacle(box=(960, 560, 1000, 620), kind="person", score=1)
    frame = frame_of(pixels, tmp_path, rails=RAILS, things=(person,))
    seen = view(frame, real_labels(frame), (950, 600), (0.2, 0.45, 1.3)[seed % 3], rng)
    left, _, right, row = box = seen.labels[0].box
    assert box == pytest.approx(edges_of(seen.pixels[..., 0] > 127), abs=1)
    assert min(abs(seen.track.centre_px(row) - edge) for edge in (left, right)) < 0.1
    torch.manual_seed(seed)
    pictures, boxes = vary_boxes([torch.from_numpy(seen.pixels[None]), torch.tensor([[(*box, 0)]])])
    assert boxes[0, 0, :4].tolist() == pytest.approx(edges_of(pictures[0, ..., 0] > 110), abs=1)


def test_finding_something_in_a_doubtful_box_costs_nothing():
    grid = torch.full((1, 9, 8, 8), -20.0)
    grid[0, 0, 2, 2] = 5
    doubted, unlabelled = (
        box_loss([grid], [torch.tensor([[[8.0, 8, 32, 32, c]]])]) for c in (EITHER_WAY, -1)
    )
    assert doubted < 0.001
    assert unlabelled > 4


def test_both_networks_train_together_and_are_saved_apart(materials, tmp_path):
    for name, spec in recipe.NETWORKS.items():
        save_file(build_network(spec).state_dict(), tmp_path / f"{name}.safetensors")
    (work := tmp_path / "work").mkdir()
    plan = Plan(steps=1, batch=2, reuse=1, learning_rate=0.01, workers=0)
    fitting.train(materials, list(recipe.NETWORKS), plan, tmp_path, work)
    assert sorted(path.stem for path in work.iterdir()) == sorted(recipe.NETWORKS)


def test_nothing_that_is_measured_on_is_trained_on(real_data):
    assert recipe.paths(real_data, "dutch", "train")[-1].name == "0071.jpg"
    assert not recipe.paths(real_data, "alpine", "train")
    trained, held_out = (recipe.cutouts(real_data, each) for each in (False, True))
    photos = [{name.split("-")[-2] for name in names} for names in (trained, held_out)]
    assert not photos[0] & photos[1]
    assert len(held_out) >= (len(trained) + len(held_out)) / 3
