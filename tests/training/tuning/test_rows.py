"""What a user's labels teach, and what they leave open."""

from pathlib import Path

import numpy as np
import pytest
import torch

from lineside.models.boxes import OBJECT, Found
from lineside.training.fasteners.samples import crops, windows
from lineside.training.labels.sets import Labelled, Shape
from lineside.training.landmarks.scenes import Scene
from lineside.training.losses import box_loss
from lineside.training.rails.dice import Dice
from lineside.training.rails.scenes import SIZE_WH
from lineside.training.rails.views import Mounting
from lineside.training.tuning.boxes import Marker, around

HERE, THERE = (8, 8, 24, 24), (96, 96, 112, 112)
PERSON = (Shape.of_box("person", HERE),)


def picture(**labels):
    return Labelled(path=Path("a.jpg"), size_wh=(128, 128), **labels)


@pytest.mark.parametrize(
    ("labels", "seen", "is_wrong"),
    [
        ({"shapes": PERSON}, "person", True),
        ({"shapes": PERSON}, "vehicle", False),
        ({}, "vehicle", True),
        ({"shapes": PERSON, "partial": True}, "person", False),
        ({"harmless": (THERE,), "partial": True}, "vehicle", True),
        ({"harmless": (HERE,), "partial": True}, "person", False),
    ],
)
def test_an_unlabelled_find_costs_only_where_the_labels_rule_it_out(labels, seen, is_wrong):
    marker = Marker([picture(shapes=PERSON)], ("person", "vehicle"))
    rows = torch.tensor(marker.rows(picture(**labels), [Found(THERE, seen, 0.9)])[None]).float()
    grid = torch.zeros((1, 7, 16, 16), requires_grad=True)
    box_loss([grid], [rows]).backward()
    assert (grid.grad[0, OBJECT, 12, 12] > 0) == is_wrong


@pytest.mark.parametrize("zoom", [0.3, 1, 1.9])
def test_a_box_stays_on_its_pixels_in_a_piece(zoom):
    pixels, rows = np.zeros((300, 500, 3), np.uint8), np.array([[440.0, 20, 480, 70, 0]])
    pixels[20:70, 440:480] = 255
    piece = around(Scene(pixels, rows), rows[0, :4], (256, 224), zoom, np.random.default_rng(0))
    ys, xs = np.nonzero(piece.pixels[..., 0] > 127)
    assert piece.boxes[0] == pytest.approx([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1, 0], abs=1)


def test_a_held_frame_is_seen_nearly_as_it_was_taken():
    torch.manual_seed(0)
    dice, held = Dice(64, torch.device("cpu")), torch.arange(64)[:, None, None] < 32
    mounting = Mounting(torch.tensor([[480, 250, 0.7, 0]]).repeat(64, 1), (640, 288), dice)
    mounting.hold(held, (640, 288), dice)
    x, y = mounting.to_view(torch.tensor(380.0), torch.tensor(500.0))
    moved = torch.hypot(x - 380 * 640 / SIZE_WH[0], y - 500 * 288 / SIZE_WH[1])
    assert moved[held].max() < 35 < moved[~held].median()


def test_a_larger_seat_network_is_shown_the_same_view_in_more_pixels():
    shown = []
    for scale in 1, 5:
        torch.manual_seed(0)
        batch = windows(None, 4, np.random.default_rng(0), real_share=0, scale=scale)
        pixels, surfaces, *_ = crops(list(map(torch.from_numpy, batch)))
        assert pixels.shape[1] == 2 * surfaces.shape[2] == 96 * scale
        shown.append(torch.nn.functional.avg_pool2d(surfaces, scale))
    assert (shown[0] - shown[1]).abs().mean() < 0.02
