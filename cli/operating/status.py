"""`lineside status`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..records import cell, print_json, print_table
from .servers import look, status_of

if TYPE_CHECKING:
    from ...schemas.status import Flow, Status

_FLOW = ("FRAMES/S", "BACKLOG", "OLDEST")


def status(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    lanes: Annotated[bool, typer.Option("--lanes", help="Also show each camera on each queue.")] = False,
) -> None:
    """Show whether every camera is being processed, and how far behind. Exits with 1 if not ready."""
    with look() as (db, settings):
        found = status_of(db, settings)
    if as_json:
        print_json([found])
    else:
        _show(found, lanes)
    raise typer.Exit(0 if found.ready else 1)


def _show(status: "Status", lanes: bool) -> None:
    from ...web.wording import clock

    def flow(it: "Flow") -> list[object]:
        return [f"{it.frames_per_s:.1f}", it.backlog, clock(it.oldest_s) if it.backlog else None]

    print("Ready." if status.ready else "NOT READY.")
    for label, lines in (("Fault", status.faults), ("Warning", status.warnings)):
        for line in lines:
            print(f"{label}: {cell(line)}")
    for heads, rows in (
        (("QUEUE", "WORKERS", *_FLOW), [[it.queue, it.workers, *flow(it)] for it in status.queues]),
        (
            ("CAMERA", "HEARD", *_FLOW, "DONE", "UNSEEN", "FAILED"),
            [
                [it.camera, f"{clock(it.heard_s)} ago", *flow(it), it.done, it.unseen, it.failed]
                for it in status.cameras
            ],
        ),
        (("QUEUE", "CAMERA", *_FLOW), [[it.queue, it.camera, *flow(it)] for it in status.lanes if lanes]),
        (
            ("SUBSCRIBER", "CHANNEL", "LAG", "OLDEST", "DEAD"),
            [
                [it.name, it.channel, it.lag, clock(it.lag_s) if it.lag else None, it.dead_letters]
                for it in status.subscribers
            ],
        ),
    ):
        if rows:
            print()
            print_table(heads, rows, if_empty="")
