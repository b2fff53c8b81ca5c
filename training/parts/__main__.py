"""The commands that measure the shipped finder."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import cv2
import typer

from ...models.parts.finder import SHIPPED, PartFinder
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, TEST_SEEDS
from ..commands import Data, HeldOut, Model, new_app, run
from ..trackbed.photos import FOLDS, load_photos
from ..trackbed.scoring import rate
from .measuring import TEST_SETS, real_figures
from .trial import trial

app = new_app()


@app.command()
def measure(
    data: Data,
    folds: Annotated[list[Path], typer.Argument(help="For each fold, the bundle that left it out.")],
) -> None:
    """Count the clips and rails found in real photos, each by the model that did not see its scene."""
    if len(folds) != FOLDS:
        raise typer.BadParameter(f"Give {FOLDS} bundles, one for each fold.")
    finders = [PartFinder.load(folder=folder) for folder in folds]
    photos = load_photos(data, *TEST_SETS)
    for name, tally in real_figures(
        (photo, finders[photo.fold].find([photo.picture])[0]) for photo in photos
    ).items():
        print(f"{name}: {tally}")


@app.command()
def simulated(
    split: HeldOut = "test", stretches: int = 100, frames: int = 50, model: Model = SHIPPED
) -> None:
    """Count the seats, rails and slid-back clips found on simulated track that training never drew."""
    cv2.setNumThreads(1)
    finder, first = PartFinder.load(folder=model), TEST_SEEDS if split == "test" else DEVELOPMENT_SEEDS
    counts = sum((trial(finder, first + seed, frames) for seed in range(stretches)), Counter[str]())
    for name in sorted(name for name in counts if not name.endswith(" found") and "false" not in name):
        print(f"{name}: {rate(counts[f'{name} found'], counts[name])}")
    print(f"false seats: {counts['false seats']}, false rails: {counts['false rails']}")


if __name__ == "__main__":
    run(app)
