"""Trained weights into a bundle's files."""

import logging
import shutil
import warnings
from pathlib import Path

import torch
from safetensors.torch import load_file

from ..models.bundles import MANIFEST, sha256
from ..models.engines.quiet import openvino
from ..models.networks import build_network
from ..schemas.bundles import Manifest, NetworkSpec
from ..schemas.pictures import Pixels

_LAST_LAYERS = r"__module\.(predict|predict_coarser\.\d|norm|characters|kind|box)/.*"
_ATTENTION = r"__module\.layers\..*"


def to_openvino(network: torch.nn.Module, example: Pixels) -> openvino.Model:
    """Takes one picture of any size."""
    with torch.no_grad(), warnings.catch_warnings(action="ignore", category=FutureWarning):  # About tracing.
        model = openvino.convert_model(network.eval(), example_input=torch.from_numpy(example[None]))
    model.reshape([1, -1, -1, example.shape[-1]])
    return model


def export_network(name: str, spec: NetworkSpec, weights: Path, examples: Pixels, folder: Path) -> None:
    """Quantises to int8, with ranges from `examples`. The last layers and the reader's attention
    stay in float: they cost little, and rounding there moves boxes and confidences."""
    import nncf  # After OpenVINO, which has turned its telemetry off.

    nncf.set_log_level(logging.WARNING)
    network = build_network(spec)
    network.load_state_dict(load_file(weights))
    model = to_openvino(network, examples[0])
    model = nncf.quantize(
        model,
        nncf.Dataset([example[None] for example in examples]),
        subset_size=len(examples),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(
            patterns=[_LAST_LAYERS, _ATTENTION], types=["MatMul"], validate=False
        ),
    )
    model = nncf.compress_weights(
        model, ignored_scope=nncf.IgnoredScope(patterns=[_LAST_LAYERS], validate=False)
    )
    folder.mkdir(parents=True, exist_ok=True)
    openvino.save_model(model, folder / f"{name}.xml")
    shutil.copyfile(weights, folder / f"{name}.safetensors")


def write_manifest(manifest: Manifest, folder: Path, *other_files: str) -> None:
    """Fills in the checksums."""
    files = [f"{name}.{ending}" for name in manifest.networks for ending in ("bin", "safetensors", "xml")]
    files += other_files
    checked = manifest.model_copy(update={"sha256": {file: sha256(folder / file) for file in files}})
    (folder / MANIFEST).write_text(checked.model_dump_json(indent=2) + "\n", encoding="utf-8")
