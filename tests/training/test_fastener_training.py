from dataclasses import replace
from itertools import islice

import cv2
import numpy as np
import pytest
import torch
from sklearn.svm import SVC

from lineside.models.fasteners.crops import seat_crop
from lineside.models.fasteners.states import NETWORK, SHIPPED, StateJudge
from lineside.models.fasteners.svm import Svm, probabilities
from lineside.models.fasteners.texture import TEXTURE_FEATURES
from lineside.schemas.trackbed import Fastener
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS
from lineside.training.evaluation.surfaces import surface_figures
from lineside.training.fasteners import edits, samples, trials
from lineside.training.fasteners.classifier import calibration, fit_svm
from lineside.training.fasteners.drawn import drawn_clutter, drawn_seats
from lineside.training.fasteners.measuring import UNFOUND, Confusion, on_labelled_boxes
from lineside.training.fasteners.real import real_seats
from lineside.training.fasteners.recipe import SEAT
from lineside.training.fasteners.windows import ON_CLIP, framed, window
from lineside.training.samples import stacked
from lineside.training.trackbed.photos import Label, Photo, load_photos
from lineside.training.trackbed.views import Views

BALLAST = cv2.resize(np.random.default_rng(0).integers(40, 200, (12, 12), np.uint8), (96, 96))


@pytest.fixture(scope="module")
def real():
    """A blue ring on brown ground stands for a painted clip."""
    colour = cv2.resize(BALLAST, (300, 300))[..., None] * np.array([0.8, 0.9, 1])
    colour = cv2.circle(colour.astype(np.uint8), (150, 150), 32, (200, 170, 70), 14)
    labels = (Label((110, 110, 190, 190), "clip"),)
    return real_seats(
        [Photo(name="fasteners/images/a.jpg", scene="a", fold=0, colour=colour, labels=labels)], {}
    )


@pytest.fixture(scope="module")
def ring(real):
    return replace(real.patches[0], pixels=real.patches[0].pixels[..., 0])


@pytest.mark.parametrize(
    ("edit", "state", "most_left"),
    [
        (edits.cut, "broken", 0.7),
        (edits.moved, "displaced", 0.5),
        (lambda patch, rng, harmless: edits.covered(patch, BALLAST, rng, harmless), "covered", 0),
    ],
)
def test_an_edit_takes_the_clip_from_its_place_and_its_harmless_twin_does_not(ring, edit, state, most_left):
    paint, rng = ring.allowed == ON_CLIP, np.random.default_rng(0)
    for _ in range(10):
        faulty, twin = edit(ring, rng, harmless=False), edit(ring, rng, harmless=True)
        assert (faulty.state, twin.state) == (state, "normal")
        assert (faulty.allowed[paint] == ON_CLIP).mean() <= most_left
        assert (twin.allowed[paint] == ON_CLIP).mean() > 0.5
        assert (twin.pixels != ring.pixels).any()


def test_a_broken_clip_is_never_cut_by_the_pictures_edge(ring):
    rng = np.random.default_rng(0)

    def least_area(state):
        boxes = np.array([framed(replace(ring, state=state), rng, 0.5).box for _ in range(200)])
        return (boxes[:, 2:] - boxes[:, :2]).prod(axis=1).min() / ring.side**2

    assert least_area("normal") < 0.6 < 0.97 < least_area("broken")


def test_training_and_the_predictor_cut_the_same_crop(monkeypatch):
    monkeypatch.setattr(samples, "_JITTER_PX", 0)
    monkeypatch.setattr(samples, "relit", lambda grey, _: grey)
    monkeypatch.setattr(Views, "choose", lambda _, grey: torch.eye(2, 3).expand(len(grey), 2, 3))
    patches = list(islice(drawn_seats(0, np.random.default_rng(0)), 12))
    batch = [torch.from_numpy(column) for column in stacked([(*window(patch), False) for patch in patches])]
    served = np.array([seat_crop(patch.pixels[..., None], patch.box, SEAT.size_px) for patch in patches])
    assert np.abs(samples.crops(batch)[0][..., 0].numpy() - served).mean() < 8


def test_the_shipped_network_has_a_low_loss_and_the_same_features_in_both_engines():
    from safetensors.torch import load_file

    from lineside.models.networks import build_network

    network = build_network(SEAT).eval()
    network.load_state_dict(load_file(SHIPPED / f"{NETWORK}.safetensors"))
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    patches = [*islice(drawn_seats(0, rng), 12), *islice(drawn_clutter(0, rng), 4)]
    batch = [torch.from_numpy(column) for column in stacked([(*window(patch), False) for patch in patches])]
    pixels, *labels = samples.crops(batch)
    with torch.no_grad():
        outputs = network(pixels.byte())
    assert (
        samples.seat_loss(outputs, labels)
        < 1.2
        < samples.seat_loss(outputs, [each.flip(0) for each in labels])
    )
    quantised = StateJudge.load().engine.run(pixels.byte().contiguous().numpy())[1]
    assert np.corrcoef(quantised.ravel(), outputs[1].ravel())[0, 1] > 0.97


def test_the_stored_svm_gives_scikit_learns_margins(tmp_path):
    rng = np.random.default_rng(0)
    classes = rng.integers(3, size=150)
    features = (rng.normal(size=(150, 4 + TEXTURE_FEATURES)) + classes[:, None]).astype(np.float32)
    fit_svm(features, classes).save(tmp_path / "svm.npz")
    svm = Svm.load(tmp_path / "svm.npz")
    scaled = (features - svm.centre) * svm.scale
    theirs = [SVC(gamma=1).fit(scaled, classes == kind).decision_function(scaled) for kind in range(3)]
    assert svm.margins(features) == pytest.approx(np.transpose(theirs), abs=1e-3)
    assert not fit_svm(features, classes, "lbp").scale[:4].any()
    assert not fit_svm(features, classes, "deep").scale[4:].any()


def test_calibration_finds_the_factor_that_drew_the_classes():
    rng = np.random.default_rng(0)
    margins = rng.normal(size=(4000, 5))
    assert calibration(
        margins, rng.multinomial(1, probabilities(2.5 * margins)).argmax(axis=1)
    ) == pytest.approx(2.5, rel=0.06)


def test_confusion_counts_wrong_states_missed_seats_and_stray_faults():
    boxes = [(x, 0, x + 10, 10) for x in range(0, 100, 20)]
    labels = [Label(box, state) for box, state in zip(boxes, ["normal", "missing", "missing"], strict=False)]
    called = {0: "normal", 1: "normal", 3: "broken", 4: "normal"}
    confusion = Confusion()
    confusion.add(
        [Fastener(box=boxes[i], state=state, score=1, review=False) for i, state in called.items()],
        labels,
        0.5,
    )
    assert confusion.counts == {("normal", "normal"): 1, ("missing", "normal"): 1, ("missing", UNFOUND): 1}
    assert (confusion.right, confusion.strays) == (1, 1)


def test_the_shipped_network_finds_the_foreground():
    judge = StateJudge.load()
    shots = islice(trials.shots(range(DEVELOPMENT_SEEDS, DEVELOPMENT_SEEDS + 3)), 0, None, 4)
    figures = surface_figures(sum(trials.surfaces(judge, shot) for shot in shots))
    assert figures["foreground_accuracy"] > 0.955 > 0.85 > figures["background_share"]


def test_the_shipped_model_knows_the_real_close_ups_that_it_was_trained_on(real_data):
    confusion = Confusion(on_labelled_boxes(StateJudge.load(), load_photos(real_data, "fasteners")))
    assert confusion.right >= confusion.counts.total() - 1 > 100
