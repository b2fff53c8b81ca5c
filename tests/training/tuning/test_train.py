"""`lineside train`, a few steps at a time."""

import json
import shutil

import cv2
import pytest
import torch
from safetensors.torch import load_file
from typer.testing import CliRunner

from lineside.cli import train as command
from lineside.cli.main import app
from lineside.models.bundles import Bundle, find_bundles, shipped
from lineside.models.networks.backbone import Backbone
from lineside.training import loop
from lineside.training.evaluation.leaks import fingerprint
from lineside.training.tuning.settings import PAPERS


def changed(out):
    """The networks whose weights are not the shipped ones."""
    return {
        f"{name}/{network}"
        for name, folder in find_bundles(out).items()
        for network in Bundle.open(folder).manifest.networks
        for old, new in [[load_file(it / f"{network}.safetensors") for it in (shipped(name), folder)]]
        if any(not torch.equal(old[key], new[key]) for key in old)
    }


@pytest.mark.parametrize(
    ("detector", "networks"),
    [
        ("posts", {"posts/finder", "posts/reader"}),
        ("obstacles", {"obstacles/finder", "obstacles/checker"}),
        ("fixed", {"fixed/change"}),
        ("clips", {"parts/parts"}),
    ],
)
def test_a_detector_learns_from_whole_and_partial_labels(train, write_set, tmp_path, detector, networks):
    done = train(detector, data := write_set(detector), "--seed=7")
    assert done.exit_code == 0, done.stderr
    assert changed(tmp_path / "out") == networks
    ((name, folder),) = find_bundles(tmp_path / "out").items()
    manifest = Bundle.open(folder).manifest
    (record,) = manifest.trainings
    assert (record.pictures, record.seed, record.parent) == (2, 7, Bundle.open(shipped(name)).checksum)
    assert fingerprint(data / "whole.jpg") in manifest.trained_pictures
    assert [path.name for path in (tmp_path / "out").iterdir()] == [name]


def test_class_folders_train_the_states_alone_and_are_measured(train, write_set, tmp_path):
    source = write_set("fasteners")
    pixels = cv2.imread(str(source / "whole.jpg"))
    for index, shape in enumerate(json.loads((source / "whole.json").read_text())["shapes"][:-2]):
        (left, top), (right, bottom) = (map(round, point) for point in shape["points"])
        (folder := tmp_path / "crops" / shape["label"]).mkdir(parents=True, exist_ok=True)
        cv2.imwrite(str(folder / f"{'abcdefghijklmnop'[index] * 3}.png"), pixels[top:bottom, left:right])
    done = train("fasteners", tmp_path / "crops", "--held-out=0.4")
    assert changed(tmp_path / "out") == {"fasteners/seat"}
    figures = Bundle.open(tmp_path / "out" / "fasteners").manifest.figures
    assert {"before_accuracy_given_box", "held_out_accuracy_given_box"} < figures.keys()
    assert "State right, given the labelled box" in done.stdout


def test_a_stopped_training_goes_on_to_the_same_weights_but_not_on_other_terms(
    train, write_set, tmp_path, monkeypatch
):
    data, save = write_set("landmarks"), loop._save

    def save_and_die(*state):
        save(*state)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(loop, "_CHECKPOINT_EVERY_S", 0)
        patch.setattr(loop, "_save", save_and_die)
        assert train("landmarks", data).exit_code == 130
    other = shutil.copytree(data, tmp_path / "other")
    (other / "whole.json").write_text((data / "whole.json").read_text().replace("balise", "cable"))
    assert "begun with other pictures or labels" in train("landmarks", other).stderr
    assert "begun with other settings" in train("landmarks", data, "--seed=1").stderr
    assert "Going on" in train("landmarks", data).stderr
    train("landmarks", data, out="unbroken")
    resumed, unbroken = (Bundle.open(tmp_path / it / "landmarks").manifest for it in ("out", "unbroken"))
    assert all(resumed.sha256[it] == unbroken.sha256[it] for it in ("finder.safetensors", "finder.bin"))
    assert changed(tmp_path / "out") == {"landmarks/finder"}
    assert "is there already" in train("landmarks", data).stderr


@pytest.mark.parametrize(
    ("detector", "options", "expected"),
    [
        ("rails", [], {"backbone": "paper-grid", "area_px": 128**2}),
        ("landmarks", ["--backbone=test_resnet"], {"backbone": "test_resnet", "long_side_px": 128}),
    ],
)
def test_another_architecture_runs_in_the_detector(train, write_set, tmp_path, detector, options, expected):
    data = write_set(detector)
    done = train(detector, data, "--preset=paper", "--size=128", "--no-imagenet", *options)
    assert done.exit_code == 0, done.stderr
    spec, *_ = Bundle.open(tmp_path / "out" / detector).manifest.networks.values()
    assert spec.model_dump().items() >= expected.items()
    if detector == "landmarks":
        assert [prior.stride_px for prior in spec.priors] == [16] * 3 + [32] * 3
    found = CliRunner().invoke(
        app, ["detect", detector, str(data / "whole.jpg"), "--json", f"--model={tmp_path}/out"]
    )
    assert json.loads(found.stdout)["file"].endswith("whole.jpg")


@pytest.mark.parametrize(("detector", "millions"), [("posts", 40.6), ("clips", 14.7)])
def test_a_papers_backbone_has_its_published_size(detector, millions):
    with torch.device("meta"):
        backbone = Backbone(PAPERS[detector].backbone, pretrained=False, deep=True)
    assert round(sum(each.numel() for each in backbone.parameters()) / 1e6, 1) == millions


@pytest.mark.parametrize(
    ("detector", "option", "message"),
    [
        ("rails", "--scales=2", "one grid"),
        ("fasteners", "--size=100", "multiple of 96"),
        ("obstacles", "--preset=paper", "No paper"),
        ("fixed", "--size=128", "no settings"),
        ("posts", "--only=seat", "finder or reader"),
        ("landmarks", "--batch=3", "must be even"),
        ("landmarks", "--learning-rate=nan", "between 0 and 1"),
        ("landmarks", "--backbone=nonesuch", "The backbone nonesuch cannot be used"),
        ("landmarks", f"--from={shipped('rails')}", "holds no landmarks bundle"),
    ],
)
def test_a_setting_that_cannot_work_is_refused(train, write_set, detector, option, message):
    done = train(detector, write_set("landmarks"), option)
    assert done.exit_code == 2
    assert message in done.stderr


def test_without_the_extra_it_says_what_to_install(train, tmp_path, monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda name: name != "torch")
    assert "needs torch. Install the extra" in train("rails", tmp_path).stderr
