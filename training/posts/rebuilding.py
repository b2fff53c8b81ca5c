"""The shipped finder and reader, from the public data."""

import functools
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from ...models.bundles import Bundle
from ...models.engines.cpu import OpenVinoEngine
from ...models.posts.predictor import PostPredictor
from ...models.posts.reading import decode, encode
from ...schemas.bundles import ReaderSpec
from ..export import amend, write_bundle
from ..inputs import Inputs
from ..jobs import Job
from . import recipe
from .fitting import finder_lesson, reader_lesson
from .samples import Materials, finder_samples, reader_samples
from .survey import Survey, survey

_CALIBRATION_SAMPLES = 8000


def rebuild(job: Job, inputs: Inputs, folder: Path) -> None:
    """The shipped model finds the real signs and the decoys in the backgrounds."""
    inputs.left_out(())
    data, surveyed = inputs.data, job.work / "survey.json"
    validation = recipe.materials("validation", data, inputs.fonts)

    def look() -> None:
        paths = recipe.training_paths(data)[:: job.every(most=50)]
        found = survey(PostPredictor.load(), data, paths, data / recipe.DUTCH_RIDE / "boards.csv")
        surveyed.write_text(found.model_dump_json(), encoding="utf-8")

    job.once("survey", look)
    train = recipe.materials("train", data, inputs.fonts, Survey.model_validate_json(surveyed.read_bytes()))
    lessons = {
        "finder": finder_lesson(recipe.FINDER, functools.partial(finder_samples, train, recipe.FINDER)),
        "reader": reader_lesson(recipe.READER, functools.partial(reader_samples, train, recipe.READER)),
    }
    taught = [
        (each, job.teach(name, each, recipe.ROUNDS[name], inputs.start)) for name, each in lessons.items()
    ]
    write_bundle(job, "posts", taught, recipe.SOURCES, recipe.training_paths(data), folder)
    engine = OpenVinoEngine.load(Bundle.open(folder), "reader", 1)
    reader, figures = _calibrated(engine, validation, job.count(_CALIBRATION_SAMPLES, 32))
    amend(folder, figures, reader=reader)


def _calibrated(
    engine: OpenVinoEngine, materials: Materials, count: int
) -> tuple[ReaderSpec, dict[str, float]]:
    """Platt scaling, fitted on half of the crops and measured on the other half."""
    spec = recipe.READER
    crops, characters, classes, _ = reader_samples(materials, spec, count, np.random.default_rng(1))
    readings = decode(engine.run(crops), spec)
    right = np.array(
        [
            spec.classes.index(reading.label) == label and encode(reading.text, spec) == text.tolist()
            for reading, text, label in zip(readings, characters, classes, strict=True)
        ]
    )
    scores = np.array([reading.score for reading in readings])
    log_odds = np.log(scores / (1 - scores))[:, None]
    if len(set(right[::2])) < 2:  # All wrong, as after a few steps.
        return spec, {}
    platt = LogisticRegression(C=100).fit(log_odds[::2], right[::2])
    claimed, right = platt.predict_proba(log_odds[1::2])[:, 1], right[1::2]
    gap_by_tenth = np.bincount((claimed * 10).astype(int), weights=claimed - right)
    figures = {
        "simulated_crops": len(right),
        "simulated_signs_read_right": right[classes[1::2] < len(spec.classes)].mean(),
        "simulated_right_when_score_over_0.9": right[claimed > 0.9].sum() / max(1, (claimed > 0.9).sum()),
        "simulated_calibration_error": abs(gap_by_tenth).sum() / len(right),
    }
    calibration = round(float(np.ravel(platt.coef_)[0]), 4), round(float(np.ravel(platt.intercept_)[0]), 4)
    return spec.model_copy(update={"calibration": calibration}), {
        k: round(float(v), 4) for k, v in figures.items()
    }
