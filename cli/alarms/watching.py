"""`lineside alarms watch`."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import LARGEST_NUMBER, AsJson, Mistake, Records, cell, open_records, print_json
from .options import Kinds, MinSeverity, Origins, wanted

if TYPE_CHECKING:
    from ...schemas.events import Event

_POLL_S = 0.2


def watch(
    kinds: Kinds = None,
    min_severity: MinSeverity = None,
    origins: Origins = None,
    after: Annotated[
        int | None,
        typer.Option(
            help="Begin after this event; 0 gives all. Default: now.",
            min=0,
            max=LARGEST_NUMBER,
            metavar="SEQUENCE",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print each alarm event as it happens, until Ctrl-C."""
    from ...infra import outbox

    chosen = wanted(kinds, min_severity, origins)
    with suppress(KeyboardInterrupt), open_records(for_long=True) as records:
        with records.engine.begin() as db:
            last = outbox.last_number(db)
        if after is not None and after > last:
            raise Mistake(f"the last event is number {last}")
        if records.running and records.running.on_demand:
            typer.echo("`lineside up` is not running, and cannot start until this ends.", err=True)
        typer.echo("Watching. Ctrl-C ends it.", err=True)
        for event in filter(chosen.passes, _events(records, last if after is None else after)):
            if as_json:
                print_json([event])
            else:
                print(_line(event), flush=True)


def _events(records: Records, cursor: int) -> "Iterator[Event]":
    """From PostgreSQL, so that a watcher leaves no consumer group behind."""
    from sqlalchemy.exc import DBAPIError

    from ...infra import database, outbox

    in_outage = False
    while records.running is None or records.running.is_alive():
        events: list[Event] = []
        try:
            with records.engine.begin() as db:
                events = outbox.events_after(db, cursor, 500)
            if in_outage:
                typer.echo("Watching again.", err=True)
            in_outage = False
        except DBAPIError as error:
            if not database.is_outage(error):
                raise
            if not in_outage:
                typer.echo("Waiting for PostgreSQL. No alarm will be missed.", err=True)
            in_outage = True
        yield from events
        if events:
            cursor = events[-1].sequence
        else:
            time.sleep(_POLL_S)
    raise Mistake(f"the stack has stopped; carry on later with --after {cursor}")


def _line(event: "Event") -> str:
    from ...schemas.alarms import Alarm
    from .printing import place, status

    alarm = Alarm.model_validate(event.data)
    action = event.type.rpartition(".")[2]
    start = f"{cell(event.time)}  {action:<12}  {alarm.id:>5}  {alarm.severity:<8}  {alarm.kind:<9}"
    return "  ".join(
        [start, f"{alarm.origin:<9}", *map(cell, (status(alarm), place(alarm), alarm.camera, alarm.message))]
    )
