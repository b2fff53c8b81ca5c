"""The fixed camera's detector: a frame and a reference picture in, what stands in the zone out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

import cv2
import numpy as np

from ...schemas.bundles import ChangeSpec
from ...schemas.fixed import GRID_WH, Change, Sight, Size
from ...schemas.pictures import Pixels
from ...track import doubt
from ..bundles import Bundle
from ..engines import Engine
from ..loading import EngineOf, Loadable
from ..posts.visibility import why_unseen
from .ground import Ground
from .pairs import CELL_PX, pair
from .patches import Box, Patch, joined, patches
from .registration import register
from .shadows import could_be_shade
from .views import LONG_SIDE_PX, Floats, View

SHIPPED = Path(__file__).parent / "weights"
NETWORK = "change"
VIEW_CHANGED = "view changed: the camera has moved, or something close fills the picture"
_FAINT, _CERTAIN = 0.6, 0.93
_DOUBTFUL = 0.15
"""A cell with a higher score is not seen to be empty."""
_DARK, _DAZZLED = 12, 250
_LEAST_VISIBLE = 0.3
_PATTERN_WH = 8, 6


class Comparison(NamedTuple):
    planes: Pixels
    scores: Floats
    """For each cell, the chance that it shows something new."""


@dataclass(frozen=True, kw_only=True)
class Look:
    sight: Sight = field(default_factory=Sight)
    unseen: str | None = None

    @property
    def empty(self) -> bool:
        return self.unseen is None and not self.sight.changes


class FixedPredictor(Loadable):
    FOLDER = SHIPPED
    LONG_SIDE_PX = LONG_SIDE_PX

    def __init__(self, spec: ChangeSpec, engine: Engine, checksum: str) -> None:
        self.spec, self._engine, self.checksum = spec, engine, checksum

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        spec = bundle.spec(NETWORK, ChangeSpec, "fixed cameras")
        return cls(spec, engine_of(NETWORK), bundle.checksum)

    def compare(self, reference: View, frame: View) -> Comparison | None:
        """None if the two are different views."""
        motion = register(reference, frame)
        if motion is None:
            return None
        planes = pair(reference, frame, motion)
        (logits,) = self._engine.run(planes[None])
        columns, rows = (-(-side // CELL_PX) for side in frame.size_wh)
        scores = 1 / (1 + np.exp(-logits[0, 0, :rows, :columns].clip(-20, 20)))
        return Comparison(planes, np.asarray(scores, np.float32))

    def look(self, frame: View, references: Sequence[View], ground: Ground) -> Look:
        """Against the first of `references` that shows the same view. What that finds must show against the
        second too, since a flake or a shadow in one reference would else be a change in every frame."""
        each_ones = (found for each in references if (found := self.compare(each, frame)) is not None)
        if (first := next(each_ones, None)) is None:
            return Look(unseen=why_unseen(frame.pixels) or VIEW_CHANGED)
        planes, scores = first
        near = _in_zone(scores, frame, ground)
        if any(size != "train" for _, size in near) and (second := next(each_ones, None)) is not None:
            scores = np.sqrt(scores * second.scores)
            near = _in_zone(scores, frame, ground)
        changes = tuple(
            Change(
                box=frame.in_source(patch.box),
                score=round(patch.score, 3),
                size=size,
                faint=patch.score < self.spec.threshold
                or (patch.score < _CERTAIN and could_be_shade(planes, patch.box)),
                pattern=_pattern(frame, patch.box),
            )
            for patch, size in near
        )
        grey = cv2.resize(frame.grey, GRID_WH)
        dark, dazzled = cv2.dilate(grey, np.ones((2, 2))) < _DARK, cv2.erode(grey, np.ones((3, 3))) > _DAZZLED
        if not changes and (~dark & ~dazzled)[ground.cells].mean() < _LEAST_VISIBLE:
            return Look(unseen="too dark" if dark.sum() > dazzled.sum() else "blank: the zone is dazzled")
        doubtful = dark | dazzled | (cv2.resize(scores, GRID_WH) > _DOUBTFUL)
        return Look(sight=Sight(changes=changes, doubt=doubt.pack(doubtful)))


def _in_zone(scores: Floats, frame: View, ground: Ground) -> list[tuple[Patch, Size]]:
    found: list[tuple[Patch, Size]] = []
    for patch in joined(patches(scores, frame.size_wh)):
        size = ground.size_of(patch.box)
        if patch.score >= _FAINT and (
            ground.holds(patch.box) or (size == "train" and ground.covered(scores, patch.box))
        ):
            found.append((patch, size))
    return found


def _pattern(frame: View, box: Box) -> str:
    part = frame.levels[box[1] : box[3], box[0] : box[2]]
    return cv2.resize(part, _PATTERN_WH, interpolation=cv2.INTER_AREA).tobytes().hex()
