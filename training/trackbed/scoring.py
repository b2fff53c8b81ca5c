"""Counting what a detector found, and how far a small count can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass

from scipy.stats import binomtest

from ...schemas.pictures import BoxXyxy
from ..evaluation.matching import Matcher
from .photos import Label


def rate(hits: int, count: int) -> str:
    """Such as `47/50 = 94.0 % (83.8–97.9)`, with Wilson's 95 % interval."""
    if not count:
        return "0/0"
    low, high = binomtest(hits, count).proportion_ci(method="wilson")
    return f"{hits}/{count} = {100 * hits / count:.1f} % ({100 * low:.1f}–{100 * high:.1f})"


@dataclass
class Tally:
    found: int = 0
    missed: int = 0
    false: int = 0

    def add(self, boxes: Sequence[BoxXyxy], labels: Sequence[Label]) -> None:
        """One picture's boxes of one kind, best first. A box on a difficult label counts neither way."""
        plain, difficult = ([it.box for it in labels if it.difficult == which] for which in (False, True))
        pairs, missed, false = Matcher(boxes, plain, difficult).paired(0.5)
        self.found += len(pairs)
        self.missed += len(missed)
        self.false += len(false)

    def __str__(self) -> str:
        recall, precision = (rate(self.found, self.found + wrong) for wrong in (self.missed, self.false))
        return f"recall {recall}, precision {precision}"
