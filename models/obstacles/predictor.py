"""The obstacle detector: a quick network searches the track, and a larger one checks what it finds."""

import math
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Self, cast

import numpy as np

from ...schemas.bundles import BoxSpec
from ...schemas.pictures import BoxXyxy, Picture, Pixels
from ...schemas.rails import Obstacle, ObstacleKind, RailLines
from ...track.boxes import share_within
from ...track.corridor import Corridor
from ..boxes import BoxFinder, Found, distinct
from ..bundles import Bundle
from ..loading import EngineOf, Loadable
from .checker import Checker
from .windows import along, everywhere, search

SHIPPED = Path(__file__).parent / "weights"
_MOST_CANDIDATES, _MOST_CANDIDATES_ANYWHERE = 10, 40
_AT_TRACK_SPACINGS = 1.5
_INSIDE = 0.75
_SMALL_PX, _SMALL_SPACINGS = 26, 0.3


class ObstaclePredictor(Loadable):
    FOLDER = SHIPPED

    def __init__(self, finder: BoxFinder, checker: Checker, checksum: str) -> None:
        self.finder, self.checker, self.checksum = finder, checker, checksum

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        finder, checker = (bundle.spec(name, BoxSpec, "obstacles") for name in ("finder", "checker"))
        return cls(
            BoxFinder(finder, engine_of("finder")),
            Checker(checker, engine_of("checker")),
            bundle.checksum,
        )

    def find(self, picture: Picture, rails: RailLines) -> list[Obstacle]:
        """Things on and near the track, best first; with no rails, things anywhere.

        `picture` is at full resolution.
        """
        return self.find_all([picture], [Corridor.between(rails)])[0]

    def find_all(
        self, pictures: Sequence[Picture], tracks: Sequence[Corridor | None]
    ) -> list[list[Obstacle]]:
        checked = self._checked([it.pixels for it in pictures], self._candidates(pictures, tracks))
        return list(map(self._obstacles, pictures, tracks, checked))

    def _obstacles(self, picture: Picture, track: Corridor | None, checked: list[Found]) -> list[Obstacle]:
        found = _wholes(
            _distinct([each for each in checked if each.score >= self._least_score(each.box, track)])
        )
        return [
            Obstacle(box=_within(box, picture), kind=cast(ObstacleKind, label), score=round(score, 4))
            for box, label, score in found
        ]

    def _least_score(self, box: BoxXyxy, track: Corridor | None) -> float:
        """Most false finds are specks, far off or in the ballast, so a small thing must be plainer."""
        least_px = max(_SMALL_PX, _SMALL_SPACINGS * float(track.spacing_px(box[3])) if track else 0)
        threshold = self.checker.spec.threshold
        return threshold if max(box[2] - box[0], box[3] - box[1]) >= least_px else math.sqrt(threshold)

    def candidates(self, frame: Pixels, track: Corridor | None) -> list[Found]:
        return self._candidates([Picture.full(frame)], [track])[0]

    def checked(self, frame: Pixels, candidates: list[Found]) -> list[Found]:
        """The candidates that the checker sees too, with its boxes and the geometric mean of both scores."""
        return self._checked([frame], [candidates])[0]

    def _candidates(
        self, pictures: Sequence[Picture], tracks: Sequence[Corridor | None]
    ) -> list[list[Found]]:
        windows = [
            list(along(track, picture)) if track else everywhere(picture, self.finder.spec.long_side_px)
            for picture, track in zip(pictures, tracks, strict=True)
        ]
        seen = iter(search(self.finder, list(chain(*windows))))
        return [
            _foremost(_distinct(list(chain(*islice(seen, len(own))))), track)
            for own, track in zip(windows, tracks, strict=True)
        ]

    def _checked(self, frames: Sequence[Pixels], candidates: Sequence[list[Found]]) -> list[list[Found]]:
        pairs = [(frame, each) for frame, own in zip(frames, candidates, strict=True) for each in own]
        checked = iter(self.checker.check(pairs))
        return [list(filter(None, islice(checked, len(own)))) for own in candidates]


def _foremost(found: list[Found], track: Corridor | None) -> list[Found]:
    """Those at the track come first, so that a crowd on a platform cannot use up the checks."""
    if track is None:
        return found[:_MOST_CANDIDATES_ANYWHERE]
    return sorted(found, key=lambda each: not _at_track(each.box, track))[:_MOST_CANDIDATES]


def _distinct(found: list[Found]) -> list[Found]:
    return [found[index] for index in distinct([each.box for each in found], [each.score for each in found])]


def _wholes(found: list[Found]) -> list[Found]:
    """Close up, a head or a wheel is found as well, and would seem to stand on the track behind its owner.

    What reaches lower than the thing round it stands in front of that, and is kept. `found` is best first.
    """
    kept: list[Found] = []
    for each in found:
        owners = [other.box for other in kept if other.box[3] >= each.box[3]]
        if not any(share_within(each.box, box) > _INSIDE for box in owners):
            kept.append(each)
    return kept


def _at_track(box: BoxXyxy, track: Corridor) -> bool:
    left, _, right, row = box
    centre, reach = float(track.centre_px(row)), _AT_TRACK_SPACINGS * float(track.spacing_px(row))
    return row > track.horizon_row and left < centre + reach and right > centre - reach


def _within(box: BoxXyxy, picture: Picture) -> BoxXyxy:
    x1, y1, x2, y2 = np.clip(box, 0, picture.source_size_wh * 2).round(1).tolist()
    return x1, y1, x2, y2
