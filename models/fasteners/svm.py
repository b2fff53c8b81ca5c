"""Support vector machines with a Gaussian kernel, one for each class against the rest, as plain arrays."""

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@dataclass(frozen=True, kw_only=True)
class Svm:
    centre: Floats
    scale: Floats
    """Features are centred, then multiplied by this. It includes the kernel's width."""
    supports: Floats
    """The support vectors of all the machines, already scaled."""
    weights: Floats
    """By support vector and class."""
    offsets: Floats

    @classmethod
    def load(cls, path: Path) -> "Svm":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**{name: arrays[name].astype(np.float32) for name in arrays})

    def save(self, path: Path) -> None:
        np.savez_compressed(path, allow_pickle=False, **asdict(self))

    def margins(self, features: Floats) -> Floats:
        """By sample and class: about 1 or more for the class that it is, and −1 or less for the others."""
        scaled = (features - self.centre) * self.scale
        # einsum, because a matrix product would wake a pool of threads that then spin.
        closeness = 2 * np.einsum("nf,sf->ns", scaled, self.supports)
        closeness -= np.einsum("sf,sf->s", self.supports, self.supports) + (scaled**2).sum(1, keepdims=True)
        return np.einsum("ns,sc->nc", np.exp(closeness), self.weights) + self.offsets


def probabilities(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)
