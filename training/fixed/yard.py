"""The real yard pictures: each is compared with others that its camera took of the same view."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...models.boxes import overlaps
from ...models.fixed.ground import Ground
from ...models.fixed.predictor import FixedPredictor
from ...models.fixed.registration import register
from ...models.fixed.views import View
from ...schemas.pictures import BoxXyxy
from ..obstacles.frames import Frame, Survey
from ..obstacles.recipe import CAMERAS

_COVERED, _LEAST_OWN = 0.4, 0.1
"""A worker is found if one change covers this much of them, and workers make up that much of the change."""


def measure(predictor: FixedPredictor, data: Path) -> Counter[str]:
    """There is no picture of the empty yard, so a worker is judged against the nearest other picture of that
    view in which nobody stands at the same spot. With no such picture, the worker cannot be tested."""
    frames = [Frame.read(data, path, Survey()) for path in sorted(data.glob(CAMERAS["yard"][0]))]
    views, counts = [View(frame.pixels) for frame in frames], Counter(pictures=len(frames))
    people = [[each.box for each in frame.given] for frame in frames]
    for index, view in enumerate(views):
        # Neighbours in the list are nearest in time.
        others = sorted(set(range(len(views))) - {index}, key=lambda other: (abs(other - index), other))
        others = [other for other in others if register(views[other], view) is not None]
        ground, counts["workers"] = Ground(None, 1, view.size_wh), counts["workers"] + len(people[index])
        changes = {}
        for worker in people[index]:
            other = next((each for each in others if not overlaps(worker, people[each]).any()), None)
            if other is None:
                continue
            if other not in changes:
                changes[other] = [
                    each.box for each in predictor.look(view, [views[other]], ground).sight.changes
                ]
            counts.update(tested=1, found=any(_shows(box, worker, people[index]) for box in changes[other]))
        for other, boxes in changes.items():
            counts.update(
                pairs=1, others=sum(not overlaps(box, people[index] + people[other]).any() for box in boxes)
            )
    return counts


def _shows(change: BoxXyxy, worker: BoxXyxy, workers: Sequence[BoxXyxy]) -> bool:
    return bool(overlaps(worker, [change])[0] >= _COVERED and np.sum(overlaps(change, workers)) >= _LEAST_OWN)
