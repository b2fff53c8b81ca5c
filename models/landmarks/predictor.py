"""The landmark detector: finds distinctive objects, and describes each for the register."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from ...schemas.bundles import AppearanceSpec, BoxSpec
from ...schemas.pictures import BoxXyxy, Picture
from ...schemas.trackbed import Landmark
from ..bundles import Bundle
from ..engines import Engine
from ..loading import EngineOf, Loadable
from ..pixels import greyed
from .finder import LandmarkFinder
from .inputs import crops

SHIPPED = Path(__file__).parent / "weights"


class LandmarkPredictor(Loadable):
    FOLDER = SHIPPED

    def __init__(
        self, finder: LandmarkFinder, spec: AppearanceSpec, describer: Engine, checksum: str
    ) -> None:
        self.finder, self.checksum = finder, checksum
        self._side_px, self._describer = spec.size_px, describer

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        describer = bundle.spec("describer", AppearanceSpec, "landmarks")
        finder = bundle.spec("finder", BoxSpec, "landmarks")
        return cls(
            LandmarkFinder(finder, engine_of("finder")),
            describer,
            engine_of("describer"),
            bundle.checksum,
        )

    def find(self, pictures: Sequence[Picture]) -> list[list[Landmark]]:
        """Each picture's landmarks, best first."""
        return [
            [
                Landmark(box=box, label=label, score=round(score, 4), appearance=self.describe(picture, box))
                for box, label, score in self.finder.find(picture)
            ]
            for picture in map(_grey, pictures)
        ]

    def describe(self, picture: Picture, box: BoxXyxy) -> tuple[float, ...]:
        """A unit vector for whatever the box holds. It compares only with those of the same `checksum`."""
        (x1, y1, x2, y2), (width, height) = box, picture.source_size_wh
        x1, y1, x2, y2 = max(x1, 0), max(y1, 0), min(x2, width), min(y2, height)
        if not (x1 < x2 and y1 < y2):
            raise ValueError(f"The box {box} holds nothing of a picture of {width}×{height} pixels.")
        x, y = picture.pixels.shape[1] / width, picture.pixels.shape[0] / height
        crop = crops(greyed(picture.pixels), (x1 * x, y1 * y, x2 * x, y2 * y), self._side_px)
        vector = self._describer.run(crop[None])[0][0].astype(float)
        return tuple((vector / np.linalg.norm(vector)).round(4).tolist())


def _grey(picture: Picture) -> Picture:
    return Picture(pixels=greyed(picture.pixels), source_size_wh=picture.source_size_wh)
