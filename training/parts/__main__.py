"""The steps that rebuild and measure the shipped finder."""

import math
from collections import Counter
from pathlib import Path
from typing import Annotated

import cv2
import typer

from ...models.parts.finder import SHIPPED, PartFinder
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, TEST_SEEDS
from ..commands import Data, HeldOut, Minutes, Model, StartFrom, Work, Workers, new_app, run
from ..trackbed.photos import FOLDS, load_photos
from ..trackbed.scoring import rate
from . import recipe
from .measuring import TEST_SETS, real_figures
from .samples import Sampler
from .trial import trial

app = new_app()
Labels = Annotated[
    Path | None,
    typer.Option(help="Boxes and rails for the wide photos and the sleepers.", exists=True, dir_okay=False),
]
LeaveOut = Annotated[
    list[int] | None,
    typer.Option(help="A fold to keep out, to measure on. Repeatable.", min=0, max=FOLDS - 1),
]
_WEIGHTS = "parts.safetensors"


@app.command()
def train(
    data: Data,
    work: Work,
    labels: Labels = None,
    leave_out: LeaveOut = None,
    steps: int = 15_000,
    minutes: Minutes = math.inf,
    batch: Annotated[int, typer.Option(min=2)] = 64,
    learning_rate: float = 0.002,
    simulated_share: Annotated[float, typer.Option(min=0, max=1)] = recipe.SIMULATED_SHARE,
    start_from: StartFrom = None,
    workers: Workers = 1,
    seed: int = 0,
) -> None:
    """Train, on a GPU if there is one. The same command resumes."""
    import torch
    from safetensors.torch import load_file

    from ...models.networks import build_network
    from ..loop import Plan, fit
    from .loss import part_loss, vary

    cv2.setNumThreads(0)
    torch.manual_seed(seed)
    draw = Sampler(recipe.mosaics(data, labels, leave_out or ()), simulated_share)
    network = build_network(recipe.PARTS, pretrained=start_from is None)
    if start_from:
        network.load_state_dict(load_file(start_from))
    if not torch.cuda.is_available():  # These layers would take a third of a CPU's time.
        for name in "conv_stem", "bn1", "blocks.0":
            network.get_submodule(f"backbone.stages.{name}").requires_grad_(False)
    plan = Plan(
        steps=steps, minutes=minutes, batch=batch, learning_rate=learning_rate, seed=seed, workers=workers
    )
    work.mkdir(parents=True, exist_ok=True)
    fit(network, draw, part_loss, plan, work / _WEIGHTS, vary)


@app.command()
def export(
    data: Data, work: Work, labels: Labels = None, leave_out: LeaveOut = None, model: Model = SHIPPED
) -> None:
    """Quantise the trained weights, and write the bundle."""
    from .bundling import write_bundle

    write_bundle(work / _WEIGHTS, recipe.mosaics(data, labels, leave_out or ()), model)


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
