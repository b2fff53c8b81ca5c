"""`lineside fixes add`, `change`, `reject` and `undo`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from ..alarms.options import By, Note
from ..records import LARGEST_NUMBER, AsJson, cell, open_records
from .listing import print_fixes
from .options import Chainage, Run, Stretch, await_mileage, finite, run_named

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ...schemas.decisions import Decision

FixId = Annotated[str, typer.Argument(help="Its id, from `lineside fixes list`.", metavar="FIX")]
Uncertainty = Annotated[
    float,
    typer.Option(help="How well the chainage is known.", min=0.01, max=500, callback=finite, metavar="M"),
]


def add(
    run: Run,
    chainage: Chainage,
    odometer: Annotated[
        float | None, typer.Option(help="The odometer's value there.", callback=finite, metavar="M")
    ] = None,
    time: Annotated[
        str | None, typer.Option(help="When it was passed: a date and time, or seconds into the run.")
    ] = None,
    stretch: Stretch = None,
    uncertainty: Uncertainty = 0.5,
    by: By = "",
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Say where the vehicle was at an odometer value or a time. Exits with 1 if the fix cannot be used."""
    from ...infra.decisions import add_fix
    from ...schemas.decisions import Stated
    from ...web.locating import moment_of, parse_time

    def decide(db: "Connection", run_id: int) -> "Decision":
        given_s = None if time is None else parse_time(db, run_id, time)
        time_s, odometer_m = moment_of(db, run_id, time_s=given_s, odometer_m=odometer)
        stated = Stated(chainage_m=chainage, stretch=stretch, uncertainty_m=uncertainty)
        return add_fix(db, run_id, stated, by, note, time_s=time_s, odometer_m=odometer_m)

    if odometer is None and time is None:
        raise typer.BadParameter("Give --odometer, --time or both.")
    _apply(run, decide, as_json)


def change(
    run: Run,
    fix: FixId,
    chainage: Chainage,
    stretch: Stretch = None,
    uncertainty: Uncertainty = 0.5,
    by: By = "",
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Say where a post or a landmark of this run really stands. Exits with 1 if the fix cannot be used."""
    from ...infra.decisions import change_fix
    from ...schemas.decisions import Stated

    stated = Stated(chainage_m=chainage, stretch=stretch, uncertainty_m=uncertainty)
    _apply(run, lambda db, run_id: change_fix(db, run_id, fix, stated, by, note), as_json)


def reject(run: Run, fix: FixId, by: By = "", note: Note = "", as_json: AsJson = False) -> None:
    """Leave a fix out."""
    from ...infra.decisions import reject_fix

    _apply(run, lambda db, run_id: reject_fix(db, run_id, fix, by, note), as_json)


def undo(
    run: Run,
    decision: Annotated[
        int, typer.Argument(help="Its number, from `lineside fixes decisions`.", min=1, max=LARGEST_NUMBER)
    ],
    by: By = "",
    as_json: AsJson = False,
) -> None:
    """Take a decision back. It stays on record."""
    from ...infra import decisions

    _apply(run, lambda db, run_id: decisions.undo(db, run_id, decision, by), as_json)


def _apply(run: str, decide: "Callable[[Connection, int], Decision]", as_json: bool) -> None:
    """Waits until the mileage has followed, and prints the fixes and warnings that have changed."""
    from ...infra.database import allow_pauses
    from ...infra.mileage import load_mileage
    from ...schemas.mileage import Mileage

    with open_records(for_long=True) as records:
        with records.engine.begin() as db:
            allow_pauses(db)
            run_id = run_named(db, run)
            old, made = load_mileage(db, run_id), decide(db, run_id)
        await_mileage(records, run_id)
        with records.engine.begin() as db:
            new = load_mileage(db, run_id) or Mileage()
        was = {(fix.id, fix.status, fix.chainage_m) for fix in (old or new).fixes}
        changed = [f for f in new.fixes if f.decision == made.id or (f.id, f.status, f.chainage_m) not in was]
        print_fixes(changed, as_json, if_empty="No other fix has changed.")
        for warning in new.warnings:
            if warning not in (old or Mileage()).warnings:
                typer.echo(f"Warning: {cell(warning.message)}", err=True)
    unused = made.stated and any(fix.decision == made.id and fix.status == "rejected" for fix in changed)
    raise typer.Exit(1 if unused else 0)
