"""The shipped finder, from the public data."""

from pathlib import Path

from ..export import write_bundle
from ..inputs import Inputs
from ..jobs import Job
from ..trackbed.photos import FOLDS
from . import fitting, recipe


def rebuild(job: Job, inputs: Inputs, folder: Path) -> None:
    mosaics = recipe.mosaics(inputs.data, inputs.left_out(range(FOLDS)))
    lesson = fitting.lesson(recipe.PARTS, mosaics, recipe.SIMULATED_SHARE)
    weights = job.teach("parts", lesson, recipe.ROUNDS, inputs.start)
    pictures = [inputs.data / name for name in mosaics.names]
    write_bundle(job, "parts", [(lesson, weights)], recipe.SOURCES, pictures, folder)
