import functools

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from lineside.models.boxes import BoxFinder
from lineside.models.engines.cpu import OpenVinoEngine
from lineside.models.engines.quiet import core
from lineside.models.networks import build_network
from lineside.models.posts.predictor import SHIPPED
from lineside.schemas.pictures import Picture
from lineside.simulator.signs.lettering import Typeface
from lineside.track.boxes import iou
from lineside.training import loop
from lineside.training.backgrounds import Backgrounds, drawn_frames
from lineside.training.export import export_network
from lineside.training.losses import box_loss, reader_loss
from lineside.training.posts import recipe
from lineside.training.posts.samples import Materials, finder_samples, reader_samples
from lineside.training.variation import vary_boxes, vary_crops


@pytest.fixture(scope="module")
def materials():
    (frame,) = drawn_frames(1, np.random.default_rng(0))
    return Materials(Backgrounds([([frame], 1)], decoys=[(frame, (5, 5, 30, 20))]), [[Typeface()]])


@pytest.mark.parametrize(
    ("name", "spec", "draw", "loss_of"),
    [
        ("finder", recipe.FINDER, finder_samples, box_loss),
        ("reader", recipe.READER, reader_samples, reader_loss),
    ],
)
def test_the_loss_tells_the_shipped_weights_from_random_ones(materials, name, spec, draw, loss_of):
    pictures, *labels = map(torch.from_numpy, draw(materials, spec, 24, np.random.default_rng(0)))
    network = build_network(spec).eval()
    with torch.no_grad():
        untrained = loss_of(network(pictures), labels)
        network.load_state_dict(load_file(SHIPPED / f"{name}.safetensors"))
        assert loss_of(network(pictures), labels) < untrained / 4


def test_training_resumes_after_a_kill_and_learns(materials, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_CHECKPOINT_EVERY_S", 0)
    two = finder_samples(materials, recipe.FINDER, 2, np.random.default_rng(1))
    losses = []

    def loss_of(outputs, labels, dies_at=None):
        if len(losses) == dies_at:
            raise KeyboardInterrupt
        loss = box_loss(outputs, labels)
        losses.append(loss.item())
        return loss

    def train(loss):
        plan = loop.Plan(steps=24, batch=2, reuse=1, learning_rate=0.003, workers=0)
        loop.fit(
            build_network(recipe.FINDER),
            lambda count, _: tuple(column[np.arange(count) % 2] for column in two),
            loss,
            plan,
            tmp_path / "w.safetensors",
        )

    torch.manual_seed(0)
    with pytest.raises(KeyboardInterrupt):
        train(functools.partial(loss_of, dies_at=18))
    train(loss_of)
    assert len(losses) == 24
    assert max(losses[18:]) < 0.7 * losses[0]
    assert [path.name for path in tmp_path.iterdir()] == ["w.safetensors"]


def test_an_export_finds_the_signs_that_its_weights_were_trained_to_find(materials, tmp_path):
    pictures, labels = finder_samples(materials, recipe.FINDER, 24, np.random.default_rng(2))
    export_network("finder", recipe.FINDER, SHIPPED / "finder.safetensors", pictures, tmp_path)
    finder = BoxFinder(recipe.FINDER, OpenVinoEngine(core.read_model(tmp_path / "finder.xml"), 1))
    hits = [
        any(iou(each.box, tuple(row[:4])) > 0.5 for each in found)
        for found, rows in zip(
            finder.find([Picture.full(pixels) for pixels in pictures]), labels, strict=True
        )
        for row in rows[rows[:, 4] >= 0]
    ]
    assert np.mean(hits) > 0.8


def test_held_out_cameras_frames_and_the_demo_font_are_not_trained_on(real_data):
    trained = recipe.training_paths(real_data)
    assert not [path for path in trained if "nordland" in path.parts or "alpine" in path.parts]
    assert max(path.name for path in trained if recipe.DUTCH_RIDE in path.parts) == "0071.jpg"
    assert recipe.split_of(Typeface()) == "test"


def test_varied_labels_follow_their_pixels():
    pictures = torch.zeros((6, 128, 128, 3), dtype=torch.uint8)
    pictures[:, 40:70, 30:90] = 200
    edges = torch.tensor([[30.0, 40, 90, 70]]).repeat(6, 1)
    torch.manual_seed(0)
    crops, _, _, shares = vary_crops([pictures, None, None, edges / 128])
    shifted, boxes = vary_boxes([pictures, torch.nn.functional.pad(edges, (0, 1))[:, None]])
    for picture, box in [*zip(crops, shares * 128, strict=True), *zip(shifted, boxes[:, 0, :4], strict=True)]:
        rows, columns = torch.nonzero(picture[..., 0] > picture.max() / 2, as_tuple=True)
        drawn = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
        assert box.tolist() == pytest.approx([int(edge) for edge in drawn], abs=0.8)
