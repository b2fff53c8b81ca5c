"""Batches for training, from samples that are drawn as they are needed."""

import itertools
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from .rounds import Plan
from .samples import Draw, Samples

_STEPS_REMEMBERED = 300
_LEAST_DRAW = 64
"""Samples drawn at a time. A draw keeps nothing for the next, and a simulated camera is slow to set up."""
_HURRIED_DRAW, _HURRIED_SAMPLES, _HURRIED_BYTES = 32, 40_000, 6e9


def seed_of(plan: Plan, step: int) -> int:
    return int(np.random.SeedSequence((plan.seed, step)).generate_state(1)[0])


class _Draws(Dataset[Samples]):
    def __init__(self, draw: Draw, count: int, seed: int) -> None:
        self._draw, self._count, self._seed = draw, count, seed

    def __getitem__(self, index: int) -> Samples:
        cv2.setNumThreads(0)
        return self._draw(self._count, np.random.default_rng((self._seed, index)))


class _Pool:
    """The latest draws, on the training device."""

    def __init__(self, example: Sequence[Tensor], draws: int, first: int, device: str) -> None:
        """`first` is the number of the first draw that will be added."""
        self._kept = [new.new_empty((draws * len(new), *new.shape[1:]), device=device) for new in example]
        self._added, self._chooser = first * len(example[0]), torch.Generator(device)

    def add(self, columns: Sequence[Tensor]) -> None:
        start = self._added % len(self._kept[0])
        for kept, new in zip(self._kept, columns, strict=True):
            kept[start : start + len(new)].copy_(new, non_blocking=True)
        self._added += len(columns[0])

    def batch(self, plan: Plan, step: int) -> list[Tensor]:
        held, chooser = (
            min(self._added, len(self._kept[0])),
            self._chooser.manual_seed(seed_of(plan, step) + 1),
        )
        chosen = torch.randint(held, (plan.batch,), generator=chooser, device=chooser.device)
        return [kept[chosen] for kept in self._kept]


def _drawn(draw: Draw, count: int, indices: range, seed: int, workers: int) -> Iterator[list[Tensor]]:
    loader = DataLoader(
        _Draws(draw, count, seed),
        batch_size=None,
        sampler=indices,
        num_workers=workers,
        multiprocessing_context="fork" if workers else None,  # The workers share the backgrounds.
    )
    return iter(loader)


def batches(draw: Draw, plan: Plan, first: int, device: str) -> Iterator[list[Tensor]]:
    """From step `first` on. Each sample is kept a while and used about `reuse` times, so a later start
    draws again what would still be kept.
    """
    fresh = max(1, plan.batch // plan.reuse)
    count = min(max(_LEAST_DRAW, fresh), max(plan.steps * fresh, plan.batch))

    def draws_for(steps: int) -> int:
        return math.ceil(steps * fresh / count)

    kept = draws_for(min(plan.steps, _STEPS_REMEMBERED))
    added = max(0, draws_for(first + 1) - kept)
    drawn, pool = _drawn(draw, count, range(added, draws_for(plan.steps)), plan.seed, plan.workers), None
    for step in range(first, plan.steps):
        for columns in itertools.islice(drawn, draws_for(step + 1) - added):
            pool = pool or _Pool(columns, kept, added, device)
            pool.add(columns)
            added += 1
        assert pool
        yield pool.batch(plan, step)


def hurried_batches(draw: Draw, plan: Plan, first: int, device: str) -> Iterator[list[Tensor]]:
    """Never keeps a GPU waiting: samples are reused for as long as no new ones are ready."""
    steps = range(first, plan.steps)
    drawn = _drawn(draw, _HURRIED_DRAW, steps, plan.seed, max(1, plan.workers))
    if (example := next(drawn, None)) is None:
        return
    draws = min(_HURRIED_SAMPLES / _HURRIED_DRAW, _HURRIED_BYTES / sum(column.nbytes for column in example))
    pool = _Pool(example, int(draws), 0, device)
    for columns in (example, *itertools.islice(drawn, 2 * plan.batch // _HURRIED_DRAW)):
        pool.add(columns)
    with ThreadPoolExecutor(1) as background:
        coming = background.submit(next, drawn, example)
        for step in steps:
            if coming.done():
                pool.add(coming.result())
                coming = background.submit(next, drawn, example)
            yield pool.batch(plan, step)
