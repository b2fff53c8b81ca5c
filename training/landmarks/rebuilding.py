"""The shipped finder and describer, from the public data."""

from pathlib import Path

from ..export import write_bundle
from ..inputs import Inputs
from ..jobs import Job
from ..rounds import TrainingError
from ..trackbed.photos import FOLDS, load_photos
from .fitting import describer_lesson, finder_lesson
from .real import BEDS, CLOSE_UPS, RAILS, RealScenes
from .recipe import FINDER, REAL_SHARE, ROUNDS, SOURCES


def rebuild(job: Job, inputs: Inputs, folder: Path) -> None:
    if len(folds := inputs.left_out(range(FOLDS))) > 1:
        raise TrainingError("For this model, --leave-out can name one fold only.")
    real = RealScenes.load(inputs.data, *folds)
    finder, describer = finder_lesson(FINDER, real, REAL_SHARE), describer_lesson(real, every_turn=True)
    found = job.teach("finder", finder, ROUNDS["finder"], inputs.start)
    rough = job.teach(
        "describer", describer_lesson(real, every_turn=False), ROUNDS["describer"], inputs.start
    )
    described = job.teach("every-turn", describer, ROUNDS["every-turn"], rough)
    photos = load_photos(inputs.data, BEDS, RAILS, *CLOSE_UPS)
    pictures = [inputs.data / photo.name for photo in photos if photo.fold not in folds]
    write_bundle(job, "landmarks", [(finder, found), (describer, described)], SOURCES, pictures, folder)
