"""The detector against the real photos of scenes that it was not trained on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import numpy as np

from ...models.fasteners.states import NO_SEAT, StateJudge
from ...models.fasteners.svm import Floats
from ...schemas.trackbed import Fastener
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS
from ..evaluation.fasteners import is_stray, states_of
from ..evaluation.matching import Matcher
from ..trackbed.photos import Label, Photo
from ..trackbed.scoring import rate
from .drawn import drawn_seats
from .real import STATES, RealSeats
from .recipe import SEAT
from .windows import Patch

BUNDLE, FEATURES = "bundle", "features.npz"
"""In a fold's folder: its model, and what the SVM was fitted to."""
UNFOUND = "not found"
TEST_SETS = {
    "fasteners": (0.5, 0.25),
    "fasteners-wide": (0.1,),
    "clips/e-clips": (0.5,),
    "clips/w-clips": (0.5,),
}
"""With the overlaps at which a seat counts as found. The wide views' boxes are several times too large."""


@dataclass
class Confusion:
    """Counts of seats by true state and reported state."""

    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    reviews: int = 0
    strays: int = 0
    """Defects reported where there is no seat."""

    def add(self, fasteners: Sequence[Fastener], labels: Sequence[Label], least_iou: float) -> None:
        """One picture. A label's kind is its state, and the box that overlaps it most speaks for it."""
        boxes = [label.box for label in labels]
        found = dict(Matcher(boxes, [each.box for each in fasteners]).paired(least_iou).pairs)
        for index, label in enumerate(labels):
            fastener = fasteners[found[index]] if index in found else None
            if not label.difficult:
                self.counts[label.kind, fastener.state if fastener else UNFOUND] += 1
                self.reviews += bool(fastener and fastener.review)
        self.strays += sum(is_stray(each, boxes) for each in fasteners)

    def count(self, truth: str) -> int:
        return sum(count for (state, _), count in self.counts.items() if state == truth)

    @property
    def right(self) -> int:
        return sum(count for (state, called), count in self.counts.items() if state == called)

    def __str__(self) -> str:
        wrong = [
            f"{n} {state} as {called}"
            for (state, called), n in sorted(self.counts.items())
            if state != called
        ]
        return (
            f"right {rate(self.right, self.counts.total())}; "
            f"missing called normal {rate(self.counts['missing', 'normal'], self.count('missing'))}; "
            f"for review {self.reviews}; stray faults {self.strays}; wrong: {', '.join(wrong) or 'none'}"
        )


def fold_folder(work: Path, fold: int | None) -> Path:
    """Where a rebuild keeps the model that left out this fold."""
    return work / ("all" if fold is None else f"fold-{fold}")


def state_labels(photo: Photo) -> list[Label]:
    return [label._replace(kind=STATES[label.kind]) for label in photo.labels if label.kind in STATES]


def on_labelled_boxes(judge: StateJudge, photos: Iterable[Photo]) -> Counter[tuple[str, str]]:
    """With no finder."""
    return Counter(
        (label.kind, states_of(judge, photo.picture.pixels, [label.box])[0])
        for photo in photos
        for label in state_labels(photo)
        if not label.difficult
    )


def unseen_margins(judge: StateJudge, real: RealSeats, count: int) -> tuple[Floats, np.ndarray]:
    """The states' margins and the true states of `count` held-out real seats, some edited,
    and then of as many simulated ones."""
    rng = np.random.default_rng(2)
    photographed = iter(lambda: real.draw(rng), None)
    drawn = (
        patch for seed in range(count + 1) for patch in islice(drawn_seats(DEVELOPMENT_SEEDS + seed, rng), 16)
    )
    patches: list[Patch] = [
        patch
        for source in (photographed, drawn)
        for patch in islice((each for each in source if each.state != NO_SEAT), count)
    ]
    margins = np.vstack([judge.margins(patch.pixels[..., None], [patch.box]) for patch in patches])
    states = np.array([SEAT.classes.index(patch.state) for patch in patches])
    return margins[:, :-1].reshape(2, count, -1), states.reshape(2, count)
