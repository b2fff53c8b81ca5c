"""Batches for training, from samples that are drawn as they are needed."""

from collections.abc import Iterator

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from .samples import Draw, Samples

_STEPS_REMEMBERED = 300


class _Draws(Dataset[Samples]):
    def __init__(self, draw: Draw, count: int, seed: int) -> None:
        self._draw, self._count, self._seed = draw, count, seed

    def __getitem__(self, step: int) -> Samples:
        cv2.setNumThreads(0)
        return self._draw(self._count, np.random.default_rng((self._seed, step)))


def batches(
    draw: Draw, steps: range, size: int, reuse: int, seed: int, workers: int, device: str
) -> Iterator[list[Tensor]]:
    """Drawing is slower than a GPU learns, so each sample is kept a while and used about `reuse` times."""
    fresh = size // reuse
    loader = DataLoader(
        _Draws(draw, fresh, seed),
        batch_size=None,
        sampler=steps,
        num_workers=workers,
        pin_memory=device == "cuda",
        multiprocessing_context="fork" if workers else None,  # The workers share the backgrounds.
    )
    chooser = torch.Generator(device).manual_seed(seed + steps.start)
    memory: list[Tensor] = []
    for index, columns in enumerate(loader):
        memory = memory or [
            new.new_empty((fresh * _STEPS_REMEMBERED, *new.shape[1:]), device=device) for new in columns
        ]
        start = index % _STEPS_REMEMBERED * fresh
        for kept, new in zip(memory, columns, strict=True):
            kept[start : start + fresh].copy_(new, non_blocking=True)
        chosen = torch.randint(
            min(index + 1, _STEPS_REMEMBERED) * fresh, (size,), generator=chooser, device=device
        )
        yield [kept[chosen] for kept in memory]
