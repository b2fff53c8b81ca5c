"""The options of `lineside run`."""

import math
import time
from pathlib import Path
from typing import Annotated, Literal

import typer

from ...schemas.devices import Device
from . import options
from .stopping import guarded


def run(
    source: Annotated[Path, typer.Argument(help="A folder of pictures, or a video.", exists=True)],
    odometer: Annotated[
        Path | None,
        typer.Option(help="A log with the columns file (or frame, or time) and odometer_m.", metavar="CSV"),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(help="Where the results go. Default: a new lineside-NAME here.", metavar="DIR"),
    ] = None,
    draw: Annotated[
        Path | None, typer.Option(help="Write copies of the pictures with what was found.", metavar="DIR")
    ] = None,
    fps: Annotated[
        float | None,
        typer.Option(
            help="Frames per second to take from a video (default 15), or at which a folder was taken.",
            parser=options.rate,
            metavar="RATE",
        ),
    ] = None,
    start: Annotated[
        float | None,
        typer.Option(help="Skip this much: seconds or h:m:s.", parser=options.start, metavar="TIME"),
    ] = None,
    duration: Annotated[
        float | None,
        typer.Option(help="Take only this much: seconds or h:m:s.", parser=options.duration, metavar="TIME"),
    ] = None,
    odometer_offset: Annotated[
        float | None,
        typer.Option(
            help="From the first row of a log joined by time to the first frame. May be negative.",
            parser=options.seconds,
            metavar="TIME",
        ),
    ] = None,
    view: Annotated[
        Literal["forward", "downward", "fixed"] | None,
        typer.Option(
            help="Which way the camera looks. Default: as configured, or forward.", case_sensitive=False
        ),
    ] = None,
    config: Annotated[Path | None, typer.Option(help="The configuration file.", metavar="TOML")] = None,
    camera: Annotated[str | None, typer.Option(help="A camera in the configuration.", metavar="NAME")] = None,
    line: Annotated[str | None, typer.Option(help="A line in the configuration.", metavar="NAME")] = None,
    track: Annotated[
        str | None, typer.Option(help="Which of the line's tracks this is.", metavar="NAME")
    ] = None,
    device: Annotated[Device | None, typer.Option(help="Where a stack started here runs its models.")] = None,
) -> None:
    """Send a folder or video through the queues, and write positions, fixes, alarms and a report.

    Exits with 0 if all was done, 1 if some frames failed, and 2 if it could not run.
    """
    started_s = time.monotonic()
    with guarded() as stop:
        from .conduct import Paths, conduct
        from .replay import Request
        from .sources import Window

        status = conduct(
            Paths(source=source, odometer=odometer, config=config, out=out, draw=draw),
            Window(
                fps=fps, start_s=start or 0.0, duration_s=duration or math.inf, log_offset_s=odometer_offset
            ),
            Request(camera=camera, view=view, line=line, track=track, device=device, started_s=started_s),
            stop,
        )
    raise typer.Exit(status)
