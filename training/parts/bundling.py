"""Trained weights into a bundle."""

from pathlib import Path

import numpy as np

from ...schemas.bundles import Manifest
from ..export import export_network, write_manifest
from . import recipe
from .mosaics import Mosaics
from .samples import Sampler


def write_bundle(
    weights: Path, mosaics: Mosaics, folder: Path, figures: dict[str, float] | None = None
) -> None:
    rng = np.random.default_rng(1)
    examples = Sampler(mosaics, recipe.SIMULATED_SHARE)(128, rng)[0]
    export_network("parts", recipe.PARTS, weights, examples, folder)
    networks = {"parts": recipe.PARTS}
    manifest = Manifest(
        detector="parts", networks={**networks}, sha256={}, trained_on=recipe.SOURCES, figures=figures or {}
    )
    write_manifest(manifest, folder)
