"""Tunnel mouths and arches, which stand over the track and are no obstacle."""

import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ...track.corridor import Corridor
from ..chance import log_uniform
from ..drives import Camera
from ..tunnel import Tunnel
from .harmless import SPACING_M


def mouth(pixels: Pixels, track: Corridor, row: float, rng: Generator) -> None:
    """The way into a tunnel, or the way out of it, with its foot on this row."""
    per_m, nearer = (float(track.spacing_px(at)) / SPACING_M for at in (row, row + 10))
    if nearer <= per_m:
        return
    height_m, range_m = 10 / (nearer - per_m), log_uniform(rng, 12, 130)
    camera = Camera(
        focal_px=per_m * range_m,
        height_m=height_m,
        vanishing_xy=(float(track.centre_px(row)), row - per_m * height_m),
        size_wh=(pixels.shape[1], len(pixels)),
    )
    span_m = (range_m, range_m + log_uniform(rng, 15, 600)) if rng.random() < 0.4 else (-200, range_m)
    drawn = np.ascontiguousarray(pixels)
    Tunnel(camera, span_m, rng.uniform(2.6, 5), max(rng.uniform(5, 8), height_m + 1)).draw(drawn, 0)
    pixels[:] = drawn
