"""The steps that rebuild and measure the shipped model."""

import itertools
import math
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
import typer

from ...models.landmarks.predictor import SHIPPED, LandmarkPredictor
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, TEST_SEEDS
from ..commands import Data, HeldOut, Minutes, Model, StartFrom, Workers, new_app, run
from ..priors import fitted_priors
from ..trackbed.photos import FOLDS
from .real import RealScenes
from .recipe import FINDER
from .samples import frames

app = new_app()
WithoutFold = Annotated[int | None, typer.Option(min=0, max=FOLDS - 1, help="Leaves out this fold's photos.")]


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
def train(
    network: Literal["finder", "describer"],
    weights: Path,
    data: Annotated[Path | None, typer.Option(help="Real pictures.", show_default="simulated only")] = None,
    without_fold: WithoutFold = None,
    real_share: Annotated[float, typer.Option(min=0, max=1, help="Of the finder's pictures.")] = 0.5,
    every_turn: Annotated[bool, typer.Option(help="Slower, but as the describer is used.")] = True,
    steps: int = 1000,
    minutes: Minutes = math.inf,
    batch: Annotated[int, typer.Option(help="Half frames, or groups of four look-alikes.")] = 32,
    reuse: Annotated[int, typer.Option(help="How often a sample is learnt from.")] = 6,
    learning_rate: float = 0.002,
    start_from: StartFrom = None,
    workers: Workers = 1,
    seed: int = 0,
) -> None:
    """Train one network into the file WEIGHTS, on a GPU if there is one. It resumes after a kill."""
    from ..loop import Plan
    from .fitting import train_describer, train_finder

    real = RealScenes.load(data, without_fold) if data else None
    plan = Plan(
        steps=steps,
        minutes=minutes,
        batch=batch,
        reuse=reuse,
        learning_rate=learning_rate,
        seed=seed,
        workers=workers,
    )
    weights.parent.mkdir(parents=True, exist_ok=True)
    if network == "finder":
        train_finder(real, real_share, plan, start_from, weights)
    else:
        train_describer(real, every_turn, plan, start_from, weights)


@app.command()
def export(finder: Path, describer: Path, out: Path, data: Data, without_fold: WithoutFold = None) -> None:
    """Quantise the trained networks, and write the bundle OUT."""
    from .bundling import write_bundle

    write_bundle(finder, describer, RealScenes.load(data, without_fold), out)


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
