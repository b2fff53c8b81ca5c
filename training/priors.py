"""The usual sizes of a set of boxes: k-means with IoU as the likeness, and as many as the elbow says."""

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..schemas.bundles import Prior

Sizes = NDArray[np.float64]
"""Rows of width and height."""
_MOST, _STARTS, _ROUNDS = 9, 8, 25


def _ious(sizes: Sizes, usual: Sizes) -> NDArray[np.float64]:
    shared = np.minimum(sizes[:, None], usual).prod(-1)
    return shared / (sizes.prod(-1)[:, None] + usual.prod(-1) - shared)


def _means(sizes: Sizes, count: int, seed: int) -> Sizes:
    usual = np.random.default_rng(seed).choice(sizes, count)
    for _ in range(_ROUNDS):
        nearest = _ious(sizes, usual).argmax(1)
        for index in np.unique(nearest):
            usual[index] = np.median(sizes[nearest == index], axis=0)
    return usual


def _mean_iou(sizes: Sizes, usual: Sizes) -> float:
    return float(_ious(sizes, usual).max(1).mean())


def _best_means(sizes: Sizes, count: int) -> Sizes:
    return max(
        (_means(sizes, count, seed) for seed in range(_STARTS)), key=lambda each: _mean_iou(sizes, each)
    )


def priors_at(sizes: Sizes, strides: Sequence[Literal[8, 16, 32]]) -> tuple[Prior, ...]:
    """Three at each stride, the smallest at the finest, as in YOLOv3."""
    usual = sorted(_best_means(sizes, 3 * len(strides)).round().clip(1).tolist(), key=math.prod)
    return tuple(
        Prior(stride_px=strides[index // 3], width_px=width, height_px=height)
        for index, (width, height) in enumerate(usual)
    )


def fitted_priors(
    sizes: Sizes, strides: Sequence[Literal[8, 16, 32]]
) -> tuple[tuple[Prior, ...], list[float]]:
    """The priors, and the mean IoU that 1, 2, ... would have. The elbow is where that curve stands highest
    above the line between its ends. A prior gets the coarsest stride that its shorter side spans.
    """
    tried = [_best_means(sizes, count) for count in range(1, _MOST + 1)]
    curve = [_mean_iou(sizes, usual) for usual in tried]
    elbow = int(np.argmax(curve - np.linspace(curve[0], curve[-1], _MOST)))
    return tuple(
        Prior(
            stride_px=strides[sum(stride <= min(width, height) for stride in strides[1:])],
            width_px=width,
            height_px=height,
        )
        for width, height in sorted(tried[elbow].round().tolist(), key=min)
    ), curve
