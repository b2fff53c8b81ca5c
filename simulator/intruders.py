"""A drawn person who stands on a simulated drive's track."""

from dataclasses import dataclass

import numpy as np

from ..schemas.pictures import Pixels
from .drives import Drive
from .obstacles.figures import pedestrian
from .obstacles.pasting import paste

_NEAREST_M, _FURTHEST_M = 6.0, 200.0


@dataclass(frozen=True, kw_only=True)
class Intruder:
    distance_m: float
    """Along the route."""
    lateral_m: float = 0
    """From the track centre."""
    seed: int = 6

    def chainage_m(self, drive: Drive) -> float:
        return float(np.interp(self.distance_m, drive.distance_m, drive.chainage_m))

    def draw(self, background: Pixels, drive: Drive, frame: int) -> None:
        camera, range_m = drive.camera, self.distance_m - float(drive.distance_m[frame])
        if _NEAREST_M < range_m < _FURTHEST_M:
            rng = np.random.default_rng([self.seed, 5])
            sprite = pedestrian(rng, rng.integers(90, 170, (64, 64, 3), np.uint8))
            foot_xy, height_px = camera.point(self.lateral_m, 0, range_m), sprite.height_m * camera.focal_px
            paste(background, sprite.bgra, foot_xy, height_px / range_m, (0.5, 0.5), None)
