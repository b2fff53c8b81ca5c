"""The lesson of the finder and the checker. They share every batch."""

from collections.abc import Sequence

from torch import Tensor

from ...schemas.bundles import BoxSpec
from ..lessons import STEM, Lesson
from ..losses import box_loss
from ..samples import Draw
from .staging import staged


def lesson(finder: BoxSpec, checker: BoxSpec, draw: Draw) -> Lesson:
    def loss(grids: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
        found = box_loss(grids[:-1], labels, finder.priors, ring_weight=0.3)
        return (found + box_loss(grids[-1:], labels, checker.priors, ring_weight=0.3)) / 2

    networks = {"finder": finder, "checker": checker}
    return Lesson(
        networks=networks, draw=draw, vary=staged, loss=loss, early=rf"{STEM}|checker.*blocks\.[12]"
    )
