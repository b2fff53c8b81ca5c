"""Training the change network, and exporting it."""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor

from ...models.fixed.predictor import NETWORK
from ...models.networks import build_network
from ...schemas.bundles import Manifest
from ..export import export_network, write_manifest
from ..loop import Plan, fit
from . import recipe
from .samples import change_samples, whole_pair

_RANGE_PAIRS = 48


def change_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    """A cell that is half covered counts as covered, or a thin person would have no cell at all."""
    covered = (labels[0][:, None] / 140).clamp(max=1)
    return torch.nn.functional.binary_cross_entropy_with_logits(outputs[0], covered)


def mirrored(batch: list[Tensor]) -> list[Tensor]:
    return [each.flip(2) for each in batch] if torch.rand(()) < 0.5 else batch


def train(data: Path, plan: Plan, start_from: Path | None, weights: Path) -> None:
    torch.manual_seed(plan.seed)
    network = build_network(recipe.SPEC)
    if start_from:
        network.load_state_dict(load_file(start_from))
    fit(
        network,
        functools.partial(change_samples, recipe.materials(data)),
        change_loss,
        plan,
        weights,
        mirrored,
    )


def export(data: Path, weights: Path, folder: Path) -> None:
    materials, rng = recipe.materials(data), np.random.default_rng(1)
    examples = np.stack([whole_pair(materials, rng)[0] for _ in range(_RANGE_PAIRS)])
    export_network(NETWORK, recipe.SPEC, weights, examples, folder)
    networks = {NETWORK: recipe.SPEC}
    write_manifest(
        Manifest(detector="fixed", networks={**networks}, sha256={}, trained_on=recipe.SOURCES), folder
    )
