"""The trained network into a bundle."""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import torch

from ...models.rails.predictor import NETWORK, RailPredictor
from ...schemas.bundles import Manifest
from ..export import export_network, write_manifest
from . import recipe
from .metric import THRESHOLDS
from .recipe import Camera
from .samples import scene_samples
from .trials import VALIDATION_SEED, simulated_tally
from .views import views

_BATCH = 16


def write_bundle(data: Path, cameras: Collection[Camera], weights: Path, folder: Path, count: int) -> None:
    """`count` training pictures set the int8 ranges, and as many simulated ones give the figures."""
    materials, rng = recipe.materials(data, cameras), np.random.default_rng(1)
    torch.manual_seed(1)
    examples = [
        views(
            recipe.SIZES_WH[:1], [torch.from_numpy(each) for each in scene_samples(materials, _BATCH, rng)]
        )[0]
        .byte()
        .contiguous()
        for _ in range(0, count, _BATCH)
    ]
    export_network(NETWORK, recipe.GRID, weights, torch.cat(examples).numpy(), folder)
    manifest = Manifest(
        detector="rails", networks={NETWORK: recipe.GRID}, sha256={}, trained_on=recipe.sources(cameras)
    )
    write_manifest(manifest, folder)
    seeds = range(VALIDATION_SEED, VALIDATION_SEED + count)
    tally = simulated_tally(RailPredictor.load(folder=folder), "ballast", seeds, materials.layouts)
    figures = {f"simulated_f1_at_{each:.2f}": round(tally.f1(each), 4) for each in THRESHOLDS}
    write_manifest(
        manifest.model_copy(update={"figures": {"simulated_rails": tally.labelled} | figures}), folder
    )
