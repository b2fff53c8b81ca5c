"""`lineside zone` and `lineside reference`: setting up a fixed camera."""

from pathlib import Path
from typing import Annotated

import typer

from .records import Mistake, open_records
from .setup import could_not_run


def zone(
    picture: Annotated[
        Path, typer.Argument(help="The camera's view of the empty track.", exists=True, dir_okay=False)
    ],
    camera: Annotated[str, typer.Option(help="The camera's name.", metavar="NAME")] = "mast",
    draw: Annotated[
        Path | None,
        typer.Option(
            help="Where the drawn picture goes. Default: PICTURE's name with -zone, here.",
            metavar="JPG",
            dir_okay=False,
        ),
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Draw the camera's configured zone instead.")
    ] = False,
    config: Annotated[Path | None, typer.Option(help="The configuration file.", metavar="TOML")] = None,
) -> None:
    """Propose a fixed camera's zone, as TOML to paste and as a drawn picture.

    Exits with 1 if no track is found.
    """
    from .zoning import propose

    with could_not_run():
        found = propose(picture, camera, draw or Path(f"{picture.stem}-zone.jpg"), check, config)
    raise typer.Exit(0 if found else 1)


def reference(
    camera: Annotated[str, typer.Argument(help="The camera's name.")],
    picture: Annotated[
        Path | None,
        typer.Argument(help="Its view with the zone empty, to use from now on.", exists=True, dir_okay=False),
    ] = None,
    relearn: Annotated[
        bool, typer.Option("--relearn", help="Learn it anew from the camera's next frames.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(help="Write the newest one here.", metavar="PNG", dir_okay=False)
    ] = None,
) -> None:
    """Show, set or renew the picture that a fixed camera's frames are compared with.

    Whatever a new reference shows counts as part of the scene, and its alarm clears.
    """
    import time
    from datetime import UTC, datetime

    import cv2

    from ..infra import references
    from .zoning import usable_reference

    if picture and relearn:
        raise typer.BadParameter("Give a PICTURE or --relearn, not both.")
    with could_not_run():
        view = picture and usable_reference(picture)
    owner = references.Owner(camera=camera)
    with open_records() as records, records.engine.begin() as db:
        references.hold(db, owner)
        if view:
            references.forget(db, owner)
            references.add(db, owner, view.light, time.time(), view.pixels)
        kept = [each for each in references.stored(db, owner) if each.role != "sample"]
        if not kept:
            raise Mistake(f"{camera!r} has no reference picture. It learns one from its first frames.")
        if save and (pixels := references.pixels(db, kept[-1].id)) is not None:
            save.write_bytes(cv2.imencode(".png", pixels)[1].data)
        if relearn:
            references.forget(db, owner)
            print(f"{camera} will learn its reference picture from its next frames.")
            return
        for each in kept:
            taken = datetime.fromtimestamp(each.time_s, UTC)
            print(f"{camera}: {each.role}, from {taken:%Y-%m-%d %H:%M:%S} UTC")
