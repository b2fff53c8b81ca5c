"""The trained finder and checker into a bundle."""

from pathlib import Path

import numpy as np

from ...schemas.bundles import Manifest
from ..export import export_network, write_manifest
from . import recipe
from .materials import Materials
from .samples import samples

_RANGE_SAMPLES = 200


def write_bundle(work: Path, materials: Materials, folder: Path) -> None:
    examples, _ = samples(materials, _RANGE_SAMPLES, np.random.default_rng(1))
    for name, spec in recipe.NETWORKS.items():
        export_network(name, spec, work / f"{name}.safetensors", examples, folder)
    write_manifest(
        Manifest(detector="obstacles", networks={**recipe.NETWORKS}, sha256={}, trained_on=recipe.SOURCES),
        folder,
    )
