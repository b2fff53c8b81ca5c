"""`lineside locate`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..records import open_records
from .options import Run, finite, run_named


def locate(
    run: Run,
    table: Annotated[
        Path,
        typer.Argument(help="Has a column odometer_m or time.", exists=True, dir_okay=False, metavar="CSV"),
    ],
    out: Annotated[
        Path | None, typer.Option(help="Write here, not to standard output.", dir_okay=False, metavar="CSV")
    ] = None,
    offset: Annotated[
        float,
        typer.Option(
            help="How far the probe is ahead of the odometer's reference point.", callback=finite, metavar="M"
        ),
    ] = 0,
    clock_offset: Annotated[
        float,
        typer.Option(
            help="How far the table's clock is ahead of the frames': 3600 for UTC+1.",
            callback=finite,
            metavar="S",
        ),
    ] = 0,
) -> None:
    """Add a chainage and its uncertainty to each row of a table. Exits with 1 if a row got none."""
    from ...infra.database import allow_pauses
    from ...web.locating.sheet import MAX_BYTES, locate_csv
    from ...web.wording import count

    if out and out.exists() and out.samefile(table):
        raise typer.BadParameter(
            "It would replace the table itself. Choose another name.", param_hint="--out"
        )
    with open_records() as records:
        with table.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        with records.engine.begin() as db:
            allow_pauses(db)
            located = locate_csv(db, run_named(db, run), data, str(table), offset, clock_offset)
        if out:
            out.write_bytes(located.csv)
        else:
            sys.stdout.buffer.write(located.csv)
            sys.stdout.buffer.flush()
    typer.echo(f"Located {located.placed:,} of {count(located.rows, 'row')}.", err=True)
    raise typer.Exit(0 if located.placed == located.rows else 1)
