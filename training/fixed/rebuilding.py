"""The shipped change network, from the public data."""

import functools
from pathlib import Path

from ...models.fixed.predictor import NETWORK
from ..export import write_bundle
from ..inputs import Inputs
from ..jobs import Job
from . import fitting, recipe
from .samples import change_samples


def rebuild(job: Job, inputs: Inputs, folder: Path) -> None:
    inputs.left_out(())
    draw = functools.partial(change_samples, recipe.materials(inputs.data))
    lesson = fitting.lesson(recipe.SPEC, draw)
    weights = job.teach(NETWORK, lesson, recipe.ROUNDS, inputs.start)
    write_bundle(job, "fixed", [(lesson, weights)], recipe.SOURCES, (), folder)
