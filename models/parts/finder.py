"""Finds the rails of a downward picture and the seats beside them, at any distance."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from ...schemas.bundles import BoxSpec
from ...schemas.pictures import BoxXyxy, Picture
from ...schemas.trackbed import Rail
from ..boxes import Found, greyed
from ..bundles import Bundle
from ..engines import Engine
from ..loading import EngineOf, Loadable
from ..tiles import counted_once, joined, tiles
from .rail_lines import offset_of
from .searching import searched

SHIPPED = Path(__file__).parent / "weights"
_EDGE = 0.06
"""A box that comes within this share of its own size of the picture's edge may be cut."""


class Seat(NamedTuple):
    box: BoxXyxy
    label: str
    """`clip` (whatever its state), `empty_seat` or `covered`."""
    score: float
    offset: float | None
    """From the nearest rail's centre line to the box's centre, in widths of its head. None with no rail."""
    whole: bool
    """False if the picture's edge cuts it."""


class Parts(NamedTuple):
    rails: tuple[Rail, ...]
    seats: tuple[Seat, ...]
    """Best first."""


class PartFinder(Loadable):
    FOLDER = SHIPPED
    LONG_SIDE_PX = None

    def __init__(self, spec: BoxSpec, engine: Engine, checksum: str = "") -> None:
        self.spec, self._engine, self.checksum = spec, engine, checksum

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        spec = bundle.spec("parts", BoxSpec, "clips and fasteners")
        return cls(spec, engine_of("parts"), bundle.checksum)

    def find(self, pictures: Sequence[Picture], threshold: float | None = None) -> list[Parts]:
        """`threshold` is the least score of a seat, by default the bundle's."""
        return [self._parts(picture, threshold or self.spec.threshold) for picture in pictures]

    def _parts(self, picture: Picture, threshold: float) -> Parts:
        grey = Picture(pixels=greyed(picture.pixels), source_size_wh=picture.source_size_wh)
        cut = tiles(grey, aspect=1.25, overlap=0.4)
        found, lines = zip(
            *(searched(self.spec, self._engine, tile.picture, threshold) for tile in cut), strict=True
        )
        sightings = [
            [(each.box, (each, offset_of(each.box, rails))) for each in seats]
            for seats, rails in zip(found, lines, strict=True)
        ]
        seats = [
            _seat(box, each, offset, picture.source_size_wh)
            for box, (each, offset) in counted_once(cut, sightings)
        ]
        rails = joined(cut, [[line.box for line in each] for each in lines])
        return Parts(
            tuple(Rail(box=_within(box, picture.source_size_wh)) for box in sorted(rails)),
            tuple(sorted(filter(None, seats), key=lambda seat: -seat.score)),
        )


def _seat(box: BoxXyxy, found: Found, offset: float | None, size_wh: tuple[int, int]) -> Seat | None:
    x1, y1, x2, y2 = box = _within(box, size_wh)
    if x1 >= x2 or y1 >= y2:
        return None
    whole = min(x1, size_wh[0] - x2) > _EDGE * (x2 - x1) and min(y1, size_wh[1] - y2) > _EDGE * (y2 - y1)
    return Seat(box, found.label, round(found.score, 4), offset, whole)


def _within(box: BoxXyxy, size_wh: tuple[int, int]) -> BoxXyxy:
    x1, y1, x2, y2 = (round(min(max(edge, 0), side), 1) for edge, side in zip(box, size_wh * 2, strict=True))
    return x1, y1, x2, y2
