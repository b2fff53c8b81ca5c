"""Holding out some of a set, with no scene on both sides."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence

from .sets import Labelled, Split

_ALL, _EMPTY = "*", ""
"""Counted beside the classes: every picture, and those with nothing in them."""
_LEAST_TO_CUT, _MARGIN = 50, 10
_MOST_SHARE = 0.5


def split(pictures: Sequence[Labelled], share: float = 0.2, seed: int = 0) -> Split:
    """About `share` of the pictures and of each class are held out, and never more than half."""
    if not 0 <= share <= _MOST_SHARE:
        raise ValueError(f"the share that is held out must be from 0 to {_MOST_SHARE}")
    if not share or not pictures:
        return Split(training=tuple(pictures), held_out=())
    scenes: defaultdict[str, list[Labelled]] = defaultdict(list)
    for picture in pictures:
        scenes[_scene(picture)].append(picture)
    chosen = _choose({name: _tally(members) for name, members in scenes.items()}, share, seed)
    held_out = [picture for picture in pictures if _scene(picture) in chosen]
    training = [picture for picture in pictures if _scene(picture) not in chosen]
    notes: list[str] = []
    if len(held_out) < share * len(pictures) / 3:
        largest = max((members for name, members in scenes.items() if name not in chosen), key=len)
        if (cut := _cut(largest, share)) is not None:
            start, end = cut
            training = [picture for picture in training if _scene(picture) != _scene(largest[0])] + start
            held_out += end
            notes.append(
                f"{len(largest)} of the pictures are one scene. Its last {len(end)} are held out, and the "
                f"{len(largest) - len(start) - len(end)} next to them or like them are not used. The figures "
                "will be better than another ride's."
            )
    if not held_out:
        why = (
            "are one scene" if len(scenes) == 1 else f"are {len(scenes)} scenes, of which none can be spared"
        )
        notes.append(
            f"The {len(pictures)} pictures {why}, so none is held out and the model is not measured. "
            "Label pictures of another place or day for that."
        )
    elif lacking := sorted(_tally(training).keys() - _tally(held_out).keys() - {_EMPTY}):
        notes.append(f"In too few scenes to be held out, and so not measured: {', '.join(lacking)}.")
    return Split(training=tuple(training), held_out=tuple(held_out), notes=tuple(notes))


def _scene(picture: Labelled) -> str:
    return picture.scene or str(picture.path)


def _tally(pictures: Sequence[Labelled]) -> Counter[str]:
    return Counter(name for picture in pictures for name in (_ALL, *(picture.classes or [_EMPTY])))


def _choose(tallies: dict[str, Counter[str]], share: float, seed: int) -> set[str]:
    """A scene for each class, rarest first, then any that brings the shares closer."""
    order = sorted(tallies)
    random.Random(seed).shuffle(order)
    total, held, chosen = Counter[str](), Counter[str](), set[str]()
    for tally in tallies.values():
        total.update(tally)

    def can_go(scene: str) -> bool:
        tally = tallies[scene]
        is_last = any(held[name] + count == total[name] for name, count in tally.items())
        return scene not in chosen and not is_last and held[_ALL] + tally[_ALL] <= _MOST_SHARE * total[_ALL]

    def harm(scene: str) -> float:
        """How much further from `share` it would put the classes. All pictures weigh as much as those."""
        return sum(
            ((held[name] + count) / total[name] - share) ** 2 * weight
            - (held[name] / total[name] - share) ** 2 * weight
            for name, count in tallies[scene].items()
            for weight in [len(total) - 1 if name == _ALL else 1]
        )

    def take(scene: str) -> None:
        chosen.add(scene)
        held.update(tallies[scene])

    for name in sorted(total.keys() - {_ALL}, key=lambda name: (total[name], name)):
        if not held[name] and (able := [it for it in order if tallies[it][name] and can_go(it)]):
            take(next((scene for scene in able if harm(scene) < 0), None) or min(able, key=harm))
    for scene in order:
        if can_go(scene) and harm(scene) < 0:
            take(scene)
    return chosen


def _cut(scene: list[Labelled], share: float) -> tuple[list[Labelled], list[Labelled]] | None:
    """A long ride's start and its end, with a stretch between that neither has."""
    if len(scene) < _LEAST_TO_CUT or not all(picture.alike for picture in scene):
        return None
    end = scene[-max(1, round(share * len(scene))) :]
    taken = {picture.alike for picture in end}
    start = [picture for picture in scene[: -len(end) - _MARGIN] if picture.alike not in taken]
    keeps_classes = _tally(start).keys() >= _tally(scene).keys() - {_EMPTY}
    return (start, end) if len(start) >= len(scene) / 2 and keeps_classes else None
