"""The shipped model, from the public data."""

import functools
import logging
from collections.abc import Sequence
from pathlib import Path

from ...models.rails.predictor import NETWORK, RailPredictor
from ..export import amend, write_bundle
from ..inputs import Inputs
from ..jobs import Job
from ..lessons import Lesson
from . import fitting, recipe
from .labels import Labelled, read_picture, write_label
from .metric import THRESHOLDS
from .recipe import Camera
from .samples import scene_samples
from .teacher import Teacher
from .trials import VALIDATION_SEED, simulated_tally

_MEASURED_FRAMES = 192
log = logging.getLogger(__name__)


def rebuild(job: Job, inputs: Inputs, folder: Path) -> None:
    left_out, labels = inputs.left_out(list(Camera)), job.work / "labels"
    cameras = [camera for index, camera in enumerate(Camera) if index not in left_out]

    def lesson(ride_labels: Path | None) -> Lesson:
        materials = recipe.materials(inputs.data, cameras, ride_labels)
        return fitting.lesson(recipe.GRID, functools.partial(scene_samples, materials))

    first = job.teach("labelled", lesson(None), recipe.ROUNDS["labelled"], inputs.start)
    job.once(
        "labels", lambda: _label_rides(inputs.data, cameras, first[NETWORK], job.every(most=100), labels)
    )
    second = lesson(labels)
    weights = job.teach("rides", second, recipe.ROUNDS["rides"], first)
    pictures = [each.picture for camera in cameras for each in recipe.labelled(inputs.data, camera)]
    pictures += [path for camera in cameras for path in recipe.ride(inputs.data, camera)]
    write_bundle(job, "rails", [(second, weights)], recipe.sources(cameras), pictures, folder)
    seeds = range(VALIDATION_SEED, VALIDATION_SEED + job.count(_MEASURED_FRAMES, 2))
    tally = simulated_tally(RailPredictor.load(folder=folder), "ballast", seeds, recipe.layouts(inputs.data))
    figures = {f"simulated_f1_at_{each:.2f}": round(tally.f1(each), 4) for each in THRESHOLDS}
    amend(folder, {"simulated_rails": tally.labelled} | figures)


def _label_rides(data: Path, cameras: Sequence[Camera], weights: Path, every: int, labels: Path) -> None:
    teacher = Teacher(recipe.GRID, weights)
    for camera in cameras:
        paths, kept = recipe.ride(data, camera)[::every], 0
        for path in paths:
            pixels = read_picture(path)
            if (rails := teacher.label(pixels)).left:
                target = labels / camera / f"{path.stem}.json"
                write_label(Labelled(path, rails), (pixels.shape[1], pixels.shape[0]), target)
                kept += 1
        log.info("%s: %d of %d frames labelled", camera, kept, len(paths))
