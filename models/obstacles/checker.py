"""A second opinion on each candidate, from a larger network that sees it centred and at a set size."""

import math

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


class Checker:
    def __init__(self, spec: BoxSpec, engine: Engine) -> None:
        self.spec = spec
        self._finder = BoxFinder(spec.model_copy(update={"threshold": _LEAST_SCORE}), engine)

    def check(self, frame: Pixels, candidates: list[Found]) -> list[Found]:
        """Looks twice: at the candidate's box, then in a mirror at the box that the first look gave."""
        checked: list[Found] = []
        for candidate in candidates:
            first = self._look(self._crop(frame, candidate.box), candidate.box)
            if first is None or candidate.score * (first.score + 1) / 2 < self.spec.threshold**2:
                continue  # Not even a certain second look would do.
            if second := self._look(self._crop(frame, first.box).mirror(), first.box):
                scores = first.score, second.score
                x1, y1, x2, y2 = np.average([first.box, second.box], axis=0, weights=scores).tolist()
                label = (first if first.score > second.score else second).label
                box = _widened((x1, y1, x2, y2), candidate.box)
                checked.append(Found(box, label, math.sqrt(candidate.score * sum(scores) / 2)))
        return checked

    def _crop(self, frame: Pixels, box: BoxXyxy) -> Window:
        (x1, y1, x2, y2), side_px = box, self.spec.long_side_px
        step = max(1 / _MOST_ZOOM, (x2 - x1) / _SHOWN_WH_PX[0], (y2 - y1) / _SHOWN_WH_PX[1])
        return window(frame, ((x1 + x2) / 2, (y1 + y2) / 2), (side_px, side_px), step)

    def _look(self, crop: Window, box: BoxXyxy) -> Found | None:
        """The best find that lies in `box` or round it."""
        for each in search(self._finder, [crop])[0]:
            if max(share_within(box, each.box), share_within(each.box, box)) > _LEAST_OVERLAP:
                return each
        return None


def _widened(box: BoxXyxy, other: BoxXyxy) -> BoxXyxy:
    """Either network alone tends to leave out wheels and legs, which are where a thing stands."""
    if iou(box, other) < _LEAST_OVERLAP:
        return box
    return min(box[0], other[0]), min(box[1], other[1]), max(box[2], other[2]), max(box[3], other[3])
