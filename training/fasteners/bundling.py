"""A trained network into a bundle, with its SVM."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch

from ...models.bundles import Bundle
from ...models.engines import open_engine
from ...models.fasteners.predictor import NETWORK, SVM
from ...models.fasteners.states import features
from ...models.fasteners.svm import Floats
from ...schemas.bundles import Manifest
from ...schemas.pictures import Pixels
from ..export import export_network, write_manifest
from .classifier import fit_svm
from .real import RealSeats
from .recipe import SEAT, SOURCES
from .samples import crops, windows

_BATCH, _USES, _EXAMPLES = 64, 3, 192


def write_bundle(real: RealSeats, weights: Path, folder: Path, count: int) -> tuple[Floats, np.ndarray]:
    """Returns what the SVM was fitted to: the int8 network's features of `count` crops, and their classes."""
    pixels, classes = _training_crops(real, count)
    export_network(NETWORK, SEAT, weights, pixels[:: -(-count // _EXAMPLES), ..., None], folder)
    manifest = Manifest(detector="fasteners", networks={NETWORK: SEAT}, sha256={}, trained_on=SOURCES)
    write_manifest(manifest, folder)
    engine = open_engine(Bundle.open(folder), NETWORK, "cpu", 1, None)
    described = np.vstack([features(engine, each) for each in np.array_split(pixels, count // _BATCH)])
    fit_svm(described, classes).save(folder / SVM)
    write_manifest(manifest, folder, SVM)
    return described, classes


def amend(folders: Iterable[Path], figures: dict[str, float]) -> None:
    spec = SEAT.model_copy(update={"calibration": figures["calibration"]})
    for folder in folders:
        manifest = Bundle.open(folder).manifest
        write_manifest(
            manifest.model_copy(update={"networks": {NETWORK: spec}, "figures": figures}), folder, SVM
        )


def _training_crops(real: RealSeats, count: int) -> tuple[Pixels, np.ndarray]:
    rng = np.random.default_rng(1)
    torch.manual_seed(1)
    made = [
        crops(batch)
        for _ in range(0, count, _BATCH * _USES)
        for batch in [[torch.from_numpy(column) for column in windows(real, _BATCH, rng)]] * _USES
    ]
    pixels = torch.cat([each[0][..., 0].round().byte() for each in made])
    return pixels.numpy(), torch.cat([each[2] for each in made]).numpy()
