"""`lineside defects`, `lineside compare` and `lineside export`."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from .alarms.options import By, Note
from .records import LARGEST_NUMBER, AsJson, Mistake, cell, open_records, print_json, print_table

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ..schemas.defects import Defect
    from ..web.defects.exports import Listed

defects = typer.Typer(no_args_is_help=True, help="List and act on faulty fasteners and clips, across runs.")

Ids = Annotated[
    list[int], typer.Argument(help="The defects' ids.", min=1, max=LARGEST_NUMBER, metavar="ID...")
]
Which = Literal["open", "repaired", "rejected", "all"]
Run = Annotated[str | None, typer.Option(help="Only those that this run saw.", metavar="NAME")]
Line = Annotated[str | None, typer.Option(help="Only this line's.", metavar="NAME")]
Track = Annotated[str | None, typer.Option(help="Only this track's.", metavar="NAME")]
From = Annotated[str | None, typer.Option("--from", help="From here on, as K12+300.", metavar="CHAINAGE")]
To = Annotated[str | None, typer.Option("--to", help="Up to here.", metavar="CHAINAGE")]
Simulated = Annotated[bool, typer.Option("--simulated", help="Those of simulated runs instead.")]
_FILES = "FILE.csv, FILE.xlsx or FILE.geojson"


@defects.command("list")
def list_(
    which: Annotated[Which, typer.Argument(case_sensitive=False)] = "open",
    run: Run = None,
    line: Line = None,
    track: Track = None,
    from_: From = None,
    to: To = None,
    simulated: Simulated = False,
    as_json: AsJson = False,
) -> None:
    """List defects by line, track and chainage."""
    with open_records() as records, records.engine.begin() as db:
        chosen = _chosen(db, which, run, line, track, (from_, to), simulated)
    _print(chosen, as_json, "No defects." if which == "all" else f"No {which} defects.")


@defects.command()
def show(
    defect_id: Annotated[int, typer.Argument(min=1, max=LARGEST_NUMBER, metavar="ID")],
    as_json: AsJson = False,
) -> None:
    """Show a defect, and its alarm in each run that saw it."""
    from ..infra.defects.queries import alarms_of, get_defect
    from .alarms.printing import print_alarms

    with open_records() as records, records.engine.begin() as db:
        defect, alarms = get_defect(db, defect_id), alarms_of(db, defect_id)
    _print([defect], as_json)
    print_alarms(alarms, as_json)


@defects.command()
def review(
    verdict: Annotated[Literal["confirmed", "false"], typer.Argument(case_sensitive=False)],
    ids: Ids,
    by: By = "",
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Record whether these are real. A false one leaves the work list, and raises nothing in later runs."""
    from ..infra.defects.actions import review_defect

    _act(partial(review_defect, verdict=verdict, by=by, note=note), ids, as_json)


@defects.command()
def repaired(ids: Ids, by: By = "", note: Note = "", as_json: AsJson = False) -> None:
    """Record that these have been repaired. One that a later run sees is open again."""
    from ..infra.defects.actions import mark_repaired

    _act(partial(mark_repaired, by=by, note=note), ids, as_json)


def compare(
    earlier: Annotated[str, typer.Argument(help="A run's name.")],
    later: Annotated[str, typer.Argument(help="A later run's name.")],
    out: Annotated[Path | None, typer.Option(help=f"Also write it to {_FILES}.", metavar="FILE")] = None,
    as_json: AsJson = False,
) -> None:
    """Compare two runs: which defects are new, persisting, repaired and not re-inspected."""
    from ..web.defects import comparing
    from .alarms.printing import place

    export_ = _format(out) if out else None
    with open_records() as records, records.engine.begin() as db:
        comparison = comparing.compare(db, earlier, later)
        if out and export_:
            _write(out, export_(comparison.differences))
    changes = [(each.change.replace("not_re", "not re-"), each) for each in comparison.differences]
    if as_json:
        print_json(comparison.differences)
    else:
        rows = ((word, it.defect.id, place(it.defect), it.defect.message, it.reason) for word, it in changes)
        print_table(("CHANGE", "ID", "PLACE", "WHAT", "WHY"), rows, if_empty="Neither run saw a defect.")
    for warning in comparison.warnings:
        typer.echo(f"Warning: {cell(warning)}", err=True)
    if tally := Counter(word for word, _ in changes):
        typer.echo(", ".join(f"{number:,} {word}" for word, number in tally.most_common()) + ".", err=True)


def export(
    file: Annotated[Path, typer.Argument(help=f"A work list as {_FILES}, or a run's report as FILE.html.")],
    which: Annotated[Which, typer.Option("--state", case_sensitive=False, help="Which defects.")] = "open",
    run: Run = None,
    line: Line = None,
    track: Track = None,
    from_: From = None,
    to: To = None,
    simulated: Simulated = False,
) -> None:
    """Write the work list, or a run's report. The file's ending chooses the format."""
    from ..web.wording import count

    export_ = None if file.suffix.lower() in (".html", ".htm") else _format(file, ", or FILE.html")
    if export_ is None and run is None:
        raise typer.BadParameter("A report is of one run: name it with --run.")
    with open_records() as records, records.engine.begin() as db:
        if export_ is None:
            from ..web.report.stored import stored_report

            _write(file, stored_report(db, run or "").encode(errors="backslashreplace"))
        else:
            chosen = _chosen(db, which, run, line, track, (from_, to), simulated)
            _write(file, export_(chosen))
            lost = sum(each.latitude is None for each in chosen) if file.suffix.lower() == ".geojson" else 0
            note = f", {lost:,} with no GNSS position" if lost else ""
            typer.echo(f"Wrote {count(len(chosen), 'defect')}{note}.", err=True)
    print(file)


def _chosen(
    db: "Connection",
    which: Which,
    run: str | None,
    line: str | None,
    track: str | None,
    ends: tuple[str | None, str | None],
    simulated: bool,
) -> "list[Defect]":
    from ..infra.database import allow_pauses
    from ..infra.defects.queries import list_defects
    from ..infra.defects.tracks import require_inspected
    from ..schemas.defects import DEFECT_STATES
    from ..schemas.lines import parse_chainage
    from ..web.defects.comparing import finished_run

    allow_pauses(db)
    if run is not None:
        finished_run(db, run)
    from_m, to_m = (None if end is None else parse_chainage(end) for end in ends)
    if from_m is not None and to_m is not None and from_m > to_m:
        from_m, to_m = to_m, from_m
    states = DEFECT_STATES if which == "all" else (which,)
    chosen = list_defects(
        db, states, run=run, line=line, track=track, from_m=from_m, to_m=to_m, simulated=simulated
    )
    if not chosen:
        require_inspected(db, line, track, simulated)
    return chosen


def _format(file: Path, others: str = "") -> "Callable[[Listed], bytes]":
    from ..web.defects.exports import FORMATS

    if (export_ := FORMATS.get(file.suffix.lower().removeprefix("."))) is None:
        raise typer.BadParameter(f"{file.name!r} has no known ending. Name it {_FILES}{others}.")
    return export_


def _write(file: Path, content: bytes) -> None:
    try:
        file.write_bytes(content)
    except OSError as error:
        raise Mistake(f"{file} cannot be written: {error.strerror}") from None


def _act(action: "Callable[[Connection, int], Defect]", ids: list[int], as_json: bool) -> None:
    """On all of them or on none."""
    with open_records() as records:
        with records.engine.begin() as db:
            changed = [action(db, defect_id) for defect_id in sorted(set(ids))]
        records.ring("relay")
    _print(changed, as_json)


def _print(listed: "Sequence[Defect]", as_json: bool, if_empty: str = "") -> None:
    from .alarms.printing import place

    if as_json:
        return print_json(listed)
    return print_table(
        ("ID", "SEVERITY", "STATE", "VERDICT", "PLACE", "RUNS", "LAST SEEN", "WHAT"),
        (
            (it.id, it.severity, it.state, it.verdict, place(it), it.runs, it.last_seen_at, it.message)
            for it in listed
        ),
        if_empty=if_empty,
    )
