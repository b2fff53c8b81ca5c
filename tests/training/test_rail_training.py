import json

import cv2
import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.models.bundles import Bundle
from lineside.models.networks import build_network
from lineside.models.rails.grid import CELL_PX, ROW_PX
from lineside.models.rails.predictor import SHIPPED, RailPredictor
from lineside.schemas.rails import RailLines
from lineside.training.rails import recipe, trials
from lineside.training.rails.dice import Dice
from lineside.training.rails.labels import Labelled, read_label, write_label
from lineside.training.rails.loss import grid_loss
from lineside.training.rails.metric import Tally, overlap
from lineside.training.rails.samples import Materials, scene_samples
from lineside.training.rails.scenes import scene
from lineside.training.rails.teacher import consensus
from lineside.training.rails.views import views, warped
from lineside.training.rounds import Round
from lineside.training.samples import stacked

LABEL = RailLines(left=((800, 1079), (930, 620)), right=((1120, 1079), (990, 620)))


def moved(lines, dx):
    left, right = ([(x + dx, y) for x, y in rail] for rail in (lines.left, lines.right))
    return RailLines(left=left, right=right)


def tensors(samples):
    return [torch.from_numpy(column) for column in samples]


@pytest.mark.parametrize("height", [368, 1080, 2160])
@pytest.mark.parametrize("widths_apart", [0, 1 / 3, 0.54, 1.1])
def test_overlap_is_that_of_lines_a_hundredth_of_the_height_wide(height, widths_apart):
    label, found = ([(x, height - 1), (x, height / 2)] for x in (200, 200 + widths_apart * height / 100))
    exact = max(0, (1 - widths_apart) / (1 + widths_apart))
    assert overlap(found, label, (640, height)) == pytest.approx(exact, abs=0.03)


def test_rows_beyond_a_label_cost_nothing_but_stopping_short_does():
    label, size_wh = [(500, 1079), (500, 579)], (1920, 1080)
    assert overlap([*label, (500, 560), (900, 400)], label, size_wh) > 0.99
    assert overlap([(500, 1079), (500, 829)], label, size_wh) == pytest.approx(0.5, abs=0.02)


def test_f1_counts_missed_misplaced_and_invented_rails():
    pairs = (LABEL, LABEL), (moved(LABEL, 50), LABEL), (RailLines(), LABEL), (LABEL, RailLines())
    total = sum((Tally.of(found, label, (1920, 1080)) for found, label in pairs), Tally())
    assert (total.labelled, len(total.overlaps), total.right(0.3)) == (6, 6, 2)
    assert total.f1(0.3) == pytest.approx(1 / 3)


def test_labels_stay_on_their_rails_through_every_mounting():
    pixels = np.zeros((1080, 1920, 3), np.uint8)
    for rail, colour in (LABEL.left, (255, 0, 0)), (LABEL.right, (0, 0, 255)):
        cv2.polylines(pixels, [np.array(rail, np.int32)], False, colour, 7, cv2.LINE_AA)
    torch.manual_seed(0)
    pictures, x, known, _ = warped(tensors(stacked([scene(pixels, LABEL)] * 24)), (320, 192), Dice(24, "cpu"))
    rows = (pictures[:, 0] + pictures[:, 2]).unflatten(1, (-1, ROW_PX)).mean(2)
    under = rows[:, None].expand(-1, 2, -1, -1).gather(3, x.long().clamp(0, 319)[..., None])[..., 0]
    checked = known & (x > 0) & (x < 320)
    assert checked.sum() > 1000
    assert (under[checked] > 100).float().mean() > 0.98
    assert (x[:, 0] < x[:, 1])[known.all(1)].all()


def test_rows_above_a_labels_end_teach_nothing():
    torch.manual_seed(0)
    _, *labels = views(
        [(320, 192)], tensors(stacked([scene(np.zeros((1080, 1920, 3), np.uint8), LABEL)] * 8))
    )
    grid = torch.zeros(8, 32, 192 // CELL_PX, 320 // CELL_PX, requires_grad=True)
    grid_loss([grid], labels).backward()
    taught = grid.grad.unflatten(1, (4, 2, 4)).transpose(3, 4).flatten(3, 4).abs().sum((1, 4)) > 0
    _, known, empty = labels
    assert torch.equal(taught, known | empty)
    assert empty.any()
    just_above = known.roll(-2, -1) & ~known
    assert just_above[..., :-2].any()
    assert not taught[..., :-2][just_above[..., :-2]].any()


def test_the_loss_tells_the_shipped_weights_from_random_ones():
    materials = Materials([([scene(*trials.simulated("ballast", 1))], 1)], ())
    torch.manual_seed(0)
    pictures, *labels = views([(416, 288)], tensors(scene_samples(materials, 12, np.random.default_rng(0))))
    network = build_network(recipe.GRID).eval()
    with torch.no_grad():
        untrained = grid_loss(network(pictures), labels)
        network.load_state_dict(load_file(SHIPPED / "grid.safetensors"))
        assert grid_loss(network(pictures), labels) < untrained / 4


def test_a_frame_is_labelled_only_where_most_looks_agree():
    agreed = consensus([LABEL, moved(LABEL, 1), moved(LABEL, -1), moved(LABEL, 90)], 1080)
    assert Tally.of(agreed, LABEL, (1920, 1080)).right(0.85) == 2
    assert consensus([LABEL, LABEL, moved(LABEL, 90), moved(LABEL, 90)], 1080) == RailLines()
    assert consensus([LABEL, LABEL, RailLines(), RailLines()], 1080) == RailLines()


def test_a_label_drawn_from_the_far_end_reads_the_same(tmp_path):
    backwards = RailLines(left=LABEL.left[::-1], right=LABEL.right)
    write_label(Labelled(tmp_path / "a.jpg", backwards), (1920, 1080), tmp_path / "labels" / "a.json")
    assert read_label(tmp_path / "labels" / "a.json") == Labelled(tmp_path / "a.jpg", LABEL)


@pytest.mark.parametrize("text", ["", "[]", json.dumps({"shapes": [], "imagePath": "a.jpg"})])
def test_a_file_that_is_no_label_is_named(tmp_path, text):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(ValueError, match=r"a\.json is not a LabelMe file"):
        read_label(tmp_path / "a.json")


@pytest.fixture
def data(tmp_path):
    """A Dutch camera alone. Its held-out frames are damaged, so that reading one fails."""
    frames = tmp_path / "data" / "dutch-ride" / "frames"
    frames.mkdir(parents=True)
    pixels, rails = trials.simulated("ballast", 1)
    for name in ("0001", "0002"):
        cv2.imwrite(str(frames / f"{name}.jpg"), pixels)
    for name in ("0072", "0073"):
        (frames / f"{name}.jpg").touch()
    for name in ("0001", "0072"):
        write_label(
            Labelled(frames / f"{name}.jpg", rails), (1920, 1080), tmp_path / f"data/rails/dutch/{name}.json"
        )
    (tmp_path / "data" / "track-geometry").mkdir()
    (tmp_path / "data" / "track-geometry" / "tracks.jsonl").touch()
    return tmp_path / "data"


def test_one_command_rebuilds_a_model_without_touching_what_is_held_or_left_out(data, tmp_path, monkeypatch):
    for name in recipe.ROUNDS:
        monkeypatch.setitem(recipe.ROUNDS, name, [Round(steps=200, batch=2, learning_rate=1e-6)])
    left_out = [f"--leave-out={each}" for each in recipe.Camera if each != "dutch"]
    line = ["rebuild", "rails", data, "--out", tmp_path, "--from", SHIPPED, *left_out, "--scale=0.01"]
    done = CliRunner().invoke(app, [*map(str, line), "--no-quantise", "--workers=0"], catch_exceptions=False)
    assert "dutch: 1 of 1 frames labelled" in done.stderr
    assert "Sydney" not in (tmp_path / "rails" / "manifest.json").read_text()
    assert len(Bundle.open(tmp_path / "rails").manifest.trained_pictures) == 1
    predictor = RailPredictor.load(folder=tmp_path / "rails")
    assert trials.real_tally(predictor, recipe.labelled(data, recipe.Camera.dutch)).right(0.3) == 2
