"""What a mast looks at: an empty track, with its rails known."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.clearance import ClearanceRules
from ...schemas.fixed import Polygon
from ...schemas.pictures import Pixels
from ...schemas.rails import PointXy, RailLines
from ...track.corridor import Corridor
from ...track.zone import zone_along
from ..scenery import Scenery

SIZE_WH = 480, 270
"""The size at which the detector works, whatever the camera's own."""
RAILS_APART_M = 1.505


@dataclass(frozen=True, kw_only=True)
class Scene:
    pixels: Pixels
    track: Corridor
    zone: Polygon

    @classmethod
    def of(cls, pixels: Pixels, rails: RailLines) -> "Scene":
        scale = np.divide(SIZE_WH, pixels.shape[1::-1])
        rails = RailLines(**{side: np.multiply(points, scale).tolist() for side, points in rails})
        track, zone = Corridor.between(rails), zone_along(rails, SIZE_WH, ClearanceRules())
        if track is None or zone is None:
            raise ValueError("the rails do not make a track")
        small = cv2.resize(pixels, SIZE_WH, interpolation=cv2.INTER_AREA)
        return cls(pixels=np.asarray(small, np.uint8), track=track, zone=zone)

    def ground(self, ahead_m: float, aside_m: float) -> tuple[PointXy, float]:
        """A point on the ground, and the pixels that a metre takes up there."""
        px_per_m = SIZE_WH[0] / ahead_m
        row = self.track.row_of(px_per_m * RAILS_APART_M)
        return (float(self.track.centre_px(row)) + aside_m * px_per_m, row), px_per_m

    @property
    def watched_m(self) -> tuple[float, float]:
        """How far off the zone begins and ends."""
        rows = [y * SIZE_WH[1] for _, y in self.zone]
        near, far = SIZE_WH[0] * RAILS_APART_M / self.track.spacing_px([max(rows), min(rows)])
        return float(near), float(far)


def drawn_scene(rng: Generator) -> Scene:
    size_wh, height_m, vanishing = (960, 540), rng.uniform(4.5, 6), (rng.uniform(420, 540), 90)
    pixels = Scenery(rng, size_wh, 960, height_m, vanishing).view(0)
    left, right = (
        tuple((vanishing[0] + side * (row - vanishing[1]) / height_m, row) for row in (540, 170))
        for side in (-RAILS_APART_M / 2, RAILS_APART_M / 2)
    )
    return Scene.of(pixels, RailLines(left=left, right=right))
