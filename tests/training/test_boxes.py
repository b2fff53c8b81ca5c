"""The box detector with several scales and priors: what the loss teaches is what the decoder reads."""

import numpy as np
import pytest
import torch

from lineside.models.boxes import decoded
from lineside.models.networks import build_network
from lineside.schemas.bundles import BoxSpec, Prior
from lineside.track.boxes import iou
from lineside.training.losses import box_loss
from lineside.training.priors import fitted_priors

SPEC = BoxSpec(
    backbone="mobilenetv4_conv_small",
    channels=16,
    classes=("clip", "rail"),
    long_side_px=128,
    threshold=0.5,
    grey=True,
    priors=(
        Prior(stride_px=16, width_px=20, height_px=20),
        Prior(stride_px=32, width_px=30, height_px=90),
        Prior(stride_px=32, width_px=120, height_px=30),
    ),
    suppress_by_class=True,
)


def empty_grids():
    return [torch.zeros(1, 7, 6, 8), torch.zeros(1, 14, 3, 4)]


def test_the_network_gives_a_grid_for_each_stride():
    grids = build_network(SPEC).eval()(torch.zeros(1, 96, 128, 1))
    assert [grid.shape for grid in grids] == [grid.shape for grid in empty_grids()]


def test_grids_fitted_to_the_loss_decode_to_their_labels():
    truth = [[42.0, 33, 68, 63, 0], [42, 0, 68, 96, 1], [0, 70, 128, 94, 1], [0, 0, 0, 0, -1]]
    grids = [grid.requires_grad_() for grid in empty_grids()]
    optimiser = torch.optim.Adam(grids, 0.04)
    for _ in range(80):
        optimiser.zero_grad()
        box_loss(grids, [torch.tensor([truth])], SPEC.priors, ring_weight=0.3).backward()
        optimiser.step()
    found = decoded(SPEC, [grid[0].detach().numpy() for grid in grids])
    assert len(found) == 3
    for *box, kind in truth[:3]:
        assert any(each.label == SPEC.classes[kind] and iou(each.box, box) > 0.8 for each in found)


def test_a_cell_torn_between_two_classes_does_not_displace_a_plain_one():
    grids = [grid[0].numpy() - 20 for grid in empty_grids()]
    grids[0][:, 2, 2] = 4, 0, 0, 1, 1, 0.1, 0
    grids[0][:, 2, 3] = 3, 0, 0, 1, 1, 5, 0
    (found,) = decoded(SPEC, grids)
    assert found.box[0] + found.box[2] == pytest.approx(2 * 3.5 * 16)


def test_finding_a_class_that_is_not_labelled_costs_nothing():
    grids = [grid - 20 for grid in empty_grids()]
    grids[0][0, [0, 6], 2, 2] = 5  # A rail.

    def loss(*labelled):
        return box_loss(grids, [torch.tensor([[[0.0, 0, 0, 0, -1]]]), *labelled], SPEC.priors).item()

    assert loss(torch.tensor([[True, False]])) < 1e-3
    assert loss(torch.tensor([[True, True]])) == pytest.approx(loss())
    assert loss() > 4


def test_the_elbow_finds_how_many_sizes_there_are():
    usual = np.array([[200.0, 12], [30, 30], [90, 160]])
    sizes = np.repeat(usual, 20, axis=0) * np.random.default_rng(0).uniform(0.95, 1.05, (60, 2))
    priors, _ = fitted_priors(sizes, (16, 32))
    assert [prior.stride_px for prior in priors] == [16, 16, 32]
    assert np.allclose([(prior.width_px, prior.height_px) for prior in priors], usual, rtol=0.06)
