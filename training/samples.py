"""Training samples as arrays, which need no torch."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

Samples = tuple[np.ndarray, ...]
"""Pictures, then each of their labels, stacked."""
Draw = Callable[[int, Generator], Samples]
"""Makes this many samples."""
EITHER_WAY = -2
"""The class of a box in which it is neither right nor wrong to find something."""


def stacked(samples: Sequence[tuple[object, ...]]) -> Samples:
    return tuple(np.array(column) for column in zip(*samples, strict=True))
