"""The shipped finder and checker, from the public data."""

import functools
from importlib.util import find_spec
from pathlib import Path

from ...models.obstacles.predictor import ObstaclePredictor
from ...models.rails.predictor import RailPredictor
from ..export import write_bundle
from ..inputs import Inputs
from ..jobs import Job
from ..rounds import TrainingError
from . import fitting, recipe, surveying
from .materials import Materials
from .samples import samples


def rebuild(job: Job, inputs: Inputs, folder: Path) -> None:
    """The shipped models label the rides' rails, and show which things look like obstacles and are none."""
    inputs.left_out(())
    if not find_spec("transformers"):
        raise TrainingError("Labelling the rides needs the extra: pip install '.[label]'")
    if not inputs.video.is_file():
        raise TrainingError(f"There is no {inputs.video}. Install Debian's opencv-doc, or give --video.")
    data, work, every = inputs.data, job.work, job.every(most=400)
    job.once("rails", lambda: surveying.label_rails(data, work, RailPredictor.load(), every))
    job.once("road-users", lambda: surveying.label_things(data, work, every))
    job.once("cut-outs", lambda: surveying.cut_out(data, work, inputs.video))
    job.once("decoys", lambda: surveying.mine_decoys(data, work, ObstaclePredictor.load(), every))
    draw = functools.partial(samples, Materials.read(data, work, surveying.load_survey(work)))
    lesson = fitting.lesson(recipe.NETWORKS["finder"], recipe.NETWORKS["checker"], draw)
    weights = job.teach("obstacles", lesson, recipe.ROUNDS, inputs.start)
    pictures = [path for camera in recipe.CAMERAS for path in recipe.paths(data, camera, "train")]
    write_bundle(job, "obstacles", [(lesson, weights)], recipe.SOURCES, pictures, folder)
