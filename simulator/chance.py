"""Random draws that the picture simulator shares."""

import math
from collections.abc import Sequence
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

T = TypeVar("T")
Floats = NDArray[np.float32]


def pick(rng: Generator, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
    if weights is None:
        return options[int(rng.integers(len(options)))]
    edges = np.cumsum(weights)
    return options[int(np.searchsorted(edges, rng.random() * edges[-1]))]


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def blotches(rng: Generator, size_wh: tuple[int, int], cells_wh: tuple[int, int]) -> Floats:
    """Smooth noise between about 0 and 1, with this many features across and down."""
    coarse = rng.random((cells_wh[1], cells_wh[0]), dtype=np.float32)
    return np.asarray(cv2.resize(coarse, size_wh, interpolation=cv2.INTER_CUBIC), np.float32)
