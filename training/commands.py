"""What the detectors' training commands have in common."""

import logging
from pathlib import Path
from typing import Annotated, Literal

import typer

Data = Annotated[
    Path, typer.Option(help="The folder of real railway pictures.", exists=True, file_okay=False)
]
Work = Annotated[Path, typer.Option(help="Holds checkpoints and trained weights.")]
Model = Annotated[Path, typer.Option(help="A model bundle.", show_default="the shipped one")]
Minutes = Annotated[float, typer.Option(help="Shortens the schedule to fit.")]
StartFrom = Annotated[Path | None, typer.Option(help="Weights to start from, instead of ImageNet's.")]
Workers = Annotated[int, typer.Option(help="Processes that draw pictures.")]
HeldOut = Literal["validation", "test"]


def new_app() -> typer.Typer:
    return typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def run(app: typer.Typer) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("lineside").setLevel(logging.INFO)
    app()
