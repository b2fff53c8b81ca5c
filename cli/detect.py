"""`lineside detect`: one detector on pictures, with no servers."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..schemas.devices import Device
from .setup import could_not_run


class Detector(StrEnum):
    posts = "posts"


def detect(
    detector: Annotated[Detector, typer.Argument(case_sensitive=False)],
    paths: Annotated[list[Path], typer.Argument(help="Pictures, or folders of them.", exists=True)],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line for each picture.")] = False,
    draw: Annotated[
        Path | None, typer.Option(help="Write annotated copies into this folder.", file_okay=False)
    ] = None,
    device: Annotated[Device, typer.Option(help="Where the networks run.")] = "cpu",
) -> None:
    """Run one detector on pictures, with no servers. Exits with 1 if a picture could not be read."""
    from ..models.bundles import BundleError
    from ..models.engines import EngineError
    from .detecting import DetectError, detect_posts

    with could_not_run(BundleError, DetectError, EngineError):
        failed = detect_posts(paths, as_json, draw, device)
    raise typer.Exit(1 if failed else 0)
