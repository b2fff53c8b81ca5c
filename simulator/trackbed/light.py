"""The light and the camera's faults on one pass."""

import math
from dataclasses import dataclass

import numpy as np

from ..chance import log_uniform


@dataclass(frozen=True, kw_only=True)
class Light:
    seed: int
    azimuth: float
    elevation: float
    ambient: float
    """The share of the light that comes from all round and casts no shadow."""
    gain: float
    """Against the exposure that suits the stretch."""
    gamma: float
    falloff: float
    """How much darker the sides of the picture are than the lamps' centre."""
    shadows: float
    """The depth of the shadows that things beside the line throw across the bed."""
    blur_px: float
    smear_px: float
    """Motion blur, along the track."""
    noise: float
    """In grey levels."""
    sway_m: float
    lean_mm: float
    """How far perspective moves a rail's head outwards over its foot."""

    @classmethod
    def random(cls, seed: int, tunnel: bool = False) -> "Light":
        """In a tunnel there are only the vehicle's lamps: dimmer, harder and noisier."""
        rng = np.random.default_rng([seed, 2])
        return cls(
            seed=seed,
            azimuth=rng.uniform(0, math.tau),
            elevation=math.radians(rng.uniform(38, 82)),
            ambient=rng.uniform(0.2, 0.45) if tunnel else rng.uniform(0.3, 0.85),
            gain=log_uniform(rng, 0.6, 1) if tunnel else log_uniform(rng, 0.75, 1.3),
            gamma=log_uniform(rng, 0.65, 1.05),
            falloff=rng.uniform(0.3, 0.6) if tunnel else rng.uniform(0, 0.5),
            shadows=0 if tunnel or rng.random() < 0.6 else rng.uniform(0.2, 0.55),
            blur_px=log_uniform(rng, 0.4, 0.9),
            smear_px=rng.uniform(0.4, 1.2) if rng.random() < 0.35 else 0,
            noise=log_uniform(rng, 2, 6) if tunnel else log_uniform(rng, 0.8, 4.5),
            sway_m=rng.uniform(0, 0.02),
            lean_mm=rng.uniform(0, 26),
        )
