"""Training samples as arrays, which need no torch."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

Samples = tuple[np.ndarray, ...]
"""Pictures, then each of their labels, stacked."""
Draw = Callable[[int, Generator], Samples]
"""Makes this many samples."""


def stacked(samples: Sequence[tuple[object, ...]]) -> Samples:
    return tuple(np.array(column) for column in zip(*samples, strict=True))
