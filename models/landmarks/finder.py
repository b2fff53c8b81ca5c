"""Boxes round the landmarks of a frame or a strip."""

from ...schemas.bundles import BoxSpec
from ...schemas.pictures import Picture
from ...track.boxes import iou
from ..boxes import Found, decoded
from ..engines import Engine
from ..tiles import counted_once, tiles
from .inputs import levelled, squeezed

_ONE_THING = 0.5
"""The IoU at which boxes of two classes are two names for one thing. A cable may lie along a sleeper."""


class LandmarkFinder:
    def __init__(self, spec: BoxSpec, engine: Engine) -> None:
        self.spec, self._engine = spec, engine

    def find(self, picture: Picture) -> list[Found]:
        """In a grey picture. The boxes are in source pixels, lie within the picture and come best first."""
        cut = tiles(picture, aspect=1)
        seen = counted_once(cut, [[(each.box, each) for each in self._look(tile.picture)] for tile in cut])
        return sorted((each._replace(box=box) for box, each in seen), key=lambda each: -each.score)

    def _look(self, picture: Picture) -> list[Found]:
        side_px, (width, height) = self.spec.long_side_px, picture.source_size_wh
        grids = self._engine.run(levelled(squeezed(picture.pixels, (side_px, side_px)))[None])
        found: list[Found] = []
        for each in decoded(self.spec, [grid[0] for grid in grids], (width / side_px, height / side_px)):
            x1, y1, x2, y2 = (
                round(min(max(edge, 0), most), 1)
                for edge, most in zip(each.box, 2 * (width, height), strict=True)
            )
            if (
                x1 < x2
                and y1 < y2
                and all(iou((x1, y1, x2, y2), better.box) < _ONE_THING for better in found)
            ):
                found.append(each._replace(box=(x1, y1, x2, y2)))
        return found
