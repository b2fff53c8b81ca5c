"""The trained finder and describer into a bundle."""

import itertools
from pathlib import Path

import numpy as np

from ...models.landmarks.inputs import levelled, squeezed
from ...schemas.bundles import Manifest
from ..export import export_network, write_manifest
from .real import RealScenes
from .recipe import DESCRIBER, FINDER, SOURCES
from .samples import frames, look_alikes

_RANGE_FRAMES, _RANGE_GROUPS = 128, 20


def write_bundle(finder: Path, describer: Path, real: RealScenes, folder: Path) -> None:
    rng, size_wh = np.random.default_rng(1), (FINDER.long_side_px, FINDER.long_side_px)
    scenes = itertools.islice(frames(real, 0.6, rng), _RANGE_FRAMES)
    examples = np.stack([levelled(squeezed(scene.pixels, size_wh)) for scene in scenes])
    export_network("finder", FINDER, finder, examples, folder)
    crops = np.stack([views for views, _ in itertools.islice(look_alikes(real, rng), _RANGE_GROUPS)])
    export_network("describer", DESCRIBER, describer, crops.reshape(-1, *crops.shape[3:]), folder)
    networks = {"finder": FINDER, "describer": DESCRIBER}
    write_manifest(Manifest(detector="landmarks", networks=networks, sha256={}, trained_on=SOURCES), folder)
