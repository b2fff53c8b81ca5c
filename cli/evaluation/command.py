"""`lineside evaluate`: a detector against labelled pictures."""

import json
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..labelling import MapOption, load_labels
from ..models.naming import ModelOption, folders_of
from ..setup import could_not_run


class Evaluated(StrEnum):
    posts = "posts"
    rails = "rails"
    obstacles = "obstacles"
    fasteners = "fasteners"
    clips = "clips"
    landmarks = "landmarks"


def evaluate(
    detector: Annotated[Evaluated, typer.Argument(case_sensitive=False)],
    data: Annotated[list[Path], typer.Argument(help="Folders of pictures with their labels.", exists=True)],
    model: ModelOption = None,
    mapping: MapOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    page: Annotated[
        Path | None,
        typer.Option(
            help="Where to write the page.", show_default="evaluation-DETECTOR.html", dir_okay=False
        ),
    ] = None,
    iou: Annotated[
        float | None,
        typer.Option(help="Counts as found. Default: 0.5; rails 0.3, obstacles 0.2.", min=0.01, max=1),
    ] = None,
    config: Annotated[
        Path | None, typer.Option(help="The lineside.toml with the zones and limits.", dir_okay=False)
    ] = None,
) -> None:
    """Measure a detector on labelled pictures, and write a page of curves and its worst mistakes.

    Exits with 1 if a picture or a label could not be read.
    """
    from rich.console import Console
    from rich.progress import Progress

    from ...infra.config_file import load_config
    from ...infra.pictures import decode
    from ...models import BundleError, EngineError
    from ...schemas.config import Config
    from ...schemas.settings import Settings
    from ...training.evaluation import running
    from ...training.evaluation.results import EvaluationError
    from ...training.labels.names import CLASSES
    from ..records import cell
    from .page import render_page

    name, console = detector.value, Console(stderr=True)
    with could_not_run(BundleError, EngineError, EvaluationError):
        has_rules = name in ("obstacles", "clips")
        rules = ((load_config(config, Settings()) if has_rules else None) or Config()).rules
        with folders_of(model, running.EXAMINERS[name].BUNDLES, name) as bundles:
            labelled = load_labels(data, CLASSES[name], mapping)
            pictures = labelled.pictures
            with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
                advance = partial(progress.advance, progress.add_task("Evaluating", total=len(pictures)))
                evaluation = running.evaluate(
                    name, pictures, decode, bundles, rules=rules, least_iou=iou, on_picture=advance
                )
        for file, fault in evaluation.unreadable.items():
            typer.echo(cell(f"{file}: {fault}"), err=True)
        print(json.dumps(evaluation.as_json()) if as_json else "\n".join(map(cell, evaluation.lines())))
        page = page or Path(f"evaluation-{name}.html")
        page.parent.mkdir(parents=True, exist_ok=True)
        html = render_page(evaluation, pictures, ", ".join(map(str, data)))
        page.write_text(html, encoding="utf-8", errors="replace")
    typer.echo(f"Curves and the worst mistakes: {page.absolute().as_uri()}", err=as_json)
    raise typer.Exit(1 if evaluation.unreadable or labelled.problems else 0)
