"""95 % intervals for which the scene is the unit: ten photos of one clip are not ten trials."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

Table = NDArray[np.float64]
"""A row of counts for each scene."""
_DRAWS = 4000


def share_interval(scenes: Table) -> tuple[float, float]:
    """For hits over trials, the two columns: a Bayesian bootstrap over scenes.

    Its prior is half a scene that goes all wrong and half a scene that goes all right, so a few flawless
    scenes promise little. With one trial in each scene, this is Jeffreys's interval.
    """
    size = scenes[:, 1].mean()
    kinds, repeats = np.unique(scenes, axis=0, return_counts=True)
    rng, sums = np.random.default_rng(0), np.zeros((_DRAWS, 2))
    for kind, weight in zip([*kinds, (0, size), (size, size)], [*repeats, 0.5, 0.5], strict=True):
        sums += np.outer(rng.gamma(weight, size=_DRAWS), kind)
    low, high = np.quantile(sums[:, 0] / sums[:, 1], (0.025, 0.975)).tolist()
    share = float(scenes[:, 0].sum() / scenes[:, 1].sum())
    return min(low, share), max(high, share)


def jackknife_interval(scenes: Table, of: Callable[[Table], float]) -> tuple[float, float] | None:
    """For any smooth function of the summed rows, by leaving out each scene in turn. One scene has none."""
    count, total = len(scenes), scenes.sum(axis=0)
    if count < 2:
        return None
    reach = float(
        stdtrit(count - 1, 0.975) * np.std([of(total - row) for row in scenes]) * (count - 1) ** 0.5
    )
    return (of(total) - reach, of(total) + reach) if np.isfinite(reach) else None
