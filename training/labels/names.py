"""From a set's class names to a detector's."""

import re
import shlex
import tomllib
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import get_args

from ...schemas.posts import PostKind
from ...schemas.rails import ObstacleKind
from ...schemas.trackbed import FastenerState
from .sets import LabelError

LEFT, RIGHT, RAIL = "left_rail", "right_rail", "rail"
_PARTS = ("clip", "loose_clip", "empty_seat", "covered", RAIL)
CLASSES: dict[str, tuple[str, ...]] = {
    "posts": get_args(PostKind),
    "rails": (LEFT, RIGHT),
    "obstacles": get_args(ObstacleKind),
    "fixed": get_args(ObstacleKind),
    "fasteners": (*get_args(FastenerState), RAIL),
    "clips": _PARTS,
    "parts": _PARTS,
    "landmarks": ("striped_sleeper", "balise", "cable", "joint", "marker", "other"),
}
IGNORE, BACKGROUND, PARTIAL = "ignore", "background", "partial"
UNCHECKED = "unchecked_"
"""Begins the name of a shape that a model drew. A name is all that every labelling tool keeps."""

_Words = frozenset[str]


class Names:
    def __init__(self, classes: Sequence[str] | None, mapping: Sequence[str]) -> None:
        """With no `classes`, every name stands as it is."""
        self.classes = classes
        self._own = {_words(name): name for name in (BACKGROUND, PARTIAL, *(classes or ()))}
        self._mapping = dict(map(self._parsed, mapping))
        self.ours = cache(self._ours)

    def _ours(self, theirs: str) -> str | None:
        """One of the classes, `IGNORE`, `BACKGROUND` or `PARTIAL`. For rails, `RAIL` leaves the side open."""
        words = _words(theirs)
        if name := self._mapping.get(words) or self._own.get(words):
            return name
        if self.classes is None:
            return theirs.strip()
        meanings = _synonyms().get(_gist(theirs), set())
        if len(known := meanings.intersection(self._own.values())) == 1:
            return known.pop()
        return RAIL if LEFT in self.classes and RAIL in meanings else None

    def check(self, used: Counter[str], first_in: Mapping[str, Path]) -> list[str]:
        """Refuses unknown names. Returns a note for each name that is read as another."""
        if unknown := [name for name in used if self.ours(name) is None]:
            classes = list(self.classes or ())
            likely = (get_close_matches(unknown[0].lower(), classes, 1) or ["CLASS"])[0]
            raise LabelError(
                "These classes are not the detector's:\n"
                + "".join(f"  {it[:80]!r}: {used[it]}, first in {first_in[it]}\n" for it in unknown[:30])
                + f"Its classes are {', '.join(classes)}. Say what each of yours is, or leave it out:\n"
                + f"  --map {shlex.quote(f'{unknown[0][:80]}={likely}')}\n"
                + f"  --map {shlex.quote(f'{unknown[0][:80]}={IGNORE}')}"
                + "\nClasses that are numbers lack their classes.txt or data.yaml." * unknown[0].isdecimal()
            )
        notes = [
            f"{name!r} is {'left out' if ours == IGNORE else f'read as {ours}'} ({count})."
            for name, count in sorted(used.items())
            if (ours := self.ours(name)) != name
        ]
        idle = sorted(" ".join(sorted(words)) for words in self._mapping.keys() - map(_words, used))
        return notes + [f"--map names {name!r}, which no label has." for name in idle]

    def _parsed(self, pair: str) -> tuple[_Words, str]:
        theirs, _, ours = pair.rpartition("=")
        if not theirs.strip():
            raise LabelError(f"--map {pair!r} must be THEIRS=OURS, or THEIRS={IGNORE}.")
        if _words(ours) in (_words(IGNORE), _words("")):
            return _words(theirs), IGNORE
        if self.classes is None or _words(ours) in self._own:
            return _words(theirs), self._own.get(_words(ours), ours.strip())
        if LEFT in self.classes and _words(ours) == _words(RAIL):
            return _words(theirs), RAIL
        choices = ", ".join([*self.classes, BACKGROUND])
        raise LabelError(f"--map {pair!r}: after the = comes one of {choices} or {IGNORE}.")


def without_unchecked(name: str) -> tuple[str, bool]:
    rest = re.sub(r"^\s*unchecked[\W_]+", "", name, flags=re.IGNORECASE)
    return rest, rest != name


def _words(name: str) -> _Words:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name)).casefold()
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"(扣件|弹条)", r" \1 ", apart))
    # Numbers keep their order, or `1_2` would be `2_1`.
    numbers = "_".join(filter(str.isdecimal, words))
    return frozenset(
        [*(word for word in words if not word.isdecimal()), *filter(None, [numbers])] or [name.strip()]
    )


def _gist(name: str) -> _Words:
    return frozenset(
        re.sub(r"(?<=\w[^su])s$", "", word) for word in _words(name) - _words(" ".join(_table()["filler"]))
    )


@cache
def _table() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_name("synonyms.toml").read_text("utf-8"))


@cache
def _synonyms() -> dict[_Words, set[str]]:
    table, meanings = _table(), defaultdict[_Words, set[str]](set)

    def enter(name: str, phrases: Iterable[str]) -> None:
        found_as = [kind for kind, states in table["found_as"].items() if name in states]
        for phrase in phrases:
            meanings[_gist(phrase)].update([name, *found_as])

    clips = ["clip", *table["clip"]]
    enter("normal", clips)
    for state, words in table["states"].items():
        enter(state, (f"{word} {clip}" for word in (state, *words) for clip in clips))
        enter(state, (word for word in (state, *words) if word != "no"))
    for name in {name for classes in CLASSES.values() for name in classes} | set(table["classes"]):
        enter(name, [name, *table["classes"].get(name, ())])
    return dict(meanings)
