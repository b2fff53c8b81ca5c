"""The steps that rebuild and measure the shipped model."""

import functools
import math
from pathlib import Path
from typing import Annotated

import cv2
import typer

from ...models.fasteners.predictor import NETWORK
from ..commands import Data, Minutes, StartFrom, Work, Workers, new_app, run
from ..parts.pieces import read_relabellings
from ..trackbed.photos import FOLDS, load_photos
from .real import RealSeats, real_seats
from .recipe import SEAT, SET_WEIGHTS

app = new_app()
Fold = Annotated[
    int | None, typer.Option(help="Scenes to keep out of training, to measure on.", min=0, max=FOLDS - 1)
]
Labels = Annotated[Path | None, typer.Option(help="Better boxes for the photos, as the finder takes them.")]


def _folder(work: Path, fold: int | None) -> Path:
    return work / ("all" if fold is None else f"fold-{fold}")


def _training_seats(data: Path, labels: Path | None, fold: int | None) -> RealSeats:
    cv2.setNumThreads(0)
    photos = [photo for photo in load_photos(data, *SET_WEIGHTS) if photo.fold != fold]
    return real_seats(photos, read_relabellings(labels))


@app.command()
def train(
    data: Data,
    work: Work,
    labels: Labels = None,
    fold: Fold = None,
    steps: int = 12000,
    minutes: Minutes = math.inf,
    batch: Annotated[int, typer.Option(min=16)] = 256,
    learning_rate: float = 0.002,
    start_from: StartFrom = None,
    workers: Workers = 1,
    seed: int = 0,
) -> None:
    """Train the network, on a GPU if there is one. The same command resumes."""
    import torch
    from safetensors.torch import load_file

    from ...models.networks import build_network
    from ..loop import Plan, fit
    from .samples import crops, seat_loss, windows

    draw = functools.partial(windows, _training_seats(data, labels, fold))
    torch.manual_seed(seed)
    network = build_network(SEAT, pretrained=start_from is None)
    if start_from:
        network.load_state_dict(load_file(start_from))
    plan = Plan(
        steps=steps,
        minutes=minutes,
        batch=batch,
        learning_rate=learning_rate,
        reuse=batch // 16,
        seed=seed,
        workers=workers,
    )
    _folder(work, fold).mkdir(parents=True, exist_ok=True)
    fit(network, draw, seat_loss, plan, _folder(work, fold) / f"{NETWORK}.safetensors", crops)


@app.command()
def export(
    data: Data,
    work: Work,
    labels: Labels = None,
    fold: Fold = None,
    crops: Annotated[int, typer.Option(help="How many the SVM is fitted to.", min=192)] = 6000,
) -> None:
    """Quantise a trained network and fit its SVM. The bundle is written beside the weights."""
    from .bundling import write_bundle

    folder = _folder(work, fold)
    write_bundle(
        _training_seats(data, labels, fold), folder / f"{NETWORK}.safetensors", folder / "bundle", crops
    )


if __name__ == "__main__":
    run(app)
