"""What the kilometre-post detector observes in one frame."""

from typing import Literal

from .pictures import BoxXyxy
from .record import Record

PostKind = Literal["km", "gradient", "other"]
"""`km` is any post that gives a position. `other` is any other numbered sign."""


class Candidate(Record):
    """A sign that was found but not yet read."""

    box: BoxXyxy
    kind: PostKind
    score: float


class Search(Record):
    """The outcome of looking for signs in one frame."""

    candidates: tuple[Candidate, ...] = ()
    unseen: str | None = None
    """Why the frame could not be inspected, if it could not."""


class Post(Record):
    """A sign that was read."""

    box: BoxXyxy
    """The sign's face, in source pixels."""
    kind: PostKind
    text: str
    """The face as printed, rows joined by `/`: `12.5`, `13`, `123/4`, `K123+400`, `K123/+400`, `½`."""
    score: float
    """The calibrated probability that both `kind` and `text` are right."""
