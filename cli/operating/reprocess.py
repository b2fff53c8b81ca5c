"""`lineside reprocess`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..mileage.options import Run, run_named
from ..records import Mistake, cell, open_records, print_table

if TYPE_CHECKING:
    from collections.abc import Sequence

    from sqlalchemy import Connection

    from ...infra.ledger.outcomes import MadeWith
    from ...schemas.alarms import Alarm


def reprocess(
    run: Run,
    detector: Annotated[
        list[str] | None, typer.Option(help="Only these detectors, with commas between. Default: all.")
    ] = None,
) -> None:
    """Look at a finished run's frames again, with its cameras' present models. Pages nobody."""
    from ...infra.alarms.queries import list_alarms
    from ...infra.ledger import outcomes, requeuing
    from ...infra.runs import progress
    from ...tasks.registry import DETECTORS, DETECTORS_BY_VIEW
    from .waiting import await_runs

    known = [each.name for each in DETECTORS]
    names = ",".join(detector or known).lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in known]:
        raise typer.BadParameter(f"there is no detector {unknown[0]!r}; there are {', '.join(known)}")

    def left(db: "Connection") -> int | None:
        now = progress(db, run_id)
        pending = now.accepted - now.done - now.failed - now.cancelled
        return pending if requeuing.is_reprocessing(db, run_id) else None

    with open_records(for_long=True) as records:
        with records.engine.begin() as db:
            run_id = run_named(db, run)
            models, alarms = outcomes.made_with(db, run_id), list_alarms(db, "standing", run=run)
            if (total := left(db)) is not None:
                typer.echo("It is being reprocessed already. Waiting for that.", err=True)
            elif not (total := requeuing.reprocess(db, run_id, DETECTORS_BY_VIEW, names)):
                raise Mistake("the run has no frames for these detectors; a fixed camera's are left out")
        await_runs(records, left, total)
        with records.engine.begin() as db:
            after, ended = outcomes.made_with(db, run_id), progress(db, run_id)
            now_standing = list_alarms(db, "standing", run=run)
    after = [each for each in after if each.detector in names]
    _show_models(models, after)
    _show_alarms(alarms, now_standing)
    if kept := sum(each.frames for each in after if not each.is_latest):
        print(
            f"Observations that stay as they were, because the frame could not be read or judged: {kept:,}."
        )
    if ended.failed:
        print(f"Failed frames: {ended.failed:,}. See `lineside failed list`.")
    if ended.problem:
        print(f"The rules could not be applied: {cell(ended.problem)}")
    raise typer.Exit(1 if kept or ended.failed or ended.problem else 0)


def _show_models(before: "Sequence[MadeWith]", after: "Sequence[MadeWith]") -> None:
    rows = (
        [
            new.detector,
            new.frames,
            ", ".join(dict.fromkeys(old.model for old in before if old.detector == new.detector)),
            new.model,
        ]
        for new in after
        if new.is_latest
    )
    print_table(["DETECTOR", "FRAMES", "MODEL BEFORE", "MODEL NOW"], rows, if_empty="No frame could be read.")


def _show_alarms(before: "Sequence[Alarm]", after: "Sequence[Alarm]") -> None:
    from ...schemas.lines import format_chainage

    old, new = ({alarm.id: alarm for alarm in alarms} for alarms in (before, after))
    changes = [("new", it) for it in after if it.id not in old]
    changes += [
        (f"was {old[it.id].severity}", it) for it in after if old.get(it.id, it).severity != it.severity
    ]
    changes += [("withdrawn", it) for it in before if it.id not in new]
    kept = len(old.keys() & new.keys())
    print(f"Alarms: {kept:,} kept, {len(new) - kept:,} new, {len(old) - kept:,} withdrawn.")
    if changes:
        rows = (
            [it.id, what, it.severity, it.chainage_m and format_chainage(it.chainage_m), it.message]
            for what, it in changes
        )
        print_table(["ID", "CHANGE", "SEVERITY", "PLACE", "WHAT"], rows, if_empty="")
