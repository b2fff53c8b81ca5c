"""Training samples as arrays, which need no torch."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Samples = tuple[np.ndarray, ...]
"""Pictures, then each of their labels, stacked."""
Draw = Callable[[int, Generator], Samples]
"""Makes this many samples. It keeps nothing from call to call, so the generator alone decides them."""
EITHER_WAY = -2
"""The class of a box in which it is neither right nor wrong to find something."""
NOTHING = -3
"""The class of a box that is known to be empty, even within one that counts neither way."""


def stacked(samples: Sequence[tuple[object, ...]]) -> Samples:
    return tuple(np.array(column) for column in zip(*samples, strict=True))


def padded(rows: np.ndarray, count: int) -> NDArray[np.float32]:
    """Filled up with rows of -1, or cut short."""
    filled = np.full((count, rows.shape[1]), -1, np.float32)
    filled[: len(rows)] = rows[:count]
    return filled
