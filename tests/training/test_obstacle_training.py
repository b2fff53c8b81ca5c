from functools import partial

import cv2
import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from lineside.models.bundles import shipped
from lineside.schemas.rails import Obstacle, RailLines
from lineside.simulator.scenery import Scenery
from lineside.training.jobs import Job
from lineside.training.losses import box_loss
from lineside.training.obstacles import fitting, recipe
from lineside.training.obstacles.frames import Frame, Notes, Survey
from lineside.training.obstacles.materials import Materials
from lineside.training.obstacles.samples import samples
from lineside.training.obstacles.staging import reframed, staged, with_things
from lineside.training.obstacles.views import real_labels, view
from lineside.training.rounds import Round
from lineside.training.samples import EITHER_WAY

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
    return Materials([([frame_of(pixels, tmp_path_factory.mktemp("frames"), rails=RAILS)], 1)], [], [], [])


def staged_from(materials, count, seed):
    torch.manual_seed(seed)
    return staged(list(map(torch.from_numpy, samples(materials, count, np.random.default_rng(seed)))))


def test_samples_repeat_with_their_seed_and_hold_every_kind_and_empty_track(materials):
    assert torch.equal(staged_from(materials, 3, 0)[0], staged_from(materials, 3, 0)[0])
    pictures, labels = staged_from(materials, 32, 0)
    assert 0 <= pictures.min() < pictures.max() <= 255
    assert {EITHER_WAY, -1, 0} < set(labels[..., 4].ravel().tolist())
    *_, facts = samples(materials, 100, np.random.default_rng(0))
    assert set(facts[..., 2].ravel()) == {-1, 0, 1, 2, 3}
    assert 0.1 < (labels[..., 4] < 0).all(1).float().mean() < 0.6


def test_staging_stays_on_the_device_and_never_waits_for_it(materials):
    drawn = samples(materials, 2, np.random.default_rng(0))
    assert all(each.is_meta for each in staged([torch.from_numpy(each).to("meta") for each in drawn]))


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
    pictures, boxes, spots = reframed(
        torch.from_numpy(seen.pixels[None]).permute(0, 3, 1, 2).float(),
        torch.tensor([[(*box, 0)]]).float(),
        torch.tensor([[((left + right) / 2, row, 1, 0)]]).float(),
    )
    left, _, right, row = box = edges_of(pictures[0, 0] > 127)
    assert boxes[0, 0, :4].tolist() == pytest.approx(box, abs=3)
    assert spots[0, 0, :2].tolist() == pytest.approx(((left + right) / 2, row), abs=3)


def test_a_thing_fills_its_box_and_need_not_be_found_if_it_does_not_show():
    torch.manual_seed(0)
    things, box = torch.zeros(2, 1, 4, 96, 96), (40, 20, 70, 80)
    things[0, ..., 10:70, 30:90] = things[1, :, 3, 10:70, 30:90] = 1  # White, and black.
    pictures, labels = with_things(torch.zeros(2, 3, 96, 128), things, torch.tensor([[(*box, 0.0)]] * 2))
    assert edges_of(pictures[0, 0] > pictures.max() / 2) == pytest.approx(box, abs=1)
    assert labels[:, 0, 4].tolist() == [0, EITHER_WAY]


def test_a_rider_is_labelled_with_the_wheels_and_a_car_behind_is_not_a_mount(tmp_path):
    rider, bicycle, car = (
        Obstacle(box=box, kind=kind, score=1)
        for box, kind in (
            ((50, 20, 66, 60), "person"),
            ((38, 42, 80, 70), "vehicle"),
            ((0, 30, 120, 72), "vehicle"),
        )
    )
    for other, whole in ((bicycle, (38, 20, 80, 70)), (car, rider.box)):
        frame = frame_of(np.full((90, 130, 3), 99, np.uint8), tmp_path, things=(rider, other))
        assert real_labels(frame)[0].box == whole


def test_finding_something_in_a_doubtful_box_costs_nothing():
    grid = torch.full((1, 9, 8, 8), -20.0)
    grid[0, 0, 2, 2] = 5
    doubted, unlabelled = (
        box_loss([grid], [torch.tensor([[[8.0, 8, 32, 32, c]]])]) for c in (EITHER_WAY, -1)
    )
    assert doubted < 0.001
    assert unlabelled > 4


def test_both_networks_train_together_and_are_saved_apart(materials, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    start = {name: shipped("obstacles") / f"{name}.safetensors" for name in recipe.NETWORKS}
    lesson = fitting.lesson(*recipe.NETWORKS.values(), partial(samples, materials))
    rounds = [Round(steps=1, batch=2, reuse=1, learning_rate=0.01)]
    weights = Job(work=tmp_path).teach("obstacles", lesson, rounds, start)
    for name in recipe.NETWORKS:
        before, after = load_file(start[name]), load_file(weights[name])
        kept = {key for key in before if torch.equal(before[key], after[key])}
        assert "predict.weight" not in kept
        assert {"backbone.stages.bn1.running_mean", "backbone.stages.conv_stem.weight"} <= kept


def test_nothing_that_is_measured_on_is_trained_on(real_data):
    assert recipe.paths(real_data, "dutch", "train")[-1].name == "0071.jpg"
    assert not recipe.paths(real_data, "alpine", "train")
    splits = [recipe.cutouts(real_data, split) for split in ("train", "validation", "test")]
    photos = [{name.split("-")[-2] for name in names} for names in splits]
    assert len(set.union(*photos)) == sum(map(len, photos))
    assert list(map(len, splits)) == [45, 10, 28]
