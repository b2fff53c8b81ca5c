"""What is kept of each picture: counts, scores and mistakes, but no pixels."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from ...schemas.pictures import BoxXyxy
from ...schemas.rails import PointXy
from ...schemas.record import Record
from ...track.boxes import iou
from ..labels.sets import Labelled, Shape
from .figures import F1, Guard, Measure, Share
from .matching import Matcher, Pairing, is_on

OVERLAPS = tuple(step / 20 for step in range(2, 19))
"""The IoUs of the curve of F1."""
NOTHING = "nothing"
"""In a confusion table: not labelled, or not found."""
GRAVE, SERIOUS, SLIGHT = 3, 2, 1
"""Weights of mistakes. The model's own score is added, so the surest of a kind come first."""


class Find(Protocol):
    @property
    def box(self) -> BoxXyxy: ...
    @property
    def score(self) -> float: ...


Found = TypeVar("Found", bound=Find)


class Mistake(Record):
    file: str
    what: str
    weight: float
    labelled_box: BoxXyxy | None = None
    reported_box: BoxXyxy | None = None
    labelled_line: tuple[PointXy, ...] = ()
    reported_line: tuple[PointXy, ...] = ()


@dataclass(frozen=True)
class Outcome(Generic[Found]):
    pairs: list[tuple[Found, Shape]]
    missed: list[Shape]
    false: list[Found]

    @property
    def labels(self) -> list[tuple[Found | None, Shape]]:
        return [*self.pairs, *((None, shape) for shape in self.missed)]


@dataclass
class Book:
    """All pictures' marks."""

    scenes: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    mistakes: list[Mistake] = field(default_factory=list)
    confusion: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By what was labelled, and what was reported."""
    ranked: defaultdict[str, list[tuple[float, bool]]] = field(default_factory=lambda: defaultdict(list))
    """For each curve of precision and recall, the scores and whether they were right.
    `NAME labelled` counts what there was to find."""
    chances: list[tuple[float, bool]] = field(default_factory=list)
    """The same for scores that claim to be probabilities."""
    errors_px: list[float] = field(default_factory=list)


class Marks:
    """One picture's page of the book."""

    def __init__(self, book: Book, picture: Labelled, least_iou: float) -> None:
        self.book, self.picture, self.least_iou = book, picture, least_iou
        self.counts = book.scenes[picture.scene or str(picture.path)]

    def count(self, counts: dict[str, float]) -> None:
        self.counts.update(counts)  # pyright: ignore[reportCallIssue, reportArgumentType]

    def shapes(self, classes: Collection[str]) -> list[Shape]:
        """The labels that count. A class folder's picture has one, as large as itself."""
        if (label := self.picture.label) and label in classes:
            return [Shape.of_box(label, (0, 0, *self.picture.size_wh))]
        return [shape for shape in self.picture.shapes if shape.label in classes and not shape.difficult]

    def matched(self, finds: Sequence[Found], shapes: Sequence[Shape], name: str = "") -> Outcome[Found]:
        """Give the best find first. With a `name`, they are counted for its curve of F1."""
        if self.picture.label:
            pairs = list(zip(finds, shapes, strict=False))
            return Outcome(pairs, list(shapes[len(pairs) :]), [])
        difficult = [shape.box for shape in self.picture.shapes if shape.difficult]
        matcher = Matcher([each.box for each in finds], [shape.box for shape in shapes], difficult)
        known = [not self.picture.partial or is_on(each.box, self.picture.harmless) for each in finds]

        def paired(least_iou: float) -> Pairing:
            pairing = matcher.paired(least_iou)
            return pairing._replace(false=[index for index in pairing.false if known[index]])

        for least_iou in OVERLAPS if name and (finds or shapes) else ():
            pairs, _, false = paired(least_iou)
            self.recognised(at_iou(name, least_iou), len(pairs), len(shapes), len(pairs) + len(false))
        pairs, missed, false = paired(self.least_iou)
        return Outcome(
            [(finds[index], shapes[at]) for index, at in pairs],
            [shapes[at] for at in missed],
            [finds[index] for index in false],
        )

    def recognised(self, name: str, right: int, labelled: int, reported: int) -> None:
        self.count(dict(zip(keys_of(name), (right, labelled, reported), strict=True)))

    def scored(self, name: str, finds: Sequence[Found], shapes: Sequence[Shape]) -> Outcome[Found]:
        """Matches them, and counts them for `recognition` and for both curves."""
        outcome = self.matched(finds, shapes, name)
        right = len(outcome.pairs)
        self.recognised(name, right, len(shapes), right + len(outcome.false))
        self.book.ranked[name] += [(each.score, True) for each, _ in outcome.pairs]
        self.book.ranked[name] += [(each.score, False) for each in outcome.false]
        return outcome

    def found_or_not(
        self, name: str, finds: Sequence[Found], shapes: Sequence[Shape], noun: str
    ) -> Outcome[Found]:
        """All the marks for things that only have to be found."""
        outcome = self.scored(name, finds, shapes)
        for shape in outcome.missed:
            self.missed(f"Missed {noun}", SERIOUS, shape, finds)
        for each in outcome.false:
            self.wrong(f"False {noun} ({each.score:.0%})", SLIGHT, None, each)
        return outcome

    def missed(self, what: str, weight: float, shape: Shape, finds: Sequence[Find]) -> None:
        """Shows the nearest box too, since a miss is often a box that is a little out."""
        overlap, box = max(((iou(each.box, shape.box), each.box) for each in finds), default=(0, None))
        near = f": the nearest box has an IoU of {overlap:.2f}" if overlap else ""
        self.add(
            what + near, weight + 1 - overlap, labelled_box=shape.box, reported_box=box if near else None
        )

    def wrong(self, what: str, weight: float, shape: Shape | None, found: Find) -> None:
        self.add(what, weight + found.score, labelled_box=shape and shape.box, reported_box=found.box)

    def add(
        self,
        what: str,
        weight: float,
        *,
        labelled_box: BoxXyxy | None = None,
        reported_box: BoxXyxy | None = None,
        lines: tuple[tuple[PointXy, ...], tuple[PointXy, ...]] = ((), ()),
    ) -> None:
        self.counts["mistakes"] += 1
        self.book.mistakes.append(
            Mistake(
                file=str(self.picture.path),
                what=what,
                weight=round(weight, 3),
                labelled_box=labelled_box,
                reported_box=reported_box,
                labelled_line=lines[0],
                reported_line=lines[1],
            )
        )


def at_iou(name: str, least_iou: float) -> str:
    return f"{name} at {least_iou:.2f}"


def keys_of(name: str) -> tuple[str, str, str]:
    return f"{name} right", f"{name} labelled", f"{name} reported"


def recognition(name: str, prefix: str = "", guard: Guard = "tenth") -> dict[str, Measure]:
    """Recall, precision and F1 of what `Marks.recognised` counts. `guard` is the recall's."""
    right, labelled, reported = keys_of(name)
    title = name.replace("_", " ").capitalize()
    return {
        f"{prefix}recall": Share(f"{title}: recall", (right, labelled), guard),
        f"{prefix}precision": Share(f"{title}: precision", (right, reported)),
        f"{prefix}f1": F1(f"{title}: F1", (right, labelled, reported)),
    }


def wrong_alarms(*keys: str) -> Measure:
    """Apart from all mistakes, among which slight ones could hide more false alarms."""
    return Measure("Missed and false alarms together", keys, "tenth")
