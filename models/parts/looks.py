"""One run of the network on a picture, at some size and perhaps mirrored."""

import math
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from ...schemas.bundles import BoxSpec
from ...schemas.pictures import Picture
from ..boxes import Proposals, proposals
from ..engines import Engine
from ..pixels import shrunk
from .rail_lines import RailLine, rail_lines

LOOKS_FOR_PX = 416
"""The looks' sizes are for a spec with this `long_side_px`, and scale with it."""
_GRAIN_PX = 32
_LEAST_VOTE = 0.12


class Look(NamedTuple):
    side_px: int
    """The picture is resized to the area of this square, whatever its shape."""
    mirror_x: bool = False
    mirror_y: bool = False


class Seen(NamedTuple):
    """In source pixels, and the right way round."""

    votes: Proposals
    rails: list[RailLine]


def seen(spec: BoxSpec, engine: Engine, picture: Picture, look: Look, with_rails: bool = True) -> Seen:
    """`picture` is grey."""
    source_wh = picture.source_size_wh
    zoom = look.side_px * spec.long_side_px / LOOKS_FOR_PX / math.sqrt(math.prod(source_wh))
    size_wh = [max(1, round(side * zoom / _GRAIN_PX)) * _GRAIN_PX for side in source_wh]
    pixels = picture.pixels
    while max(pixels.shape) > 2 * max(size_wh):
        pixels = shrunk(pixels, (max(pixels.shape) + 1) // 2)
    pixels = np.asarray(cv2.resize(pixels, size_wh), np.uint8)
    pixels = pixels[None, :: -1 if look.mirror_y else 1, :: -1 if look.mirror_x else 1, None]
    boxes, rails = engine.run(np.ascontiguousarray(pixels))
    scale_xy = np.divide(source_wh, size_wh)
    [votes] = proposals(spec, [boxes], _LEAST_VOTE)
    votes = votes._replace(edges=votes.edges * np.tile(scale_xy, 2))
    lines = rail_lines(rails[0], scale_xy, source_wh) if with_rails else []
    for axis, mirrored in enumerate(look[1:]):
        if mirrored:
            votes.edges[:, axis::2] = source_wh[axis] - votes.edges[:, axis::2][:, ::-1]
            lines = [_mirrored(line, axis) for line in lines]
    return Seen(votes, lines)


def _mirrored(line: RailLine, axis: int) -> RailLine:
    across = line.upright == (axis == 0)
    return replace(
        line, middle_px=line.size_wh[axis] - line.middle_px if across else line.middle_px, slope=-line.slope
    )
