"""The shipped change network, from the public data."""

import functools
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from ...models.fixed.predictor import NETWORK
from ..export import write_bundle
from ..inputs import Inputs
from ..jobs import Job
from ..lessons import Lesson
from . import recipe
from .samples import change_samples


def change_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    """A cell that is half covered counts as covered, or a thin person would have no cell at all."""
    covered = (labels[0][:, None] / 140).clamp(max=1)
    return torch.nn.functional.binary_cross_entropy_with_logits(outputs[0], covered)


def mirrored(batch: list[Tensor]) -> list[Tensor]:
    return [each.flip(2) for each in batch] if torch.rand(()) < 0.5 else batch


def rebuild(job: Job, inputs: Inputs, folder: Path) -> None:
    inputs.left_out(())
    draw = functools.partial(change_samples, recipe.materials(inputs.data))
    lesson = Lesson(networks={NETWORK: recipe.SPEC}, draw=draw, vary=mirrored, loss=change_loss)
    weights = job.teach(NETWORK, lesson, recipe.ROUNDS, inputs.start)
    write_bundle(job, "fixed", [(lesson, weights)], recipe.SOURCES, (), folder)
