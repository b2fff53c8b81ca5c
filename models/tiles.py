"""Line-scan strips: cut into overlapping tiles, and what the tiles show put together again."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from ..schemas.pictures import BoxXyxy, Picture
from ..track.boxes import share_within

Thing = TypeVar("Thing")
_LONGEST_FRAME = 2.5
"""A picture longer than this many times its breadth is a strip."""
_LEAST_BREADTH_PX = 128
"""A narrower strip is cut as if it were this broad, so that a sliver does not make thousands of tiles."""
_SAME = 0.5
"""Boxes from two tiles are one thing when this share of either lies in the other."""


@dataclass(frozen=True, kw_only=True)
class Tile:
    picture: Picture
    """A view of the strip's pixels, not a copy."""
    box: BoxXyxy
    """Where it lies in the strip, in source pixels."""

    def placed(self, box: BoxXyxy) -> BoxXyxy:
        """From the tile's source pixels to the strip's."""
        left, top = self.box[:2]
        return box[0] + left, box[1] + top, box[2] + left, box[3] + top


def tiles(picture: Picture, aspect: float = 2, overlap: float = 0.5) -> list[Tile]:
    """Tiles of one size, as broad as the strip. An ordinary frame is its own only tile.

    A tile's length, `aspect`, and the least `overlap` are in breadths. A thing no longer than the overlap
    is whole in some tile.
    """
    height, width = picture.pixels.shape[:2]
    length = max(height, width)
    breadth = max(min(height, width), _LEAST_BREADTH_PX * length / max(picture.source_size_wh))
    if length <= max(_LONGEST_FRAME, aspect) * breadth:
        return [Tile(picture=picture, box=(0, 0, *picture.source_size_wh))]
    span = round(aspect * breadth)
    count = math.ceil((length - span) / (span - overlap * breadth)) + 1
    scale_x, scale_y = picture.source_size_wh[0] / width, picture.source_size_wh[1] / height
    cut: list[Tile] = []
    for start in np.linspace(0, length - span, count).round().astype(int).tolist():
        x1, y1, x2, y2 = (
            (0, start, width, start + span) if height > width else (start, 0, start + span, height)
        )
        size_wh = round((x2 - x1) * scale_x), round((y2 - y1) * scale_y)
        cut.append(
            Tile(
                picture=Picture(pixels=picture.pixels[y1:y2, x1:x2], source_size_wh=size_wh),
                box=(x1 * scale_x, y1 * scale_y, x2 * scale_x, y2 * scale_y),
            )
        )
    return cut


def counted_once(
    cut: Sequence[Tile], found: Sequence[Sequence[tuple[BoxXyxy, Thing]]]
) -> list[tuple[BoxXyxy, Thing]]:
    """Takes each tile's boxes, with whatever belongs to each, and gives them in the strip's source pixels.

    Of two sightings of one thing, the one further from its tile's end is kept. So is one that only one tile
    made, unless it lies at that tile's very end, where the neighbour had the better view and saw nothing.
    """
    along = int(cut[-1].box[1] > 0)
    kept: list[list[tuple[float, BoxXyxy, Thing]]] = []
    for index, (tile, things) in enumerate(zip(cut, found, strict=True)):
        start = tile.box[along] if index else -math.inf
        end = tile.box[along + 2] if index + 1 < len(cut) else math.inf
        margin = (cut[0].box[along + 2] - cut[1].box[along]) / 4 if len(cut) > 1 else 0
        mine: list[tuple[float, BoxXyxy, Thing]] = []
        for own_box, thing in things:
            box = tile.placed(own_box)
            middle = (box[along] + box[along + 2]) / 2
            room = min(middle - start, end - middle)
            rivals = [(earlier, seen) for earlier in kept[-3:] for seen in earlier if _same(box, seen[1])]
            if room >= margin and all(room > seen[0] for _, seen in rivals):
                for earlier, seen in rivals:
                    earlier.remove(seen)
                mine.append((room, box, thing))
        kept.append(mine)
    return [(box, thing) for things in kept for _, box, thing in things]


def joined(cut: Sequence[Tile], found: Sequence[Sequence[BoxXyxy]]) -> list[BoxXyxy]:
    """Takes each tile's boxes of things that run on through the tiles, as rails do. Gives one for each."""
    along = int(cut[-1].box[1] > 0)
    chains: list[list[BoxXyxy]] = []
    for tile, boxes in zip(cut, found, strict=True):
        earlier = list(chains)
        for box in map(tile.placed, boxes):
            chain = next((chain for chain in earlier if _continues(chain[-1], box, along)), None)
            if chain is None:
                chains.append([box])
            else:
                chain.append(box)
    return [(*np.min(chain, 0)[:2].tolist(), *np.max(chain, 0)[2:].tolist()) for chain in chains]


def _same(one: BoxXyxy, other: BoxXyxy) -> bool:
    return max(share_within(one, other), share_within(other, one)) >= _SAME


def _continues(last: BoxXyxy, box: BoxXyxy, along: int) -> bool:
    """A thing that runs along the strip goes on even past a tile in which it was not seen."""
    across = 1 - along
    if box[along + 2] - box[along] < box[across + 2] - box[across]:
        return _same(last, box)
    return _same((last[across], 0, last[across + 2], 1), (box[across], 0, box[across + 2], 1))
