"""The commands that measure the shipped model."""

from pathlib import Path
from typing import Annotated, get_args

import cv2
import numpy as np
import typer

from ...models.fasteners.predictor import FastenerPredictor
from ...models.fasteners.states import SHIPPED, StateJudge
from ...models.parts.finder import PartFinder
from ...schemas.pictures import Picture
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, TEST_SEEDS
from ..commands import Data, HeldOut, Model, new_app, run
from ..evaluation.surfaces import surface_figures
from ..trackbed.photos import FOLDS, load_photos
from . import trials
from .classifier import Features, fit_svm
from .measuring import BUNDLE, FEATURES, TEST_SETS, Confusion, fold_folder, on_labelled_boxes, state_labels

app = new_app()
Work = Annotated[Path, typer.Option(help="The work folder of `lineside rebuild fasteners`.", exists=True)]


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
        FastenerPredictor.load(folder=fold_folder(work, fold) / BUNDLE, finder=PartFinder.load(folder=finder))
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
            judge = StateJudge.load(folder=fold_folder(work, fold) / BUNDLE)
            with np.load(fold_folder(work, fold) / FEATURES) as fitted_to:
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
        surfaces.append(trials.surfaces(predictor.judge, shot))
    print(confusion, surface_figures(np.sum(surfaces, axis=0)), sep="\n")


if __name__ == "__main__":
    cv2.setNumThreads(0)
    run(app)
