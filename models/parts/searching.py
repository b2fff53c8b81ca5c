"""Which looks a picture gets: one large look for small seats, or several small, mirrored ones."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from ...schemas.trackbed import MID_TRACK_HEADS
from ..boxes import Found
from .looks import Look, Seen
from .rail_lines import RailLine, offset_of
from .votes import elected

T = TypeVar("T")
Asking = Generator[Look, Seen, T]
"""Yields each look that it needs, and is sent what that shows."""
Searched = tuple[list[Found], list[RailLine]]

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


def gives_rails(look: Look) -> bool:
    return look in (_CLOSE[0], _MIDWAY[0], _FAR[0])


def searched(size_wh: tuple[int, int], classes: Sequence[str], threshold: float) -> Asking[Searched]:
    """A glance chooses the plan. It is too coarse to be trusted, so the plan's rails can overrule it."""
    side_px = math.sqrt(math.prod(size_wh))
    plan = yield from _first_plan(size_wh, side_px)
    first = yield plan[0]
    widths = [rail.width_px / side_px for rail in first.rails if rail.whole]
    if widths and max(widths) < _FAR_HEAD:
        plan = _FAR
    elif not widths and first.votes.scores.max(initial=0) < _SURE:
        plan = _CLOSE
    seen: list[Seen] = []
    for look in plan:
        seen.append((yield look))
    seats, rails = elected([each.votes for each in seen], classes, threshold), seen[0].rails
    if plan is not _CLOSE and all(rail.whole for rail in rails):
        seats = [seat for seat in seats if may_be_a_seat(seat, rails)]
    return seats, rails


def _first_plan(size_wh: tuple[int, int], side_px: float) -> Asking[tuple[Look, ...]]:
    """The whole bed's seats are too small for a glance. An oblong frame or a weak glance suggests it."""
    if max(size_wh) >= _OBLONG * min(size_wh) or (yield _GLANCE).votes.scores.max(initial=0) < _PLAIN_GLANCE:
        heads = [rail.width_px / side_px for rail in (yield _FAR[0]).rails]
        if len(heads) > 1 and max(heads) < _FAR_HEAD:
            return _FAR
    edges, scores, _ = (yield _GLANCE).votes
    best = edges[scores.argmax()] if len(scores) else (0, 0, 0, 0)
    share = math.sqrt((best[2] - best[0]) * (best[3] - best[1])) / side_px
    return _CLOSE if share >= _CLOSE_SEAT else _MIDWAY if share >= _MIDWAY_SEAT else _FAR


def together(searches: Sequence[Asking[T]], look: Callable[[int, Look], Seen]) -> list[T]:
    """Answers the searches that want the same look one after another, which is a quarter faster: each size
    of the network has its own weights, and those then stay in the processor's cache."""
    wanted, results = dict(enumerate(map(next, searches))), dict[int, T]()
    while wanted:
        how = Counter(wanted.values()).most_common(1)[0][0]
        for index in [index for index, own in wanted.items() if own == how]:
            try:
                wanted[index] = searches[index].send(look(index, how))
            except StopIteration as end:
                results[index] = end.value
                del wanted[index]
    return [results[index] for index in range(len(searches))]


def may_be_a_seat(found: Found, rails: Sequence[RailLine]) -> bool:
    offset = offset_of(found.box, rails) or 0
    return offset <= _FURTHEST_OFFSET or (
        found.score >= _SURE and (len(rails) < 2 or offset < MID_TRACK_HEADS)
    )
