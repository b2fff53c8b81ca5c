"""Whether one model is worse than another, on the same pictures."""

from dataclasses import dataclass

from .figures import Figure
from .results import Evaluation, EvaluationError, table

_TENTH = 1.1
_UNSEEN_PX = 0.1
"""No label is exact enough to show a smaller change."""
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Comparison:
    before: Evaluation
    after: Evaluation
    worse: tuple[str, ...]
    """The keys of the figures in which the second model is worse. No gain makes up for one."""

    @property
    def verdict(self) -> str:
        if not self.worse:
            return f"The new model is no worse, for {self.after.heading}."
        losses = (
            f"{was.title}, from {_words(was)} to {_words(now)}"
            for was, now in ((self.before.figures[key], self.after.figures[key]) for key in self.worse)
        )
        return f"The new model is worse, for {self.after.heading}. {'. '.join(losses)}."

    def lines(self) -> list[str]:
        before, after = self.before.figures, self.after.figures
        rows = [
            (figure.title, _words(before.get(key)), _words(after.get(key)), "worse" * (key in self.worse))
            for key, figure in (after | before).items()
        ]
        return [
            *table([("", "Before", "After", ""), *rows], "<<<<"),
            *(f"Warning, before: {each}" for each in self.before.warnings),
            *(f"Warning, after: {each}" for each in self.after.warnings),
        ]


def compare(before: Evaluation, after: Evaluation) -> Comparison:
    if (before.detector, before.digest, before.least_iou) != (after.detector, after.digest, after.least_iou):
        raise EvaluationError("Models can be compared only for one detector, on the same labelled pictures.")
    both = [key for key in before.figures if key in after.figures]
    worse = tuple(key for key in both if _is_worse(before.figures[key], after.figures[key]))
    return Comparison(before, after, worse)


def _is_worse(was: Figure, now: Figure) -> bool:
    if was.guard == "none" or now.error <= was.error + (_UNSEEN_PX if was.unit == "px" else _ROUNDING):
        return False
    if was.guard == "clear":
        (low, high), (new_low, new_high) = was.interval or (0, 1), now.interval or (0, 1)
        return new_low > high or new_high < low
    return was.guard == "any" or now.error > _TENTH * was.error + _ROUNDING


def _words(figure: Figure | None) -> str:
    if figure is None:
        return "none"
    return figure.value_words + (f" ({figure.count_words})" if "hits" in figure.counts else "")
