"""`lineside demo`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from .run.stopping import guarded


def demo(
    out: Annotated[Path, typer.Option(help="Where the results go.", metavar="DIR")] = Path("lineside-demo"),
    seed: Annotated[int, typer.Option(help="Another seed gives another line.", min=0)] = 1,
) -> None:
    """Play a simulated run through the real stack, and show its corrected mileage and its alarms."""
    started_s = time.monotonic()
    with guarded() as stop:
        from .run.simulated import play_demo

        status = play_demo(out, seed, started_s, stop)
    raise typer.Exit(status)
