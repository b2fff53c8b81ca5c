"""The trained finder and reader into a bundle."""

from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from ...models.bundles import Bundle
from ...models.engines.cpu import OpenVinoEngine
from ...models.posts.reading import decode, encode
from ...schemas.bundles import Manifest, ReaderSpec
from ..export import export_network, write_manifest
from . import recipe
from .samples import Materials, finder_samples, reader_samples

_RANGE_SAMPLES = 400
_CALIBRATION_SAMPLES = 8000


def write_bundle(work: Path, train: Materials, validation: Materials, folder: Path) -> None:
    rng = np.random.default_rng(1)
    for name, spec, (examples, *_) in (
        ("finder", recipe.FINDER, finder_samples(train, recipe.FINDER, _RANGE_SAMPLES, rng)),
        ("reader", recipe.READER, reader_samples(train, recipe.READER, _RANGE_SAMPLES, rng)),
    ):
        export_network(name, spec, work / f"{name}.safetensors", examples, folder)
    networks = {"finder": recipe.FINDER, "reader": recipe.READER}
    manifest = Manifest(detector="posts", networks=networks, sha256={}, trained_on=recipe.SOURCES)
    write_manifest(manifest, folder)
    reader, figures = _calibrated(OpenVinoEngine.load(Bundle.open(folder), "reader", 1), validation, rng)
    write_manifest(
        manifest.model_copy(update={"networks": networks | {"reader": reader}, "figures": figures}), folder
    )


def _calibrated(
    engine: OpenVinoEngine, materials: Materials, rng: np.random.Generator
) -> tuple[ReaderSpec, dict[str, float]]:
    """Platt scaling, fitted on half of the crops and measured on the other half."""
    spec = recipe.READER
    crops, characters, classes, _ = reader_samples(materials, spec, _CALIBRATION_SAMPLES, rng)
    readings = decode(engine.run(crops), spec)
    right = np.array(
        [
            spec.classes.index(reading.label) == label and encode(reading.text, spec) == text.tolist()
            for reading, text, label in zip(readings, characters, classes, strict=True)
        ]
    )
    scores = np.array([reading.score for reading in readings])
    log_odds = np.log(scores / (1 - scores))[:, None]
    platt = LogisticRegression(C=100).fit(log_odds[::2], right[::2])
    claimed, right = platt.predict_proba(log_odds[1::2])[:, 1], right[1::2]
    gap_by_tenth = np.bincount((claimed * 10).astype(int), weights=claimed - right)
    figures = {
        "simulated_crops": len(right),
        "simulated_signs_read_right": right[classes[1::2] < len(spec.classes)].mean(),
        "simulated_right_when_score_over_0.9": right[claimed > 0.9].mean(),
        "simulated_calibration_error": abs(gap_by_tenth).sum() / len(right),
    }
    calibration = round(float(np.ravel(platt.coef_)[0]), 4), round(float(np.ravel(platt.intercept_)[0]), 4)
    return spec.model_copy(update={"calibration": calibration}), {
        k: round(float(v), 4) for k, v in figures.items()
    }
