"""The finder on the real photos."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...models.landmarks.predictor import LandmarkPredictor
from ..trackbed.photos import load_photos
from ..trackbed.scoring import Tally, rate
from .real import BEDS, CLOSE_UPS, RAILS
from .scenes import label_of


def on_photos(by_fold: Sequence[LandmarkPredictor], data: Path) -> Iterator[str]:
    """Each photo goes to the predictor for its fold. A box is right at an IoU of 0.5."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for photo in load_photos(data, BEDS, RAILS):
        found = by_fold[photo.fold].finder.find(photo.picture)
        for label in {each.label for each in found} | {label_of(each.kind) for each in photo.labels}:
            tallies[label].add(
                [each.box for each in found if each.label == label],
                [each for each in photo.labels if label_of(each.kind) == label],
            )
    yield from (f"{label}: {tally}" for label, tally in sorted(tallies.items()))
    quiet = [not by_fold[photo.fold].finder.find(photo.picture) for photo in load_photos(data, *CLOSE_UPS)]
    yield f"close-ups of fasteners with no find: {rate(sum(quiet), len(quiet))}"
