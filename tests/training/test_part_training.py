import numpy as np
import pytest
import torch

from lineside.models.parts.rail_lines import RAIL_OUTPUTS, rail_lines
from lineside.training.parts import recipe
from lineside.training.parts.loss import part_loss, vary
from lineside.training.parts.samples import canvases
from lineside.training.trackbed.photos import Label, load_photos
from lineside.training.trackbed.scoring import Tally, rate
from lineside.training.trackbed.views import Views


def test_boxes_move_with_their_pixels():
    torch.manual_seed(0)
    pictures = torch.zeros((32, 100, 140, 1))
    pictures[:, 35:55, 50:86] = 255
    views = Views(size_px=128, zoom=(0.8, 1.2), aspect=1.5, turn_degrees=0)
    maps = views.choose(pictures)
    moved = views.move(torch.tensor([[[50.0, 35, 86, 55, 0]]] * 32), maps)
    for warped, (box,) in zip(views.warp(pictures, maps), moved.tolist(), strict=True):
        rows, columns, _ = np.nonzero(warped.numpy() > 127)
        assert box == pytest.approx(
            [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1, 0], abs=0.6
        )


@pytest.mark.parametrize("upright", [True, False])
def test_the_grid_that_minimises_the_loss_decodes_to_the_slanting_rail(upright):
    vectors = np.array([(50, 64), (-9.6, 64), (11, 0)])[:, :: 1 if upright else -1]
    labels = [torch.full((1, 1, 5), -1.0), torch.tensor([[[*vectors.ravel(), 0]]]).float()]
    grid = torch.zeros((1, RAIL_OUTPUTS, 16, 16), requires_grad=True)
    optimiser = torch.optim.Adam([grid], betas=(0.5, 0.9))
    for step in range(60):
        optimiser.param_groups[0]["lr"] = 0.3 * 0.93**step
        optimiser.zero_grad()
        part_loss([torch.zeros((1, 8, 16, 16)), grid], labels).backward()
        optimiser.step()
    (line,) = rail_lines(grid[0].detach().numpy(), np.array([2.0, 2.0]), (256, 256))
    assert line.upright == upright
    assert (line.middle_px, line.width_px) == pytest.approx((100, 44), abs=0.5)
    assert line.slope == pytest.approx(-0.15, abs=0.005)


def test_a_second_box_on_a_label_is_false_and_one_on_a_difficult_label_is_not():
    tally = Tally()
    labels = [Label((0, 0, 10, 10), ""), Label((20, 0, 30, 10), "", True), Label((40, 0, 50, 10), "")]
    tally.add([(0, 0, 10, 10), (1, 0, 10, 10), (21, 0, 25, 10)], labels)
    assert tally == Tally(found=1, missed=1, false=1)
    assert rate(47, 50) == "47/50 = 94.0 % (83.8–97.9)"


def test_no_scene_is_in_two_folds(real_data):
    photos = load_photos(real_data, "fasteners", "fasteners-wide", "clips/e-clips", "clips/w-clips")
    assert len({(photo.scene, photo.fold) for photo in photos}) == len({photo.scene for photo in photos})
    by_file = {(photo.name.split("/")[-1], photo.fold) for photo in photos if "IMG_" in photo.name}
    assert len(by_file) == len(dict(by_file))


def test_a_varied_batch_has_seats_and_rails_and_a_finite_loss(real_data):
    samples = canvases(recipe.mosaics(real_data, [0]), 0.35, 8, np.random.default_rng(0))
    pictures, *labels = vary([torch.from_numpy(column) for column in samples])
    assert all((each[..., -1] >= 0).any() for each in labels)
    cells = pictures.shape[1] // 8
    assert part_loss(
        [torch.zeros((8, depth, cells, cells)) for depth in (8, RAIL_OUTPUTS)], labels
    ).isfinite()
