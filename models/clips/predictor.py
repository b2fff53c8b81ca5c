"""The clip detector: clips and rails, and how far each clip lies from its rail."""

from collections.abc import Sequence
from typing import Self

from ...schemas.pictures import BoxXyxy, Picture
from ...schemas.trackbed import Clip, ClipSearch, Rail
from ...track.engagement import picture_limit
from ..bundles import Bundle
from ..loading import EngineOf, Loadable
from ..parts.finder import SHIPPED, PartFinder, Parts

_LEAST_CUT_SCORE = 0.65
"""A doubtful box at the picture's edge is a sliver of a clip, too little to measure."""


class ClipPredictor(Loadable):
    FOLDER = SHIPPED

    def __init__(self, finder: PartFinder) -> None:
        self.finder, self.checksum = finder, finder.checksum

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        return cls(PartFinder.assemble(bundle, engine_of))

    def find(self, pictures: Sequence[Picture], limit: float | None = None) -> list[ClipSearch]:
        """`limit` is the largest offset of an engaged clip. Without one, a picture's clips are compared."""
        return [judged(parts, limit) for parts in self.finder.find(pictures)]


def judged(parts: Parts, limit: float | None = None) -> ClipSearch:
    seats = [
        (seat, _lane(seat.box, parts.rails))
        for seat in parts.seats
        if seat.label == "clip" and (seat.whole or seat.score >= _LEAST_CUT_SCORE)
    ]
    limits = {
        lane: limit
        or picture_limit([seat.offset for seat, its in seats if its == lane and seat.whole and seat.offset])
        for lane in {lane for _, lane in seats}
    }
    clips = tuple(
        Clip(
            box=seat.box,
            score=seat.score,
            offset=seat.offset,
            engaged=None if seat.offset is None else seat.offset <= limits[lane],
        )
        for seat, lane in seats
    )
    return ClipSearch(rails=parts.rails, clips=clips)


def _lane(box: BoxXyxy, rails: Sequence[Rail]) -> tuple[int, bool] | None:
    """The nearest rail, and the side of it."""
    asides: list[float] = []
    for rail in rails:
        across = int(rail.box[2] - rail.box[0] > rail.box[3] - rail.box[1])
        asides.append(sum(box[across::2]) - sum(rail.box[across::2]))
    nearest = min(asides, key=abs, default=None)
    return None if nearest is None else (asides.index(nearest), nearest > 0)
