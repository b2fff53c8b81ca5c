"""The outcome of an evaluation, and its words."""

from collections.abc import Iterator, Sequence

from pydantic import JsonValue

from ...schemas.record import Record
from .curves import Curve
from .figures import Figure
from .marking import Mistake

_FEW_SCENES = 10


class EvaluationError(Exception):
    """There is nothing to measure, or nothing to compare. The message says why."""


class Measured(Record):
    """One of the bundles that ran."""

    folder: str
    version: str
    trained_on: int | None
    """How many of the set's pictures its manifest lists as trained on. None if it lists no pictures."""
    same_scene: int
    """How many more are of the same scenes as those."""
    sources: tuple[str, ...]


class Evaluation(Record):
    detector: str
    bundles: dict[str, Measured]
    pictures: int
    scenes: int
    digest: str
    """Of the pictures and their labels."""
    model_labelled: int
    """How many of the pictures say that a model labelled them."""
    least_iou: float
    figures: dict[str, Figure]
    confusion: dict[str, dict[str, int]]
    """By what was labelled, then by what was reported."""
    curves: dict[str, Curve]
    mistakes: tuple[Mistake, ...]
    """All of them, the worst first."""
    unreadable: dict[str, str]
    """Files that were left out, and why."""

    @property
    def heading(self) -> str:
        return f"{self.detector} on {counted(self.pictures, 'picture')} of {counted(self.scenes, 'scene')}"

    @property
    def models(self) -> str:
        return " and ".join(f"{name}:{each.version}" for name, each in self.bundles.items())

    @property
    def warnings(self) -> list[str]:
        """Why the figures may flatter the model."""
        said = [
            f"The {name} model was trained on {each.trained_on:,} of these pictures"
            + (f", and {each.same_scene:,} more show the same scenes" if each.same_scene else "")
            + ". It will do worse on new ones."
            for name, each in self.bundles.items()
            if each.trained_on
        ]
        if self.unreadable:
            said.append(f"{counted(len(self.unreadable), 'picture')} could not be read, and so do not count.")
        return said

    @property
    def notes(self) -> list[str]:
        said = []
        if self.scenes < _FEW_SCENES:
            said.append("These few scenes, however many pictures they have, say little about other places.")
        if self.model_labelled:
            said.append(f"Model-labelled: {self.model_labelled:,} of the pictures.")
        if unknown := [name for name, each in self.bundles.items() if each.trained_on is None]:
            said.append(
                f"The manifest of {' and '.join(unknown)} lists no training pictures, only their sources. "
                "If this set is among those, the figures are too good."
            )
        return said

    def lines(self) -> list[str]:
        rows = [
            (each.title, each.value_words, each.interval_words, each.count_words)
            for each in self.figures.values()
        ]
        return [
            f"Evaluated {self.heading}, with {self.models}.",
            *table([("", "", "95 % interval", "Counts"), *rows], "<>><"),
            *(f"Warning: {each}" for each in self.warnings),
            *self.notes,
        ]

    def as_json(self) -> dict[str, JsonValue]:
        return {**self.model_dump(mode="json"), "warnings": [*self.warnings], "notes": [*self.notes]}


def table(rows: Sequence[Sequence[str]], aligned: str) -> Iterator[str]:
    """`aligned` has `<` or `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (f"{cell:{side}{width}}" for cell, side, width in zip(row, aligned, widths, strict=True))
        yield ("  " + "   ".join(cells)).rstrip()


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
