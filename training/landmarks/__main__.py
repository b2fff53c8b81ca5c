"""The commands that measure the shipped model."""

import itertools
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from ...models.landmarks.predictor import SHIPPED, LandmarkPredictor
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, TEST_SEEDS
from ..commands import Data, HeldOut, Model, new_app, run
from ..priors import fitted_priors
from .real import RealScenes
from .recipe import FINDER
from .samples import frames

app = new_app()


@app.command()
def priors(data: Data) -> None:
    """Fit the finder's priors to the boxes that it learns from."""
    scenes = itertools.islice(frames(RealScenes.load(data), 0.5, np.random.default_rng(0)), 720)
    boxes = np.vstack([scene.squared(FINDER.long_side_px).boxes for scene in scenes])
    sizes = (boxes[:, 2:4] - boxes[:, :2])[boxes[:, 4] >= 0]
    fitted, curve = fitted_priors(sizes, (16, 32))
    print(f"Mean IoU of {len(sizes)} boxes with 1, 2, ... priors:", *(f"{each:.2f}" for each in curve))
    print(*fitted, sep="\n")


@app.command()
def photos(
    folds: Annotated[tuple[Path, Path, Path], typer.Argument()],
    data: Data,
    threshold: Annotated[float, typer.Option(min=0.01, max=0.99)] = FINDER.threshold,
) -> None:
    """Cross-validate on the real photos, with the bundles trained without folds 0, 1 and 2."""
    from .measuring import on_photos

    predictors = [LandmarkPredictor.load(folder=each) for each in folds]
    for predictor in predictors:
        predictor.finder.spec = predictor.finder.spec.model_copy(update={"threshold": threshold})
    print(*on_photos(predictors, data), sep="\n")


@app.command()
def simulated(
    model: Model = SHIPPED,
    split: HeldOut = "test",
    stretches: Annotated[int, typer.Option(min=1, help="Each has about 25 landmarks.")] = 40,
) -> None:
    """Measure how well simulated landmarks are found again and told apart."""
    from .trials import on_simulated

    first = TEST_SEEDS if split == "test" else DEVELOPMENT_SEEDS
    print(*on_simulated(LandmarkPredictor.load(folder=model), range(first, first + stretches)), sep="\n")


if __name__ == "__main__":
    run(app)
