"""The options of `lineside send`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from ..run import options
from ..run.stopping import guarded


def _size(text: str) -> int:
    from pydantic import ByteSize, TypeAdapter

    try:
        return int(TypeAdapter(ByteSize).validate_python(text))
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a size. Write it like 500MB or 20GB.") from None


def _moment(text: str) -> float:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None:
        raise typer.BadParameter(f"{text!r} is not a time with a zone, like 2027-01-31T08:15:02+01:00.")
    return moment.timestamp()


def _name(words: str) -> typer.models.OptionInfo:
    return typer.Option(help=words, metavar="NAME")


def _offset(log: str) -> typer.models.OptionInfo:
    words = f"From the first row of a timed {log} log to a recording's first frame."
    return typer.Option(help=words, parser=options.seconds, metavar="TIME")


def send(
    sources: Annotated[
        list[str] | None,
        typer.Argument(help="A folder, a video, or cameras as NAME=rtsp://…", show_default=False),
    ] = None,
    to: Annotated[
        str | None,
        typer.Option(
            help="The server: https://…, with LINESIDE_TOKEN set, or redis://… Default: this home's Redis.",
            metavar="URL",
        ),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Keep sending what appears in the folder.")] = False,
    cameras: Annotated[
        Path | None, typer.Option(help="RTSP cameras: the columns camera, url and view.", metavar="CSV")
    ] = None,
    camera: Annotated[str | None, _name("The camera. Default: the folder's or video's name.")] = None,
    run: Annotated[str | None, _name("The trip, the same for all of a vehicle's cameras.")] = None,
    view: Annotated[
        Literal["forward", "downward", "fixed"] | None,
        typer.Option(help="Which way it looks. Default: as the server has it.", case_sensitive=False),
    ] = None,
    line: Annotated[str | None, _name("The line that the vehicle is on.")] = None,
    track: Annotated[str | None, _name("Its track.")] = None,
    fps: Annotated[
        float | None,
        typer.Option(
            help="The most frames a second from a video or camera (default 15), or a folder's own rate.",
            parser=options.rate,
            metavar="RATE",
        ),
    ] = None,
    started_at: Annotated[
        float | None, typer.Option(help="When a recording began.", parser=_moment, metavar="DATETIME")
    ] = None,
    odometer: Annotated[Path | None, typer.Option(help="The odometer's log.", metavar="CSV")] = None,
    odometer_offset: Annotated[float | None, _offset("odometer")] = None,
    gnss: Annotated[
        Path | None, typer.Option(help="A log of positions, which can stand in for it.", metavar="CSV")
    ] = None,
    gnss_offset: Annotated[float | None, _offset("GNSS")] = None,
    store: Annotated[
        str | None,
        typer.Option(help="Put the pictures here: a frame root's folder, or s3://…", metavar="PLACE"),
    ] = None,
    by_reference: Annotated[
        bool, typer.Option("--by-reference", help="Upload nothing: the folder is under a frame root.")
    ] = False,
    spool: Annotated[
        Path | None, typer.Option(help="Where frames wait. Default: in the home.", metavar="DIR")
    ] = None,
    spool_limit: Annotated[
        int | None, typer.Option(help="The spool's size. Default: 10GB.", parser=_size, metavar="SIZE")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON at the end.")] = False,
) -> None:
    """Be a gateway: send frames to a server, through outages and restarts.

    Exits with 0 if nothing was lost, 1 if frames were refused or dropped, and 2 if it could not run.
    """
    with guarded() as stop:
        from ...client.gateway import DEFAULT_LIMIT_BYTES
        from .conduct import Order, conduct

        order = Order(
            sources=sources or (),
            cameras=cameras,
            watch=watch,
            camera=camera,
            run=run,
            view=view,
            line=line,
            track=track,
            fps=fps,
            started_s=started_at,
            odometer=odometer,
            odometer_offset_s=odometer_offset,
            gnss=gnss,
            gnss_offset_s=gnss_offset,
            to=to,
            store=store,
            by_reference=by_reference,
            spool=spool,
            limit_bytes=DEFAULT_LIMIT_BYTES if spool_limit is None else spool_limit,
            as_json=as_json,
        )
        status = conduct(order, stop)
    raise typer.Exit(status)
