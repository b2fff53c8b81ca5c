"""A second opinion on each candidate, from a larger network that sees it centred and at a set size."""

import math
from collections.abc import Sequence

import numpy as np

from ...schemas.bundles import BoxSpec
from ...schemas.pictures import BoxXyxy, Pixels
from ...track.boxes import iou, share_within
from ..boxes import BoxFinder, Found
from ..engines import Engine
from .windows import Window, search, window

_SHOWN_WH_PX = 95, 56
_MOST_ZOOM = 1.5
_LEAST_SCORE = 0.2
"""Of one look. The spec's threshold is for the score that comes of all of them."""
_LEAST_OVERLAP = 0.4
_VOTING_SCORE, _SAME_IOU = 0.4, 0.35
_WIDENING = 0.75
"""In standard deviations."""


class Checker:
    def __init__(self, spec: BoxSpec, engine: Engine) -> None:
        self.spec = spec
        every_cell = spec.model_copy(update={"threshold": _LEAST_SCORE, "most_overlap": 1})
        self._finder = BoxFinder(every_cell, engine)

    def check(self, candidates: Sequence[tuple[Pixels, Found]]) -> list[Found | None]:
        """Looks twice: at a candidate's box, then in a mirror at the box that the first look gave."""
        firsts = self._look([(self._crop(frame, each.box), each.box) for frame, each in candidates])
        # For the others, not even a certain second look would do.
        hopeful = {
            index: first
            for index, first in enumerate(firsts)
            if first and candidates[index][1].score * (first.score + 1) / 2 >= self.spec.threshold**2
        }
        crops = [(self._crop(candidates[i][0], it.box).mirror(), it.box) for i, it in hopeful.items()]
        checked: list[Found | None] = [None] * len(candidates)
        for (index, first), second in zip(hopeful.items(), self._look(crops), strict=True):
            if second:
                scores = first.score, second.score
                x1, y1, x2, y2 = np.average([first.box, second.box], axis=0, weights=scores).tolist()
                label = (first if first.score > second.score else second).label
                score = math.sqrt(candidates[index][1].score * sum(scores) / 2)
                checked[index] = Found((x1, y1, x2, y2), label, score)
        return checked

    def _crop(self, frame: Pixels, box: BoxXyxy) -> Window:
        (x1, y1, x2, y2), side_px = box, self.spec.long_side_px
        step = max(1 / _MOST_ZOOM, (x2 - x1) / _SHOWN_WH_PX[0], (y2 - y1) / _SHOWN_WH_PX[1])
        return window(frame, ((x1 + x2) / 2, (y1 + y2) / 2), (side_px, side_px), step)

    def _look(self, crops: Sequence[tuple[Window, BoxXyxy]]) -> list[Found | None]:
        seen = search(self._finder, [crop for crop, _ in crops])
        return [_at(box, cells) for (_, box), cells in zip(crops, seen, strict=True)]


def _at(box: BoxXyxy, seen: list[Found]) -> Found | None:
    """What lies in `box` or round it. A plainer neighbour must not take its place."""
    cells = [it for it in seen if max(share_within(box, it.box), share_within(it.box, box)) > _LEAST_OVERLAP]
    if not cells:
        return None
    best = max(cells, key=lambda each: each.score * math.sqrt(iou(each.box, box)))
    alike = [
        it for it in cells if it.score > _VOTING_SCORE * best.score and iou(it.box, best.box) > _SAME_IOU
    ]
    return alike[0]._replace(box=_agreed(alike))


def _agreed(alike: list[Found]) -> BoxXyxy:
    """The mean box of cells that see the same thing, moved outwards where they differ. One cell alone tends
    to leave out wheels and legs, which are where a thing stands."""
    boxes, scores = np.array([each.box for each in alike]), [each.score for each in alike]
    mean = np.average(boxes, axis=0, weights=scores)
    spread = np.sqrt(np.average((boxes - mean) ** 2, axis=0, weights=scores))
    x1, y1, x2, y2 = (mean + _WIDENING * spread * (-1, -1, 1, 1)).tolist()
    return x1, y1, x2, y2
