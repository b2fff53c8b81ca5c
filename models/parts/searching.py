"""Which looks a picture gets: one large look for small seats, or several small, mirrored ones."""

import functools
import math
from collections.abc import Callable, Sequence

from ...schemas.bundles import BoxSpec
from ...schemas.pictures import Picture
from ..boxes import Found
from ..engines import Engine
from .looks import Look, Seen, seen
from .rail_lines import RailLine, offset_of
from .votes import elected

_GLANCE = Look(128)
# The first look of each plan gives the rails.
_CLOSE = Look(192, mirror_x=True), _GLANCE, Look(128, True, True), Look(160, mirror_y=True)
_MIDWAY = Look(256, mirror_x=True), Look(256, mirror_y=True)
_FAR = (Look(400),)
_CLOSE_SEAT, _MIDWAY_SEAT, _FAR_HEAD = 0.27, 0.17, 0.09
"""Sizes, as shares of the picture's."""
_OBLONG, _PLAIN_GLANCE = 1.9, 0.6
_FURTHEST_OFFSET, _SURE = 2.6, 0.8
"""Litter and signs can look like seats. Away from the rails, only a sure one is believed."""
_MID_TRACK = 7
"""In head widths. What lies this far from both rails is a balise or a box, however like a seat it looks."""


def searched(
    spec: BoxSpec, engine: Engine, picture: Picture, threshold: float
) -> tuple[list[Found], list[RailLine]]:
    """A glance chooses the plan. It is too coarse to be trusted, so the plan's rails can overrule it."""
    side_px = math.sqrt(math.prod(picture.source_size_wh))

    @functools.cache
    def look(how: Look) -> Seen:
        return seen(spec, engine, picture, how, with_rails=how in (_CLOSE[0], _MIDWAY[0], _FAR[0]))

    plan = _first_plan(look, picture.source_size_wh)
    first = look(plan[0])
    widths = [rail.width_px / side_px for rail in first.rails if rail.whole]
    if widths and max(widths) < _FAR_HEAD:
        plan = _FAR
    elif not widths and first.votes.scores.max(initial=0) < _SURE:
        plan = _CLOSE
    seats, rails = elected([look(how).votes for how in plan], spec.classes, threshold), look(plan[0]).rails
    if plan is not _CLOSE and all(rail.whole for rail in rails):
        seats = [seat for seat in seats if may_be_a_seat(seat, rails)]
    return seats, rails


def _first_plan(look: Callable[[Look], Seen], size_wh: tuple[int, int]) -> tuple[Look, ...]:
    """The whole bed's seats are too small for a glance. An oblong frame or a weak glance suggests it."""
    side_px = math.sqrt(math.prod(size_wh))
    if max(size_wh) >= _OBLONG * min(size_wh) or look(_GLANCE).votes.scores.max(initial=0) < _PLAIN_GLANCE:
        heads = [rail.width_px / side_px for rail in look(_FAR[0]).rails]
        if len(heads) > 1 and max(heads) < _FAR_HEAD:
            return _FAR
    edges, scores, _ = look(_GLANCE).votes
    best = edges[scores.argmax()] if len(scores) else (0, 0, 0, 0)
    share = math.sqrt((best[2] - best[0]) * (best[3] - best[1])) / side_px
    return _CLOSE if share >= _CLOSE_SEAT else _MIDWAY if share >= _MIDWAY_SEAT else _FAR


def may_be_a_seat(found: Found, rails: Sequence[RailLine]) -> bool:
    offset = offset_of(found.box, rails) or 0
    return offset <= _FURTHEST_OFFSET or (found.score >= _SURE and (len(rails) < 2 or offset < _MID_TRACK))
