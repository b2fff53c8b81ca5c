"""What the detectors' measuring commands have in common."""

import logging
from pathlib import Path
from typing import Annotated, Literal

import typer

Data = Annotated[
    Path, typer.Option(help="The folder of real railway pictures.", exists=True, file_okay=False)
]
Model = Annotated[Path, typer.Option(help="A model bundle.", show_default="the shipped one")]
HeldOut = Literal["validation", "test"]


def new_app() -> typer.Typer:
    return typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def run(app: typer.Typer) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("lineside").setLevel(logging.INFO)
    app()
