"""`lineside fixes list` and `decisions`."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import AsJson, Mistake, open_records, print_json, print_table
from .options import Run, await_mileage, run_named

if TYPE_CHECKING:
    from ...schemas.decisions import Decision
    from ...schemas.mileage import Fix


def list_(
    run: Run,
    refresh: Annotated[
        bool,
        typer.Option("--refresh", help="Work them out afresh: while the run goes on, or with new landmarks."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the posts and landmarks that a run passed, and what was made of each."""
    from ...infra.decisions import request_mileage
    from ...infra.mileage import load_mileage

    with open_records(for_long=refresh) as records:
        with records.engine.begin() as db:
            run_id = run_named(db, run)
            if refresh:
                request_mileage(db, run_id)
        if refresh:
            await_mileage(records, run_id)
        with records.engine.begin() as db:
            mileage = load_mileage(db, run_id)
        if mileage is None:
            raise Mistake(f"the run {run!r} has not finished; --refresh lists its fixes so far")
        print_fixes(mileage.fixes, as_json, if_empty="The run passed no post and no landmark.")


def decisions(run: Run, as_json: AsJson = False) -> None:
    """List what people have decided about a run's fixes, with who did and when."""
    from ...infra.decisions import list_decisions

    with open_records() as records:
        with records.engine.begin() as db:
            made = list_decisions(db, run_named(db, run))
        if as_json:
            return print_json(made)
        heads = ("DECISION", "ACTION", "FIX", "ODOMETER", "CHAINAGE", "BY", "AT", "UNDONE BY", "AT", "NOTE")
        return print_table(heads, map(_decision_row, made), if_empty="Nobody has corrected this run.")


def _decision_row(made: "Decision") -> Sequence[object]:
    about = made.fix.text, _metres(made.fix.odometer_m), _place(made.stated and made.stated.chainage_m)
    return made.id, made.action, *about, made.by, made.made_at, made.undone_by, made.undone_at, made.note


def print_fixes(fixes: "Sequence[Fix]", as_json: bool, if_empty: str) -> None:
    if as_json:
        for fix in fixes:
            print(json.dumps({"id": fix.id, **fix.model_dump(mode="json")}), flush=True)
        return
    print_table(
        ("FIX", "SOURCE", "TEXT", "CHAINAGE", "ODOMETER", "STATUS", "DECISION", "REASON"),
        (
            (
                f.id,
                f.source,
                f.text,
                _place(f.chainage_m),
                _metres(f.odometer_m),
                f.status,
                f.decision,
                f.reason,
            )
            for f in fixes
        ),
        if_empty=if_empty,
    )


def _place(chainage_m: float | None) -> str | None:
    from ...schemas.lines import format_chainage

    return None if chainage_m is None else format_chainage(chainage_m, 1)


def _metres(odometer_m: float | None) -> str | None:
    return None if odometer_m is None else f"{odometer_m:.1f}"
