"""What each network's lesson is made from: the user's pictures, and the model that training starts from."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import numpy as np
import psutil
from numpy.random import Generator

from ...models.bundles import Bundle
from ...schemas.bundles import BoxSpec, GridSpec, ReaderSpec, SeatSpec
from ...schemas.pictures import Pixels
from ..labels.sets import Labelled
from ..lessons import Lesson
from ..priors import priors_at
from ..rounds import TrainingError
from ..samples import Draw, Samples
from .settings import Architecture

Spec = TypeVar("Spec", BoxSpec, GridSpec, ReaderSpec, SeatSpec)
_STRIDES: dict[int, tuple[Literal[8, 16, 32], ...]] = {1: (8,), 2: (16, 32), 3: (8, 16, 32)}
_PRIOR_BOXES, _PRIOR_BATCHES = 300, 20
_BYTES_A_PIXEL = 4
"""Three colours, and smaller copies."""


@dataclass(frozen=True, kw_only=True)
class Study:
    pictures: Sequence[Labelled]
    folders: Mapping[str, Path]
    """Of the bundles that training starts from."""
    architecture: Architecture

    @property
    def with_places(self) -> list[Labelled]:
        """All but those of class folders, which do not say where the thing is."""
        return [picture for picture in self.pictures if not picture.label]

    def read(
        self, pictures: Sequence[Labelled], kept_px: float = math.inf
    ) -> Iterator[tuple[Labelled, Pixels]]:
        """In colour. The caller keeps up to `kept_px` pixels of each, and they must fit in memory."""
        needed = _BYTES_A_PIXEL * sum(min(math.prod(picture.size_wh), kept_px) for picture in pictures)
        if needed > (room := psutil.virtual_memory().total / 2):
            raise TrainingError(
                f"These {len(pictures)} pictures need {needed / 1e9:.1f} GB, which is more than half of this "
                f"machine's memory. Train on {int(len(pictures) * room / needed)} of them or fewer."
            )
        return ((picture, picture.pixels()) for picture in pictures)

    def spec(self, bundle: str, network: str, kind: type[Spec]) -> Spec:
        """With the backbone and size that were chosen."""
        spec = Bundle.open(self.folders[bundle]).spec(network, kind, bundle)
        changes: dict[str, object] = {"backbone": self.architecture.backbone or spec.backbone}
        if size_px := self.architecture.size_px:
            changes |= {
                BoxSpec: {"long_side_px": size_px},
                GridSpec: {"area_px": size_px**2},
            }.get(kind, {"size_px": size_px})
        return spec.model_copy(update=changes)

    def at_scales(self, spec: BoxSpec, lesson_of: Callable[[BoxSpec], Lesson]) -> Lesson:
        """Where scales were chosen, their priors are fitted to the boxes that the lesson shows."""
        if not self.architecture.scales:
            return lesson_of(spec)
        rows = np.empty((0, 5))
        for _, boxes, *_ in itertools.islice(lesson_of(spec).shown(_PRIOR_BOXES, uses=4), _PRIOR_BATCHES):
            if len(rows := np.vstack([rows, boxes[boxes[..., 4] >= 0].numpy()])) >= _PRIOR_BOXES:
                break
        priors = priors_at(rows[:, 2:4] - rows[:, :2], _STRIDES[self.architecture.scales])
        return lesson_of(spec.model_copy(update={"priors": priors}))


def mixed(own: Draw, simulated: Draw, own_share: float) -> Draw:
    """The simulated samples keep up whatever the user's pictures lack."""

    def draw(count: int, rng: Generator) -> Samples:
        owned = math.ceil(count * own_share)
        parts = [each(part, rng) for each, part in ((own, owned), (simulated, count - owned)) if part]
        return tuple(map(np.concatenate, zip(*parts, strict=True)))

    return draw
