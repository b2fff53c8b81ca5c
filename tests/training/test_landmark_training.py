"""What the landmark networks learn from, and what they are taught."""

from functools import partial

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from lineside.models.landmarks.inputs import levelled
from lineside.models.landmarks.predictor import SHIPPED
from lineside.models.networks import build_network
from lineside.training.landmarks import fitting
from lineside.training.landmarks.joints import with_flaw, with_joint
from lineside.training.landmarks.recipe import DESCRIBER, FINDER
from lineside.training.landmarks.samples import dealt, half_frames, look_alikes
from lineside.training.landmarks.scenes import Scene, rows
from lineside.training.losses import box_loss
from lineside.training.samples import EITHER_WAY


def test_training_levels_a_picture_as_the_predictor_does():
    pixels = np.random.default_rng(0).integers(40, size=(64, 64, 1), dtype=np.uint8)
    assert (
        np.abs(fitting.levelled(torch.tensor(pixels[None]).float())[0].numpy() - levelled(pixels)).max()
        < 0.51
    )


def test_boxes_follow_their_pixels_through_turns_joins_and_windows():
    pixels = np.zeros((100, 80, 1), np.uint8)
    pixels[10:30, 20:60] = 255
    scene = Scene(pixels, rows([((20, 10, 60, 30), "balise_like", False)]))
    both = scene.above(scene.upside_down()).window(10, 25, 60, 170)
    assert both.boxes.tolist() == [[10, 0, 50, 5, EITHER_WAY], [10, 145, 50, 165, 1]]
    assert both.pixels[145:165, 10:50].all()
    assert (both.pixels > 0).sum() == 25 * 40


def test_a_painted_joint_crosses_the_whole_head_and_a_flaw_has_no_label():
    pixels = np.full((512, 512, 1), 2, np.uint8)
    pixels[:, 210:295] = 90
    rail = Scene(pixels, rows([]))
    for seed in range(10):
        scene = with_joint(rail, np.random.default_rng(seed))
        ((left, top, right, bottom, _),) = scene.boxes.astype(int)
        assert left < 210 < 295 < right
        assert (scene.pixels[top:bottom, 210:295].min(axis=0) < 90).mean() > 0.8
        assert not len(with_flaw(rail, np.random.default_rng(seed)).boxes)


@pytest.mark.parametrize(("name", "share"), [("finder", 0.33), ("describer", 0.8)])
def test_the_loss_tells_the_shipped_weights_from_random_ones(name, share):
    rng = np.random.default_rng(3)
    torch.manual_seed(0)
    if name == "finder":
        spec, samples, vary = FINDER, dealt(partial(half_frames, None, 0))(10, rng), fitting.vary_frames
    else:
        spec, samples, vary = DESCRIBER, dealt(partial(look_alikes, None))(3, rng), fitting.vary_pairs
    pictures, *labels = vary([torch.from_numpy(column) for column in samples])
    network = build_network(spec).eval()

    def loss():
        with torch.no_grad():
            outputs = network(pictures)
        return (
            box_loss(outputs, labels, FINDER.priors)
            if name == "finder"
            else fitting.pair_loss(outputs, labels)
        )

    untrained = loss()
    network.load_state_dict(load_file(SHIPPED / f"{name}.safetensors"))
    assert loss() < share * untrained
