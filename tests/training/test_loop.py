"""The loop and the export, on a network that costs nothing."""

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from lineside.models.networks import build_network
from lineside.schemas.bundles import ChangeSpec
from lineside.training import export, loop, supply
from lineside.training.rounds import Plan, TrainingError

SPEC = ChangeSpec(channels=4, threshold=0.5)


def noise(count, rng):
    return (rng.integers(256, size=(count, 32, 32, 5), dtype=np.uint8),)


def fitted(path, seed=0, workers=0, dies_after=None, factor=1):
    steps = iter(range(99))

    def loss(outputs, _):
        if next(steps) == dies_after:
            raise KeyboardInterrupt
        return factor * outputs[0].square().mean()

    torch.manual_seed(0)
    plan = Plan(steps=14, batch=4, reuse=2, learning_rate=0.01, seed=seed, workers=workers)
    loop.fit(build_network(SPEC), noise, loss, plan, path, lambda batch: [batch[0] * torch.rand(())])
    return path.read_bytes()


def test_the_seed_alone_decides_the_weights_whatever_the_kills_and_the_workers(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_CHECKPOINT_EVERY_S", 0)
    monkeypatch.setattr(supply, "_STEPS_REMEMBERED", 5)
    monkeypatch.setattr(supply, "_LEAST_DRAW", 3)
    for dies_after in 2, 7:
        with pytest.raises(KeyboardInterrupt):
            fitted(tmp_path / "killed", dies_after=dies_after)
    resumed = fitted(tmp_path / "killed", workers=1, dies_after=5)
    assert resumed == fitted(tmp_path / "whole") != fitted(tmp_path / "other", seed=1)


def test_a_training_that_has_diverged_writes_no_weights(tmp_path):
    with pytest.raises(TrainingError, match="Lower the learning rate"):
        fitted(tmp_path / "weights", factor=float("nan"))
    assert not list(tmp_path.iterdir())


def test_an_export_that_strays_from_torch_is_not_kept(tmp_path, monkeypatch):
    torch.manual_seed(0)
    save_file(build_network(SPEC).state_dict(), weights := tmp_path / "weights")
    (examples,) = noise(4, np.random.default_rng(0))
    another = export.to_openvino(build_network(SPEC), examples[0])
    monkeypatch.setattr(export, "quantised", lambda *_: another)
    assert list(export.export_network("net", SPEC, weights, examples, tmp_path / "a")) == ["net_float_error"]
    assert load_file(tmp_path / "a" / "net.safetensors")
    monkeypatch.setattr(export, "to_openvino", lambda *_: another)
    with pytest.raises(TrainingError, match="does not agree with torch"):
        export.export_network("net", SPEC, weights, examples, tmp_path / "b")
    assert not (tmp_path / "b" / "net.safetensors").exists()
