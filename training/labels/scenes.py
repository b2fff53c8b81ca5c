"""Which pictures show the same place or thing."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from .folders import Place, plain, telling
from .likeness import Floats, Whole, details, joined, layouts, with_near_duplicates
from .sets import Labelled

_TIME = re.compile(r"(?<!\d)((?:19|20)\d\d)\D?(\d\d)\D?(\d\d)\D{0,4}(\d\d)\D?(\d\d)\D?(\d\d)")
_UNIX_TIME = re.compile(r"(?<!\d)(1[4-9]\d{8})(?:\d{3}){0,3}(?!\d)")
_NUMBERED = re.compile(r"(.*\D|)(\d{1,18})(\D*)")
_ROBOFLOW = re.compile(r"(.+)_[a-z]{3,4}\.rf\.\w+")
_SAME_S = 10
_NEXT, _NEAR = 3, 100
"""Steps between frame numbers: one that joins by itself, and one that joins pictures laid out alike."""
_SAME_VIEW = 0.7
_RELATED = 0.3, 0.8, 0.8
"""The least correlation between one camera's next frames: as a whole, by columns, or by rows."""
_Pair = tuple[int, int]


@dataclass(frozen=True, kw_only=True, slots=True)
class Clues:
    root: Path
    """The folder that was given."""
    groups: tuple[str, ...] = ()
    taken: datetime | None = None
    thumbnail: Floats


def with_scenes(pictures: Sequence[Labelled], clues: Sequence[Clues]) -> list[Labelled]:
    """A picture whose file gives its group is joined to others only as a near-duplicate."""
    thumbnails = np.array([each.thumbnail for each in clues], np.float32)
    stems = [_ROBOFLOW.sub(r"\1", plain(picture.path.stem)) for picture in pictures]
    places = [_place(picture.path.parent) for picture in pictures]
    loose = [index for index, each in enumerate(clues) if not each.groups]

    given = _sharing((group, index) for index, each in enumerate(clues) for group in each.groups)
    alike = _joined(np.arange(len(pictures)), [*given, *_copies(loose, stems, places)])
    alike = with_near_duplicates(alike, details(thumbnails))

    times = {index: time_s for index in loose if (time_s := _time_s(stems[index], clues[index].taken))}
    untimed = [index for index in loose if index not in times]
    pairs = [*_by_time(times), *_by_number(untimed, stems, places, thumbnails)]
    scenes = _joined(alike, [*pairs, *_by_folder(loose, pictures, places, clues)])

    names = _names(alike, pictures), _names(scenes, pictures)
    return [replace(it, alike=one, scene=other) for it, one, other in zip(pictures, *names, strict=True)]


@lru_cache(4096)
def _place(folder: Path) -> Place:
    """`train` and `valid` are no places: a tool that deals frames out at random fills both from one ride."""
    return tuple(map(plain, telling(folder.parts)))


def _joined(groups: Whole, pairs: list[_Pair]) -> Whole:
    return joined(groups, np.array(pairs, np.intp))


def _names(groups: Whole, pictures: Sequence[Labelled]) -> list[str]:
    """Each group is called after its first picture."""
    first: dict[int, str] = {}
    return [first.setdefault(it, str(each.path)) for it, each in zip(groups.tolist(), pictures, strict=True)]


def _sharing(keyed: Iterable[tuple[Hashable, int]]) -> Iterator[_Pair]:
    first: dict[Hashable, int] = {}
    return ((first.setdefault(key, index), index) for key, index in keyed)


def _copies(indices: list[int], stems: list[str], places: list[Place]) -> Iterator[_Pair]:
    """A copy or a crop keeps the name, and adds to it: `a7 (2)`, `a7-copy`, `a7c`."""
    named = {(places[index], stems[index]): index for index in indices}
    for index in indices:
        stem = stems[index]
        for end in range(1, len(stem) + 1):
            if (first := named.get((places[index], stem[:end]))) is not None:
                is_another = re.match(r"[ _.-]?\d", stem[end:]) or not re.search(r"\d", stem[:end])
                if end == len(stem) or not is_another:
                    yield first, index


def _time_s(stem: str, taken: datetime | None) -> float | None:
    if match := _TIME.search(stem):
        with suppress(ValueError):
            year, month, day, hour, minute, second = map(int, match.groups())
            return datetime(year, month, day, hour, minute, second, tzinfo=UTC).timestamp()
    return taken.timestamp() if taken else int(match[1]) if (match := _UNIX_TIME.search(stem)) else None


def _by_time(times: dict[int, float]) -> Iterator[_Pair]:
    for one, other in pairwise(sorted(times, key=times.__getitem__)):
        if times[other] - times[one] <= _SAME_S or times[one] // 60 == times[other] // 60:
            yield one, other


def _by_number(
    indices: list[int], stems: list[str], places: list[Place], thumbnails: Floats
) -> Iterator[_Pair]:
    """Photos that were merely renamed 1, 2, 3 are told from frames by their neighbours' being unlike.

    Under a train the sleepers move on, and only the rails stay in their columns or rows.
    """
    series: defaultdict[Hashable, list[tuple[int, int]]] = defaultdict(list)
    for index in indices:
        if match := _NUMBERED.fullmatch(stems[index]):
            series[places[index], match[1], match[3]].append((int(match[2]), index))
    views = [layouts(each) for each in (thumbnails, thumbnails.mean(axis=1), thumbnails.mean(axis=2))]
    for members in series.values():
        steps = [
            (later - earlier, [float(view[one] @ view[other]) for view in views], one, other)
            for (earlier, one), (later, other) in pairwise(sorted(members))
        ]
        closest = [likeness for step, likeness, _, _ in steps if step <= _NEXT]
        are_frames = bool(closest) and (np.median(closest, axis=0) >= _RELATED).any()
        for step, likeness, one, other in steps:
            if (step <= _NEXT and are_frames) or (step <= _NEAR and likeness[0] >= _SAME_VIEW):
                yield one, other


def _by_folder(
    indices: list[int], pictures: Sequence[Labelled], places: list[Place], clues: Sequence[Clues]
) -> Iterator[_Pair]:
    """Several folders within the one given are cameras, rides or days, unless they sort it by class."""
    classes: defaultdict[Path, defaultdict[Place, set[str]]] = defaultdict(lambda: defaultdict(set))
    for index in indices:
        classes[clues[index].root][places[index]].update(pictures[index].classes)
    of_scenes = {root for root, within in classes.items() if _are_scenes(list(within.values()))}
    return _sharing((places[index], index) for index in indices if clues[index].root in of_scenes)


def _are_scenes(classes: list[set[str]]) -> bool:
    """Each set holds the classes of one folder."""
    kinds = [frozenset(each) for each in classes]
    is_by_class = all(len(kind) <= 1 for kind in kinds) and 1 < len(set(kinds)) > len(kinds) / 2
    return len(kinds) > 1 and not is_by_class
