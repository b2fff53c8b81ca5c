"""Trained weights into a bundle's files."""

import contextlib
import itertools
import logging
import shutil
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file

from ..models.bundles import MANIFEST, Bundle, sha256
from ..models.engines import Outputs
from ..models.engines.cpu import OpenVinoEngine
from ..models.engines.quiet import core, openvino
from ..models.networks import build_network
from ..schemas.bundles import Manifest, NetworkSpec, Source
from ..schemas.pictures import Pixels
from .evaluation.leaks import fingerprint
from .jobs import Job, Weights
from .lessons import Lesson
from .rounds import TrainingError

ENDINGS = "bin", "safetensors", "xml"
"""Of each network's files."""
RANGE_PICTURES, LEAST_PICTURES = 192, 4
_CHECKED_PICTURES = 12
_MOST_ERROR = {"int8": 0.35, "float": 0.05}
_LAST_LAYERS = r"__module\.(predict|predict_coarser\.\d|norm|characters|kind|box)/.*"
_ATTENTION = r"__module\.layers\..*"
log = logging.getLogger(__name__)


def to_openvino(network: torch.nn.Module, example: Pixels) -> openvino.Model:
    """Takes one picture of any size."""
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):  # About tracing.
        model = openvino.convert_model(network.eval(), example_input=torch.from_numpy(example[None]))
    model.reshape([1, -1, -1, example.shape[-1]])
    return model


def quantised(model: openvino.Model, examples: Sequence[Pixels]) -> openvino.Model:
    """To int8, with ranges from `examples`. The last layers and the reader's attention
    stay in float: they cost little, and rounding there moves boxes and confidences."""
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # It warns of no CUDA compiler.
    import nncf  # After OpenVINO, which has turned its telemetry off.

    nncf.set_log_level(logging.WARNING)
    with contextlib.redirect_stdout(sys.stderr):
        model = nncf.quantize(
            model,
            nncf.Dataset([example[None] for example in examples]),
            subset_size=len(examples),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.IgnoredScope(
                patterns=[_LAST_LAYERS, _ATTENTION], types=["MatMul"], validate=False
            ),
        )
        return nncf.compress_weights(
            model, ignored_scope=nncf.IgnoredScope(patterns=[_LAST_LAYERS], validate=False)
        )


def export_network(
    name: str,
    spec: NetworkSpec,
    weights: Path,
    examples: Sequence[Pixels],
    folder: Path,
    quantise: bool = True,
) -> dict[str, float]:
    """Runs the written file against torch, and gives its error. Where int8 strays too far, float is kept."""
    network = build_network(spec).eval()
    network.load_state_dict(load_file(weights))
    checked = [example[None] for example in examples[:: -(-len(examples) // _CHECKED_PICTURES)]]
    with torch.no_grad():
        expected = [[each.numpy() for each in network(torch.from_numpy(batch))] for batch in checked]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.xml"
    for precision in ("int8", "float") if quantise else ("float",):
        log.info("%s: exporting as %s", name, precision)
        model = to_openvino(network, examples[0])
        openvino.save_model(quantised(model, examples) if precision == "int8" else model, path)
        error = _error(map(OpenVinoEngine(core.read_model(path), 1).run, checked), expected)
        most = _MOST_ERROR[precision]
        log.info(
            "%s: %s differs from torch by %.1f %% (limit %g %%)", name, precision, 100 * error, 100 * most
        )
        if error <= most:
            shutil.copyfile(weights, folder / f"{name}.safetensors")
            return {f"{name}_{precision}_error": round(error, 4)}
    raise TrainingError(f"The export of {name} does not agree with torch. Its weights are in {weights}.")


def _error(exported: Iterable[Outputs], expected: Sequence[Outputs]) -> float:
    """Of the worst output: the root mean square of the differences, over that of its own variation."""
    errors: list[float] = []
    for sides in zip(zip(*exported, strict=True), zip(*expected, strict=True), strict=True):
        ours, true = (np.hstack([each[0].reshape(each.shape[1], -1) for each in side]) for side in sides)
        # An untrained network's outputs hardly vary at all.
        variation = true.var(axis=1).mean() + 0.01 * np.square(true).mean()
        errors.append(float(np.sqrt(np.square(ours - true).mean() / variation)))
    return float(np.max(errors))


def export_lesson(job: Job, lesson: Lesson, weights: Weights, folder: Path, count: int) -> dict[str, float]:
    """`count` pictures, as training shows them, set the int8 ranges."""
    count = count if job.quantise else min(count, _CHECKED_PICTURES)
    pictures = (picture for batch in lesson.shown(count, uses=2) for picture in batch[0])
    examples = [
        each.float().round().byte().contiguous().numpy() for each in itertools.islice(pictures, count)
    ]
    return {
        key: error
        for name, spec in lesson.networks.items()
        for key, error in export_network(name, spec, weights[name], examples, folder, job.quantise).items()
    }


def write_bundle(
    job: Job,
    detector: str,
    taught: Sequence[tuple[Lesson, Weights]],
    sources: Sequence[Source],
    pictures: Iterable[Path],
    folder: Path,
) -> None:
    """`pictures` are the real ones that were trained on."""
    networks: dict[str, NetworkSpec] = {}
    figures: dict[str, float] = {}
    for lesson, weights in taught:
        networks |= lesson.networks
        figures |= export_lesson(job, lesson, weights, folder, job.count(RANGE_PICTURES, LEAST_PICTURES))
    write_manifest(
        Manifest(
            detector=detector,
            networks=networks,
            sha256={},
            trained_on=tuple(sources),
            trained_pictures=tuple(sorted(set(map(fingerprint, pictures)))),
            figures=figures,
        ),
        folder,
    )


def write_manifest(manifest: Manifest, folder: Path, *other_files: str) -> None:
    """Fills in the checksums of the networks' files, `other_files`, and those that it names already."""
    files = [f"{name}.{ending}" for name in manifest.networks for ending in ENDINGS]
    files += [*other_files, *manifest.sha256]
    checked = manifest.model_copy(update={"sha256": {file: sha256(folder / file) for file in files}})
    (folder / MANIFEST).write_text(checked.model_dump_json(indent=2) + "\n", encoding="utf-8")


def amend(folder: Path, figures: Mapping[str, float], **networks: NetworkSpec) -> None:
    """Adds to a written bundle's figures, and replaces the specs of these networks."""
    manifest = Bundle.open(folder).manifest
    changes = {"figures": {**manifest.figures, **figures}, "networks": manifest.networks | networks}
    write_manifest(manifest.model_copy(update=changes), folder)
