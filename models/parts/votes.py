"""Many cells, in one or more looks at a picture, predict each seat. Their mean is steadier than the best."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..boxes import Found

_MOST_SEATS = 200
_AGREES, _SAME_SEAT = 0.45, 0.5
"""The IoU from which a box votes for a better one, and the share of the smaller from which it is dropped."""


class Votes(NamedTuple):
    edges: NDArray[np.float64]
    scores: NDArray[np.float64]
    class_logits: NDArray[np.float64]


def elected(looks: Sequence[Votes], classes: Sequence[str], threshold: float) -> list[Found]:
    """Best first. A seat's score is the mean, over the looks, of its best cell's."""
    edges, scores, logits = (np.concatenate(column) for column in zip(*looks, strict=True))
    by_look = np.repeat(np.eye(len(looks)), [len(look.scores) for look in looks], 1) * scores
    areas = (edges[:, 2:] - edges[:, :2]).prod(1)
    left, found = scores.copy(), list[Found]()
    while len(found) < _MOST_SEATS and left.max(initial=0) >= threshold:
        best = left.argmax()
        sides = np.minimum(edges[:, 2:], edges[best, 2:]) - np.maximum(edges[:, :2], edges[best, :2])
        shared = np.maximum(sides[:, 0], 0) * np.maximum(sides[:, 1], 0)
        (same,) = np.nonzero((shared >= _SAME_SEAT * np.minimum(areas, areas[best])) & (left > 0))
        agrees = shared[same] >= _AGREES * (areas[same] + areas[best] - shared[same])
        weights = scores[same] ** 2 * agrees
        box = tuple((weights @ edges[same] / weights.sum()).tolist())
        score = float(by_look[:, same].max(1).mean())
        if score >= threshold:
            found.append(Found(box, classes[int((weights @ logits[same]).argmax())], score))
        left[same] = 0
    return sorted(found, key=lambda each: -each.score)
