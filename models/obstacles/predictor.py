"""The obstacle detector: a quick network searches the track, and a larger one checks what it finds."""

import math
from pathlib import Path
from typing import cast

import numpy as np

from ...schemas.bundles import BoxSpec
from ...schemas.devices import Device
from ...schemas.pictures import BoxXyxy, Picture, Pixels
from ...schemas.rails import Obstacle, ObstacleKind, RailLines
from ...track.corridor import Corridor
from ..boxes import BoxFinder, Found, distinct, overlaps
from ..bundles import Bundle, BundleError
from ..engines import EngineName, open_engine
from .windows import Window, along, everywhere, window

SHIPPED = Path(__file__).parent / "weights"
NETWORKS = "finder", "checker"
_MOST_CANDIDATES, _MOST_CANDIDATES_ANYWHERE = 10, 40
_AT_TRACK_SPACINGS = 1.5
_CHECKED_PX = 56
_MOST_ZOOM = 1.5


class ObstaclePredictor:
    def __init__(self, finder: BoxFinder, checker: BoxFinder, checksum: str) -> None:
        self.finder, self.checker, self.checksum = finder, checker, checksum

    @classmethod
    def load(
        cls,
        device: Device = "cpu",
        threads: int = 1,
        engine: EngineName | None = None,
        folder: Path = SHIPPED,
    ) -> "ObstaclePredictor":
        bundle = Bundle.open(folder)
        finders = [
            BoxFinder(spec, open_engine(bundle, name, device, threads, engine))
            for name in NETWORKS
            if bundle.manifest.detector == "obstacles"
            and isinstance(spec := bundle.manifest.networks.get(name), BoxSpec)
        ]
        if len(finders) != len(NETWORKS):
            raise BundleError(f"{folder} holds a model for {bundle.manifest.detector}, not for obstacles.")
        return cls(finders[0], finders[1], bundle.checksum)

    def find(self, picture: Picture, rails: RailLines) -> list[Obstacle]:
        """Things on and near the track, best first; with no rails, things anywhere.

        `picture` is at full resolution.
        """
        track = Corridor.between(rails)
        checked = self.checked(picture.pixels, self.candidates(picture.pixels, track))
        found = _distinct([each for each in checked if each.score >= self.checker.spec.threshold])
        return [
            Obstacle(box=_within(box, picture), kind=cast(ObstacleKind, label), score=round(score, 4))
            for box, label, score in found
        ]

    def candidates(self, frame: Pixels, track: Corridor | None) -> list[Found]:
        """Those at the track come first, so that a crowd on a platform cannot use up the checks."""
        windows = list(along(track, frame)) if track else everywhere(frame, self.finder.spec.long_side_px)
        found = _distinct([each for boxes in _search(self.finder, windows) for each in boxes])
        if track is None:
            return found[:_MOST_CANDIDATES_ANYWHERE]
        return sorted(found, key=lambda each: not _at_track(each.box, track))[:_MOST_CANDIDATES]

    def checked(self, frame: Pixels, candidates: list[Found]) -> list[Found]:
        """The checker sees each candidate in the middle of a crop, at the size that suits it."""
        side_px = self.checker.spec.long_side_px
        crops = [
            window(
                frame,
                ((x1 + x2) / 2, (y1 + y2) / 2),
                (side_px, side_px),
                max(1 / _MOST_ZOOM, max(y2 - y1, (x2 - x1) / 1.7) / _CHECKED_PX),
            )
            for (x1, y1, x2, y2), _, _ in candidates
        ]
        return [
            agreed._replace(score=math.sqrt(agreed.score * candidate.score))
            for candidate, seen in zip(candidates, _search(self.checker, crops), strict=True)
            if (agreed := next((each for each in seen if overlaps(candidate.box, [each.box])[0] > 0.3), None))
        ]


def _search(finder: BoxFinder, windows: list[Window]) -> list[list[Found]]:
    return [
        [each._replace(box=seen.in_frame(each.box)) for each in found]
        for seen, found in zip(windows, finder.find([seen.picture for seen in windows]), strict=True)
    ]


def _distinct(found: list[Found]) -> list[Found]:
    return [found[index] for index in distinct([each.box for each in found], [each.score for each in found])]


def _at_track(box: BoxXyxy, track: Corridor) -> bool:
    left, _, right, row = box
    centre, reach = float(track.centre_px(row)), _AT_TRACK_SPACINGS * float(track.spacing_px(row))
    return row > track.horizon_row and left < centre + reach and right > centre - reach


def _within(box: BoxXyxy, picture: Picture) -> BoxXyxy:
    x1, y1, x2, y2 = np.clip(box, 0, picture.source_size_wh * 2).round(1).tolist()
    return x1, y1, x2, y2
