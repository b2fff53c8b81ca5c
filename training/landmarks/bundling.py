"""The trained finder and describer into a bundle."""

from pathlib import Path

import numpy as np

from ...models.landmarks.inputs import levelled, squeezed
from ...schemas.bundles import Manifest
from ..export import export_network, write_manifest
from .real import RealScenes
from .recipe import DESCRIBER, FINDER, SOURCES
from .samples import describer_samples, finder_samples


def write_bundle(finder: Path, describer: Path, real: RealScenes, folder: Path) -> None:
    rng, size_wh = np.random.default_rng(1), (FINDER.long_side_px, FINDER.long_side_px)
    frames = [frame for _ in range(16) for frame in finder_samples(real, 0.6, 8, rng)[0]]
    export_network(
        "finder", FINDER, finder, np.stack([levelled(squeezed(each, size_wh)) for each in frames]), folder
    )
    crops = np.concatenate([describer_samples(real, 3, rng)[0] for _ in range(6)])
    export_network("describer", DESCRIBER, describer, crops.reshape(-1, *crops.shape[3:]), folder)
    networks = {"finder": FINDER, "describer": DESCRIBER}
    write_manifest(Manifest(detector="landmarks", networks=networks, sha256={}, trained_on=SOURCES), folder)
