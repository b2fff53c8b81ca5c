"""Many cells, in one or more looks at a picture, predict each seat. Their mean is steadier than the best."""

from collections.abc import Sequence

import numpy as np

from ..boxes import Found, Proposals

_MOST_VOTES = 600
_AGREES, _SAME_SEAT = 0.45, 0.5
"""The IoU from which a box votes for a better one, and the share of the smaller from which it is dropped."""


def elected(looks: Sequence[Proposals], classes: Sequence[str], threshold: float) -> list[Found]:
    """Best first. A seat's score is the mean, over the looks, of its best cell's."""
    edges, scores, logits = (np.concatenate(column) for column in zip(*looks, strict=True))
    order = np.argsort(-scores, kind="stable")[:_MOST_VOTES]
    look_of = np.repeat(np.arange(len(looks)), [len(look.scores) for look in looks])[order]
    edges, scores, logits = edges[order], scores[order], logits[order]
    kept: list[int] = []
    owners = np.full(len(scores), -1)
    x1, y1, x2, y2 = edges.T.copy()
    areas = (x2 - x1) * (y2 - y1)
    widths, heights = (
        np.maximum(np.minimum.outer(high, high) - np.maximum.outer(low, low), 0)
        for low, high in ((x1, x2), (y1, y2))
    )
    shared = widths * heights
    same = shared >= _SAME_SEAT * np.minimum.outer(areas, areas)
    for best in range(np.count_nonzero(scores >= threshold)):
        if owners[best] < 0:
            owners[same[best] & (owners < 0)] = len(kept)
            kept.append(best)
    members = owners == np.arange(len(kept))[:, None]
    agrees = shared[kept] >= _AGREES * (areas + areas[kept, None] - shared[kept])
    weights = (members & agrees) * scores**2
    boxes = weights @ edges / weights.sum(1, keepdims=True)
    means = sum((members * scores * (look_of == look)).max(1, initial=0) for look in range(len(looks)))
    found = [
        Found(tuple(box), classes[int(label)], score)
        for box, label, score in zip(
            boxes.tolist(),
            (weights @ logits).argmax(1).tolist(),
            np.divide(means, len(looks)).tolist(),
            strict=True,
        )
        if score >= threshold
    ]
    return sorted(found, key=lambda each: -each.score)
