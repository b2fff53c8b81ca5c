"""Batches for training, from samples that are drawn as they are needed."""

import itertools
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from .samples import Draw, Samples

_STEPS_REMEMBERED = 300
_HURRIED_DRAW, _HURRIED_SAMPLES, _HURRIED_BYTES = 16, 40_000, 6e9


class _Draws(Dataset[Samples]):
    def __init__(self, draw: Draw, count: int, seed: int) -> None:
        self._draw, self._count, self._seed = draw, count, seed

    def __getitem__(self, step: int) -> Samples:
        cv2.setNumThreads(0)
        return self._draw(self._count, np.random.default_rng((self._seed, step)))


class _Pool:
    """The latest draws, on the training device."""

    def __init__(self, example: Sequence[Tensor], draws: int, seed: int, device: str) -> None:
        self._kept = [new.new_empty((draws * len(new), *new.shape[1:]), device=device) for new in example]
        self._added, self._chooser = 0, torch.Generator(device).manual_seed(seed)

    def add(self, columns: Sequence[Tensor]) -> None:
        start = self._added % len(self._kept[0])
        for kept, new in zip(self._kept, columns, strict=True):
            kept[start : start + len(new)].copy_(new, non_blocking=True)
        self._added += len(columns[0])

    def batch(self, size: int) -> list[Tensor]:
        held = min(self._added, len(self._kept[0]))
        chosen = torch.randint(held, (size,), generator=self._chooser, device=self._chooser.device)
        return [kept[chosen] for kept in self._kept]


def _drawn(draw: Draw, count: int, steps: range, seed: int, workers: int) -> Iterator[list[Tensor]]:
    loader = DataLoader(
        _Draws(draw, count, seed),
        batch_size=None,
        sampler=steps,
        num_workers=workers,
        multiprocessing_context="fork" if workers else None,  # The workers share the backgrounds.
    )
    return iter(loader)


def batches(
    draw: Draw, steps: range, size: int, reuse: int, seed: int, workers: int, device: str
) -> Iterator[list[Tensor]]:
    """Drawing is slower than learning, so each sample is kept a while and used about `reuse` times."""
    pool = None
    for columns in _drawn(draw, max(1, size // reuse), steps, seed, workers):
        pool = pool or _Pool(columns, _STEPS_REMEMBERED, seed + steps.start, device)
        pool.add(columns)
        yield pool.batch(size)


def hurried_batches(
    draw: Draw, steps: range, size: int, seed: int, workers: int, device: str
) -> Iterator[list[Tensor]]:
    """Never keeps a GPU waiting: samples are reused for as long as no new ones are ready."""
    drawn = _drawn(draw, _HURRIED_DRAW, steps, seed, max(1, workers))
    first = next(drawn)
    draws = min(_HURRIED_SAMPLES / _HURRIED_DRAW, _HURRIED_BYTES / sum(column.nbytes for column in first))
    pool = _Pool(first, int(draws), seed + steps.start, device)
    for columns in (first, *itertools.islice(drawn, 2 * size // _HURRIED_DRAW)):
        pool.add(columns)
    with ThreadPoolExecutor(1) as background:
        coming = background.submit(next, drawn, first)
        for _ in steps:
            if coming.done():
                pool.add(coming.result())
                coming = background.submit(next, drawn, first)
            yield pool.batch(size)
