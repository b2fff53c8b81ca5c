"""`lineside train` and `lineside rebuild`."""

import logging
import math
import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

from .labelling import MapOption, load_labels
from .setup import could_not_run

Detector = Literal["posts", "rails", "obstacles", "fixed", "fasteners", "clips", "landmarks"]
BundleName = Literal["posts", "rails", "obstacles", "fixed", "parts", "fasteners", "landmarks"]
_EXTRA = "torch", "torchvision", "timm", "safetensors", "nncf", "sklearn"
_NETWORK, _SCHEDULE = "The network", "The schedule"

Out = Annotated[Path, typer.Option(help="Gets a folder for each new bundle.", file_okay=False)]
Seed = Annotated[int, typer.Option(min=0, max=2**32, help="The same seed gives the same model.")]
Workers = Annotated[
    int | None,
    typer.Option(min=0, max=64, help="Processes that draw samples.", show_default="by the cores and the GPU"),
]
Quantise = Annotated[bool, typer.Option(help="Export as int8, which a CPU runs two to three times as fast.")]
ImageNet = Annotated[
    bool, typer.Option(help="Start a new backbone from ImageNet's weights, which are downloaded once.")
]


def train(
    detector: Annotated[Detector, typer.Argument(case_sensitive=False)],
    data: Annotated[
        list[Path], typer.Argument(help="Labelled pictures: folders, or label files.", exists=True)
    ],
    out: Out = Path("lineside-models"),
    mapping: MapOption = None,
    start: Annotated[
        Path | None,
        typer.Option("--from", help="Bundles to start from.", show_default="the shipped ones", exists=True),
    ] = None,
    held_out: Annotated[
        float, typer.Option(min=0, max=0.5, help="The share of the pictures, in whole scenes, to measure on.")
    ] = 0.2,
    seed: Seed = 0,
    only: Annotated[
        str | None,
        typer.Option(help="Train just this network: finder, reader or seat.", rich_help_panel=_NETWORK),
    ] = None,
    preset: Annotated[
        Literal["paper"] | None,
        typer.Option(
            help="The published method's backbone, size and scales. For a GPU.", rich_help_panel=_NETWORK
        ),
    ] = None,
    backbone: Annotated[
        str | None, typer.Option(help="A timm model's name.", rich_help_panel=_NETWORK)
    ] = None,
    size: Annotated[
        int | None, typer.Option(min=1, help="The input's side, in pixels.", rich_help_panel=_NETWORK)
    ] = None,
    scales: Annotated[
        int | None, typer.Option(min=1, max=3, help="How many grids find boxes.", rich_help_panel=_NETWORK)
    ] = None,
    steps: Annotated[
        int | None, typer.Option(min=1, help="For each network.", rich_help_panel=_SCHEDULE)
    ] = None,
    batch: Annotated[int | None, typer.Option(min=2, max=4096, rich_help_panel=_SCHEDULE)] = None,
    learning_rate: Annotated[float | None, typer.Option(rich_help_panel=_SCHEDULE)] = None,
    workers: Workers = None,
    quantise: Quantise = True,
    imagenet: ImageNet = True,
) -> None:
    """Fine-tune a detector on your own labelled pictures. After a kill, the same command goes on."""
    with _training():
        from ..infra.pictures import decode
        from ..models.bundles import find_bundles
        from ..training.evaluation.running import EXAMINERS
        from ..training.labels.names import CLASSES
        from ..training.labels.splits import split
        from ..training.tuning.settings import Architecture, Settings, paper

        architecture = Architecture(backbone=backbone, size_px=size, scales=scales)
        settings = Settings(
            detector=detector,
            only=only,
            architecture=architecture.over(paper(detector)) if preset else architecture,
            steps=steps,
            batch=batch,
            learning_rate=learning_rate,
            seed=seed,
            imagenet=imagenet,
            quantise=quantise,
        )
        folders = find_bundles(start) if start else {}
        pictures = load_labels(data, CLASSES[detector], mapping).pictures
        parted = split(pictures, held_out if detector in EXAMINERS else 0, seed)
        counts = f"Training on {len(parted.training)} pictures, with {len(parted.held_out)} held out."
        typer.echo("\n".join([counts, *parted.notes]), err=True)

        from ..training.tuning.running import tune

        name = ", ".join(path.resolve().name for path in data)
        outcome = tune(settings, parted, name, folders, out, decode, _workers(workers))
    if comparison := outcome.comparison:
        print("Held out:", *comparison.lines(), *comparison.after.notes, comparison.verdict, sep="\n")
    else:
        print("The new model was not measured.")
    print(f"Wrote {', '.join(map(str, outcome.bundles.values()))}.")
    print(f"Next: lineside models add {shlex.quote(str(out))}")


def rebuild(
    bundle: Annotated[BundleName, typer.Argument(case_sensitive=False)],
    data: Annotated[Path, typer.Argument(help="The public railway pictures.", exists=True, file_okay=False)],
    out: Out = Path("lineside-rebuilt"),
    scale: Annotated[
        float,
        typer.Option(min=1e-9, max=100, help="Multiplies every round's steps. 1e-6 just tries each stage."),
    ] = 1,
    minutes: Annotated[float, typer.Option(min=0.01, help="Shortens each round to fit.")] = math.inf,
    leave_out: Annotated[
        list[str] | None, typer.Option(help="A camera (rails) or a fold, to measure on. Repeatable.")
    ] = None,
    start: Annotated[
        Path | None,
        typer.Option("--from", help="A bundle to go on from.", show_default="ImageNet", exists=True),
    ] = None,
    fonts: Annotated[
        Path | None, typer.Option(help="For posts: a folder of fonts.", exists=True, file_okay=False)
    ] = None,
    video: Annotated[
        Path | None,
        typer.Option(help="For obstacles: OpenCV's sample vtest.avi.", exists=True, dir_okay=False),
    ] = None,
    seed: Seed = 0,
    workers: Workers = None,
    quantise: Quantise = True,
    imagenet: ImageNet = True,
) -> None:
    """Train a shipped model again, from the public data. After a kill, the same command goes on."""
    with _training():
        from ..models.bundles import Bundle, BundleError, find_bundles
        from ..training import rebuilding
        from ..training.inputs import FONTS, VIDEO, Inputs
        from ..training.jobs import Job

        weights: dict[str, Path] = {}
        if start:
            if bundle not in (found := find_bundles(start)):
                raise BundleError(f"{start} holds no {bundle} bundle.")
            parent = Bundle.open(found[bundle])
            weights = {name: parent.verified(f"{name}.safetensors") for name in parent.manifest.networks}
        inputs = Inputs(
            data=data, leave_out=leave_out or (), start=weights, fonts=fonts or FONTS, video=video or VIDEO
        )
        job = Job(
            work=out / f".{bundle}",
            seed=seed,
            workers=_workers(workers),
            scale=scale,
            minutes=minutes,
            imagenet=imagenet,
            quantise=quantise,
        )
        rebuilding.rebuild(bundle, job, inputs, out / bundle)
    print(f"Wrote {out / bundle}.")


@contextmanager
def _training() -> Iterator[None]:
    """Shows the progress, and turns what can be foreseen into one line."""
    if missing := [name for name in _EXTRA if not find_spec(name)]:
        typer.echo(
            f"Error: training needs {', '.join(missing)}. Install the extra: pip install '.[train]'", err=True
        )
        raise typer.Exit(2)
    import cv2

    from ..models.bundles import BundleError
    from ..training.labels.sets import LabelError
    from ..training.rounds import TrainingError

    cv2.setNumThreads(0)  # Its threads would not survive the fork of a worker.
    log, handler = logging.getLogger("lineside.training"), logging.StreamHandler()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        with could_not_run(BundleError, LabelError, TrainingError):
            yield
    except KeyboardInterrupt:
        typer.echo("Stopped. The same command goes on from the last checkpoint.", err=True)
        raise typer.Exit(130) from None
    finally:
        log.removeHandler(handler)


def _workers(chosen: int | None) -> int:
    """A CPU spends most of its time learning, and a GPU waiting for samples."""
    import torch

    spare = (os.cpu_count() or 1) - 1
    return (
        chosen if chosen is not None else min(spare, 12) if torch.cuda.is_available() else min(spare // 2, 2)
    )
