"""How `lineside detect` tells and draws each detector's result."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..infra.drawing import Colour
from ..schemas.clearance import ClearanceRules
from ..schemas.detectors import Sight
from ..schemas.pictures import BoxXyxy, Pixels
from ..schemas.record import Record
from ..schemas.searches import LandmarkSearch, PostSearch, TrackSearch
from ..schemas.trackbed import ClipSearch, FastenerSearch
from .drawing import describe_obstacle, describe_post, draw_labelled, draw_posts, draw_track

_GREEN, _AMBER, _RED, _BLUE = (90, 230, 60), (40, 170, 255), (80, 80, 255), (255, 190, 70)
_LISTS = {
    "posts": ("posts",),
    "rails": ("left", "right", "obstacles"),
    "clips": ("rails", "clips"),
    "fasteners": ("rails", "fasteners"),
    "landmarks": ("landmarks",),
}


class Shown(NamedTuple):
    words: str
    draw: Callable[[Pixels], Pixels]


def lists_of(detector: str) -> Sequence[str]:
    """The fields that are empty for a picture that cannot be read."""
    return _LISTS.get(detector, ("things",))


def shown(result: Record, rules: ClearanceRules) -> Shown:
    match result:
        case PostSearch():
            words = ", ".join(map(describe_post, result.posts)) or "no signs"
            return Shown(_unless(result.unseen, words), partial(draw_posts, posts=result.posts))
        case TrackSearch():
            return _track(result, rules)
        case ClipSearch():
            return _clips(result)
        case FastenerSearch():
            return _fasteners(result)
        case LandmarkSearch() | Sight():
            things = result.things if isinstance(result, Sight) else result.landmarks
            boxes = [(it.box, f"{it.label} ({it.score:.0%})", _BLUE) for it in things]
            words = ", ".join(words for _, words, _ in boxes)
            if isinstance(result, Sight):
                return _boxed(_unless(result.unseen, words or "nothing"), boxes)
            return _boxed(words or "no landmarks", boxes)
        case _:
            raise TypeError(result)


def _unless(unseen: str | None, words: str) -> str:
    return f"unseen ({unseen})" if unseen else words


def _boxed(words: str, boxes: Sequence[tuple[BoxXyxy, str, Colour]]) -> Shown:
    return Shown(words, partial(draw_labelled, boxes=boxes))


def _track(search: TrackSearch, rules: ClearanceRules) -> Shown:
    near = [
        f"{describe_obstacle(it, it)} in the {it.zone} zone"
        for it in search.obstacles
        if it.zone != "outside"
    ]
    draw = partial(draw_track, rails=search, placed=[(it, it) for it in search.obstacles], rules=rules)
    return Shown(", ".join(near) or _unless(search.unseen, "track clear"), draw)


def _clips(search: ClipSearch) -> Shown:
    loose = [clip for clip in search.clips if clip.engaged is False]
    boxes = [(rail.box, "", _BLUE) for rail in search.rails] + [
        (clip.box, f"not engaged ({clip.offset})", _RED) if clip in loose else (clip.box, "", _GREEN)
        for clip in search.clips
    ]
    verdict = f"{len(loose)} not engaged" if search.rails else "no rail to judge them by"
    return _boxed(f"clips: {len(search.clips)}, {verdict}" if search.clips else "no clips", boxes)


def _fasteners(search: FastenerSearch) -> Shown:
    verdicts = [f"{each.state} (for review)" if each.review else each.state for each in search.fasteners]
    boxes = [
        (each.box, "", _GREEN)
        if verdict == "normal"
        else (each.box, verdict, _AMBER if each.review else _RED)
        for each, verdict in zip(search.fasteners, verdicts, strict=True)
    ]
    words = ", ".join(f"{count} {verdict}" for verdict, count in Counter(verdicts).most_common())
    return _boxed(words or "no fasteners", boxes)
