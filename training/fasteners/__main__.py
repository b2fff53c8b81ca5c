"""The steps that rebuild and measure the shipped model."""

import functools
import math
from pathlib import Path
from typing import Annotated, get_args

import cv2
import numpy as np
import typer

from ...models.fasteners.predictor import NETWORK, SHIPPED, FastenerPredictor, load_judge
from ...models.parts.finder import PartFinder
from ...schemas.pictures import Picture
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, TEST_SEEDS
from ..commands import Data, HeldOut, Minutes, Model, StartFrom, Work, Workers, new_app, run
from ..parts.__main__ import Labels
from ..parts.pieces import read_relabellings
from ..trackbed.photos import FOLDS, load_photos
from . import trials
from .classifier import Features, calibrated_figures, fit_svm
from .measuring import TEST_SETS, Confusion, on_labelled_boxes, state_labels, unseen_margins
from .real import RealSeats, real_seats
from .recipe import SEAT, SET_WEIGHTS

app = new_app()
Fold = Annotated[
    int | None, typer.Option(help="Scenes to keep out of training, to measure on.", min=0, max=FOLDS - 1)
]
_BUNDLE, _FEATURES = "bundle", "features.npz"


def _folder(work: Path, fold: int | None) -> Path:
    return work / ("all" if fold is None else f"fold-{fold}")


def _training_seats(data: Path, labels: Path | None, fold: int | None) -> RealSeats:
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

    from ...models.networks.seat_network import SeatNetwork
    from ..loop import Plan, fit
    from .samples import crops, seat_loss, windows
    from .thrift import spare_the_cpu

    draw = functools.partial(windows, _training_seats(data, labels, fold))
    torch.manual_seed(seed)
    network = SeatNetwork(SEAT, pretrained=start_from is None)
    if start_from:
        network.load_state_dict(load_file(start_from))
    if not torch.cuda.is_available():
        spare_the_cpu(network)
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

    folder, real = _folder(work, fold), _training_seats(data, labels, fold)
    features, classes = write_bundle(real, folder / f"{NETWORK}.safetensors", folder / _BUNDLE, crops)
    np.savez(folder / _FEATURES, features=features, classes=classes)


@app.command()
def calibrate(
    data: Data,
    work: Work,
    labels: Labels = None,
    seats: Annotated[int, typer.Option(help="Real ones for each fold, and as many simulated.", min=1)] = 800,
) -> None:
    """Calibrate the scores of every bundle in WORK, on what each fold's model has not seen."""
    from .bundling import amend

    photos, relabellings = load_photos(data, *SET_WEIGHTS), read_relabellings(labels)
    margins, classes = np.empty((FOLDS, 2, seats, len(SEAT.classes) - 1), np.float32), []
    for fold in range(FOLDS):
        real = real_seats([photo for photo in photos if photo.fold == fold], relabellings)
        margins[fold], states = unseen_margins(load_judge(_folder(work, fold) / _BUNDLE)[0], real, seats)
        classes.append(states)
    figures = calibrated_figures(margins, np.array(classes))
    amend(work.glob(f"*/{_BUNDLE}"), figures)
    print(figures)


@app.command()
def measure(
    data: Data,
    work: Work,
    finders: Annotated[list[Path], typer.Argument(help="For each fold, the finder that left it out.")],
) -> None:
    """From whole real photos, each judged by the finder and the model that did not see its scene."""
    if len(finders) != FOLDS:
        raise typer.BadParameter(f"Give {FOLDS} finders, one for each fold.")
    predictors = [
        FastenerPredictor.load(folder=_folder(work, fold) / _BUNDLE, finder=PartFinder.load(folder=finder))
        for fold, finder in enumerate(finders)
    ]
    for name, overlaps in TEST_SETS.items():
        photos = load_photos(data, name)
        searches = [predictors[photo.fold].find([photo.picture])[0] for photo in photos]
        for least_iou in overlaps:
            confusion = Confusion()
            for photo, search in zip(photos, searches, strict=True):
                confusion.add(search.fasteners, state_labels(photo), least_iou)
            print(f"{name}, IoU {least_iou}: {confusion}")


@app.command()
def compare(data: Data, work: Work) -> None:
    """The SVM on texture, on deep features and on both, for the labelled boxes of held-out scenes."""
    photos = load_photos(data, "fasteners")
    for using in get_args(Features):
        confusion = Confusion()
        for fold in range(FOLDS):
            judge, _ = load_judge(_folder(work, fold) / _BUNDLE)
            with np.load(_folder(work, fold) / _FEATURES) as fitted_to:
                judge.svm = fit_svm(fitted_to["features"], fitted_to["classes"], using)
            confusion.counts += on_labelled_boxes(judge, [photo for photo in photos if photo.fold == fold])
        print(f"{using}: {confusion}")


@app.command()
def simulated(split: HeldOut = "test", stretches: int = 100, model: Model = SHIPPED) -> None:
    """States and surfaces in single frames of simulated track that training never drew."""
    first = TEST_SEEDS if split == "test" else DEVELOPMENT_SEEDS
    predictor, confusion, surfaces = FastenerPredictor.load(folder=model), Confusion(), []
    for shot in trials.shots(range(first, first + stretches)):
        (search,) = predictor.find([Picture.full(shot.pixels)])
        confusion.add(search.fasteners, trials.seat_labels(shot), least_iou=0.25)
        surfaces.append(trials.surface_counts(predictor.judge, shot))
    print(confusion, trials.surface_figures(np.sum(surfaces, axis=0)), sep="\n")


if __name__ == "__main__":
    cv2.setNumThreads(0)
    run(app)
