"""How long and how fast a network learns. Recipes name these without loading torch."""

import math
from dataclasses import dataclass


class TrainingError(Exception):
    """Training cannot start or go on. The message names the cause and the way out."""


@dataclass(frozen=True, kw_only=True)
class Round:
    """One rise and fall of the learning rate."""

    steps: int
    batch: int
    learning_rate: float
    reuse: int = 8
    """How often a sample is learnt from, varied anew each time. Drawing is slower than learning."""


@dataclass(frozen=True, kw_only=True)
class Plan(Round):
    minutes: float = math.inf
    """If this runs out before the steps do, the learning rate follows the clock. Under such a limit a GPU
    does not wait for samples to be drawn, whatever `reuse` is.
    """
    seed: int = 0
    workers: int = 1
