"""The real yard pictures: each is compared with others that its camera took of the same view."""

import functools
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ...models.fixed.ground import Ground
from ...models.fixed.naming import named
from ...models.fixed.predictor import FixedPredictor
from ...models.fixed.views import View
from ...models.obstacles.predictor import ObstaclePredictor
from ...schemas.fixed import Change
from ...schemas.pictures import BoxXyxy, Picture
from ...track.boxes import share_within
from ..obstacles.frames import Frame, Survey
from ..obstacles.recipe import CAMERAS, split_of

_COVERED, _LEAST_OWN = 0.4, 0.1
"""A worker is found if one change covers this much of them, and workers make up that much of the change."""


def measure(predictor: FixedPredictor, obstacles: ObstaclePredictor, data: Path) -> Counter[str]:
    """No picture shows the empty yard, so a worker's reference is the next picture in the list that has the
    same view and nobody at that spot. One from a day when the site was laid out otherwise comes last."""
    paths = sorted(data.glob(CAMERAS["yard"][0]))
    frames = [Frame.read(data, path, Survey()) for path in paths]
    views, counts = [View(frame.pixels) for frame in frames], Counter(pictures=len(frames))
    people = [[each.box for each in frame.given] for frame in frames]

    @functools.cache
    def changes(index: int, other: int) -> tuple[Change, ...] | None:
        seen = predictor.look(views[index], [views[other]], Ground(None, 1, views[index].size_wh))
        return None if seen.unseen else tuple(each for each in seen.sight.changes if not each.faint)

    for index, workers in enumerate(people):
        others = sorted(set(range(len(views))) - {index}, key=lambda other: (abs(other - index), other))
        for worker in workers:
            group, found = "with no reference", ()
            for other in others:
                if (
                    any(share_within(worker, box) for box in people[other])
                    or (seen := changes(index, other)) is None
                ):
                    continue
                if all(each.size != "train" for each in seen):
                    group, found = "on the same site", seen
                    break
                group, found = "on a changed site", found or seen
            shown = [each for each in found if _shows(each.box, worker, workers)]
            counts.update({"workers": 1, group: 1, f"found {group}": bool(shown)})
            if shown and split_of("yard", paths[index].name) == "test":
                kind = named(shown, Picture.full(frames[index].pixels), obstacles)[0].kind
                counts.update(
                    {"found, new to the obstacle model": 1, "of these, named a person": kind == "person"}
                )
    return counts


def _shows(change: BoxXyxy, worker: BoxXyxy, workers: Sequence[BoxXyxy]) -> bool:
    own = sum(share_within(change, box) for box in workers)
    return share_within(worker, change) >= _COVERED and own >= _LEAST_OWN
