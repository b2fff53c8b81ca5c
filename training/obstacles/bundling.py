"""The trained finder and checker into a bundle."""

from pathlib import Path

import numpy as np
import torch

from ...schemas.bundles import Manifest
from ..export import export_network, write_manifest
from . import recipe
from .materials import Materials
from .samples import samples
from .staging import staged

_RANGE_BATCHES, _BATCH = 8, 24


def write_bundle(work: Path, materials: Materials, folder: Path) -> None:
    torch.manual_seed(1)
    drawn = (samples(materials, _BATCH, np.random.default_rng(seed)) for seed in range(_RANGE_BATCHES))
    examples = torch.cat([staged(list(map(torch.from_numpy, each)))[0] for each in drawn]).byte().numpy()
    for name, spec in recipe.NETWORKS.items():
        export_network(name, spec, work / f"{name}.safetensors", examples, folder)
    write_manifest(
        Manifest(detector="obstacles", networks={**recipe.NETWORKS}, sha256={}, trained_on=recipe.SOURCES),
        folder,
    )
