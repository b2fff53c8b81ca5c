"""Counting what a detector found, and how far a small count can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass

from scipy.stats import binomtest

from ...schemas.pictures import BoxXyxy
from ...track.boxes import iou, share_within
from .photos import Label


def rate(hits: int, count: int) -> str:
    """Such as `47/50 = 94.0 % (83.8–97.9)`, with Wilson's 95 % interval."""
    if not count:
        return "0/0"
    low, high = binomtest(hits, count).proportion_ci(method="wilson")
    return f"{hits}/{count} = {100 * hits / count:.1f} % ({100 * low:.1f}–{100 * high:.1f})"


def matches(boxes: Sequence[BoxXyxy], labels: Sequence[Label], least_iou: float = 0.5) -> list[int | None]:
    """For each box, the index of its label. Give the best box first: a label is matched once."""
    matched: list[int | None] = []
    for box in boxes:
        free = [(iou(box, label.box), index) for index, label in enumerate(labels) if index not in matched]
        overlap, index = max(free, default=(0, None))
        matched.append(index if overlap >= least_iou else None)
    return matched


@dataclass
class Tally:
    found: int = 0
    missed: int = 0
    false: int = 0

    def add(self, boxes: Sequence[BoxXyxy], labels: Sequence[Label]) -> None:
        """One picture's boxes of one kind, best first. A box on a difficult label counts neither way."""
        plain = [label for label in labels if not label.difficult]
        matched = matches(boxes, plain)
        found = len(matched) - matched.count(None)
        self.found += found
        self.missed += len(plain) - found
        self.false += sum(
            index is None
            and not any(label.difficult and share_within(box, label.box) >= 0.5 for label in labels)
            for box, index in zip(boxes, matched, strict=True)
        )

    def __str__(self) -> str:
        recall, precision = (rate(self.found, self.found + wrong) for wrong in (self.missed, self.false))
        return f"recall {recall}, precision {precision}"
