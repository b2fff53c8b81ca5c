"""The change network's lesson."""

from collections.abc import Sequence

import torch
from torch import Tensor

from ...models.fixed.predictor import NETWORK
from ...schemas.bundles import ChangeSpec
from ..lessons import Lesson
from ..samples import Draw


def change_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    """A cell that is half covered counts as covered, or a thin person would have no cell at all.

    A second label may say which cells are known.
    """
    covered, *known = (each[:, None] for each in labels)
    return torch.nn.functional.binary_cross_entropy_with_logits(
        outputs[0], (covered / 140).clamp(max=1), known[0].float() if known else None
    )


def mirrored(batch: list[Tensor]) -> list[Tensor]:
    return [each.flip(2) for each in batch] if torch.rand(()) < 0.5 else batch


def lesson(spec: ChangeSpec, draw: Draw) -> Lesson:
    return Lesson(networks={NETWORK: spec}, draw=draw, vary=mirrored, loss=change_loss)
