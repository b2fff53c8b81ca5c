"""What the commands about a run's mileage share."""

import math
import time
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import Mistake, Records, cell

if TYPE_CHECKING:
    from sqlalchemy import Connection

_QUIET_S = 10


def _chainage(text: str) -> float:
    from ...web.sheets.chainages import parse_place

    try:
        return parse_place(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def finite(value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter("It must be a number.")
    return value


Run = Annotated[str, typer.Argument(help="The run's name.", metavar="RUN")]
Chainage = Annotated[
    float, typer.Argument(help="K12+345.6, 12.3456km or 12345.6m.", parser=_chainage, metavar="CHAINAGE")
]
Stretch = Annotated[
    int | None,
    typer.Option(help="Inside a long chain: 0 for the first of the repeated stretches.", min=0, max=99),
]


def run_named(db: "Connection", name: str) -> int:
    from ...infra.database import storable
    from ...infra.runs import find_run

    if (run_id := find_run(db, storable(name))) is None:
        raise Mistake(f"there is no run {name!r}")
    return run_id


def await_mileage(records: Records, run_id: int) -> None:
    from ...infra.decisions import is_pending
    from ...infra.runs import progress

    records.ring("sweeper")
    records.ring("dispatcher")
    remind_at = time.monotonic() + _QUIET_S
    while True:
        with records.engine.begin() as db:
            pending, problem = is_pending(db, run_id), progress(db, run_id).problem
        if not pending:
            break
        if time.monotonic() > remind_at:
            typer.echo("Waiting for a worker of mileage.correct. Ctrl-C loses nothing.", err=True)
            remind_at = math.inf
        time.sleep(0.1)
    if problem:
        typer.echo(f"Warning: {cell(problem)}", err=True)
