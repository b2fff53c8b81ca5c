"""The shipped model, from the public data."""

import functools
import shutil
from pathlib import Path

import numpy as np

from ...models.fasteners.states import StateJudge
from ..export import amend, write_bundle
from ..inputs import Inputs
from ..jobs import Job
from ..parts.pieces import read_relabellings
from ..trackbed.photos import FOLDS, Photo, load_photos
from . import fitting
from .classifier import calibrated_figures
from .measuring import BUNDLE, FEATURES, fold_folder, unseen_margins
from .real import RealSeats, real_seats
from .recipe import ROUNDS, SEAT, SET_WEIGHTS, SOURCES
from .samples import windows

_CALIBRATION_SEATS = 800
"""Real ones for each fold, and as many simulated."""


def rebuild(job: Job, inputs: Inputs, folder: Path) -> None:
    """The work folder keeps a model for each fold, which `measure` and `compare` use."""
    inputs.left_out(())
    photos = load_photos(inputs.data, *SET_WEIGHTS)
    folds = None, *range(FOLDS)
    for fold in folds:
        job.once(fold_folder(job.work, fold).name, functools.partial(_train, job, inputs, photos, fold))
    figures = _calibrated(job, photos)
    spec = SEAT.model_copy(update={"calibration": figures["calibration"]})
    for fold in folds:
        amend(fold_folder(job.work, fold) / BUNDLE, figures, seat=spec)
    shutil.copytree(fold_folder(job.work, None) / BUNDLE, folder, dirs_exist_ok=True)


def _seats(photos: list[Photo]) -> RealSeats:
    return real_seats(photos, read_relabellings())


def _train(job: Job, inputs: Inputs, photos: list[Photo], fold: int | None) -> None:
    photos, folder = [photo for photo in photos if photo.fold != fold], fold_folder(job.work, fold)
    lesson = fitting.lesson(SEAT, functools.partial(windows, _seats(photos)))
    # Weights to start from may have seen every fold, which would make the scores too sure.
    rounds, start = (ROUNDS["all"], inputs.start) if fold is None else (ROUNDS["fold"], {})
    weights = job.teach(folder.name, lesson, rounds, start)
    pictures = [inputs.data / photo.name for photo in photos]
    write_bundle(job, "fasteners", [(lesson, weights)], SOURCES, pictures, folder / BUNDLE)
    count = job.count(fitting.SVM_CROPS, fitting.LEAST_SVM_CROPS)
    features, classes = fitting.add_svm(lesson, folder / BUNDLE, count)
    np.savez(folder / FEATURES, features=features, classes=classes)


def _calibrated(job: Job, photos: list[Photo]) -> dict[str, float]:
    """On what each fold's model has not seen."""
    unseen = [
        unseen_margins(
            StateJudge.load(folder=fold_folder(job.work, fold) / BUNDLE),
            _seats([photo for photo in photos if photo.fold == fold]),
            job.count(_CALIBRATION_SEATS, 8),
        )
        for fold in range(FOLDS)
    ]
    margins, classes = map(np.array, zip(*unseen, strict=True))
    return calibrated_figures(margins, classes)
