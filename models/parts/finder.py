"""Finds the rails of a downward picture and the seats beside them, at any distance."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from ...schemas.bundles import BoxSpec
from ...schemas.pictures import BoxXyxy, Picture
from ...schemas.trackbed import Rail
from ..boxes import Found
from ..bundles import Bundle
from ..engines import Engine
from ..loading import EngineOf, Loadable
from ..pixels import greyed
from ..tiles import Tile, counted_once, joined, tiles
from .looks import Look, Seen, seen
from .rail_lines import offset_of
from .searching import Searched, gives_rails, searched, together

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

    def __init__(self, spec: BoxSpec, engine: Engine, checksum: str = "") -> None:
        self.spec, self._engine, self.checksum = spec, engine, checksum

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        spec = bundle.spec("parts", BoxSpec, "clips and fasteners")
        return cls(spec, engine_of("parts"), bundle.checksum)

    def find(self, pictures: Sequence[Picture], threshold: float | None = None) -> list[Parts]:
        """`threshold` is the least score of a seat, by default the bundle's."""
        cuts = [_tiles(picture) for picture in pictures]
        each = [(picture, tile) for picture, cut in zip(pictures, cuts, strict=True) for tile in cut]
        # The clip and the fastener detector each have a finder, with the same weights.
        known = [it.once((self.checksum or self, tile.box), dict[Look, Seen]) for it, tile in each]

        def look(index: int, how: Look) -> Seen:
            if how not in known[index]:
                known[index][how] = seen(
                    self.spec, self._engine, each[index][1].picture, how, gives_rails(how)
                )
            return known[index][how]

        least = threshold or self.spec.threshold
        searches = [searched(tile.picture.source_size_wh, self.spec.classes, least) for _, tile in each]
        results = iter(together(searches, look))
        return [
            _parts(it, cut, list(islice(results, len(cut)))) for it, cut in zip(pictures, cuts, strict=True)
        ]


def _tiles(picture: Picture) -> list[Tile]:
    grey = Picture(pixels=greyed(picture.pixels), source_size_wh=picture.source_size_wh)
    return tiles(grey, aspect=1.25, overlap=0.4)


def _parts(picture: Picture, cut: list[Tile], results: list[Searched]) -> Parts:
    found, lines = zip(*results, strict=True)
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
