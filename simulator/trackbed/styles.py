"""How one stretch of track is built, and how it has weathered."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..chance import log_uniform, pick

ClipKind = Literal["e", "w", "fast"]
Bed = Literal["concrete", "wood", "slab"]
CLIP_KINDS: tuple[ClipKind, ...] = ("e", "w", "fast")
BEDS: tuple[Bed, ...] = ("concrete", "wood", "slab")

RAIL_CENTRE_MM = 753.0
"""From the track's centre line, on standard gauge."""


@dataclass(frozen=True, kw_only=True)
class Style:
    """Tones are reflectances, from 0 to 1."""

    seed: int
    """Draws every texture and shape."""
    clip: ClipKind
    bed: Bed
    pitch_m: float
    sleeper_mm: tuple[float, float]
    """Across and along the track."""
    foot_mm: float
    head_mm: float
    stone_mm: float
    clip_scale: float
    sleeper_tone: float
    ballast_tone: float
    clip_tone: float
    iron_tone: float
    foot_tone: float
    head_tone: float
    grime: float
    """From 0, new, to 1."""
    spiked: bool = False
    """Whether spikes hold the rails, with no clips and no seats for them. Never drawn by chance."""

    @classmethod
    def random(cls, seed: int) -> "Style":
        rng = np.random.default_rng([seed, 1])
        bed = pick(rng, BEDS, (0.55, 0.25, 0.2))
        iron = log_uniform(rng, 0.17, 0.48)
        return cls(
            seed=seed,
            clip=pick(rng, CLIP_KINDS),
            bed=bed,
            pitch_m=rng.uniform(0.55, 0.67),
            sleeper_mm=(rng.uniform(2400, 2650), rng.uniform(210, 290)),
            foot_mm=rng.uniform(128, 152),
            head_mm=rng.uniform(64, 75),
            stone_mm=rng.uniform(36, 68),
            clip_scale=rng.uniform(0.84, 1.04),
            sleeper_tone=rng.uniform(0.18, 0.48) if bed == "wood" else rng.uniform(0.38, 0.78),
            ballast_tone=rng.uniform(0.22, 0.62),
            clip_tone=max(0.15, iron * log_uniform(rng, 0.6, 1.5)),
            iron_tone=iron,
            foot_tone=iron * log_uniform(rng, 0.6, 1.15),
            head_tone=rng.uniform(0.6, 1) if rng.random() < 0.75 else rng.uniform(0.15, 0.6),
            grime=rng.random(),
        )
