"""`lineside dataset`."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..labelling import MapOption
from ..records import Mistake, cell, open_records
from ..setup import could_not_run

if TYPE_CHECKING:
    from .exporting import Summary

dataset = typer.Typer(no_args_is_help=True, help="Check labelled pictures, and export verdicts as such.")

_OUTCOMES = {
    "corrected": "kept as someone corrected them",
    "disputed": "kept as someone corrected them, though a verdict has changed",
    "removed": "deleted by someone, and not brought back",
}


def _day_or_time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.strip()).astimezone()
    except (ValueError, OverflowError):
        raise typer.BadParameter(f"write {text!r} as 2027-01-02 or 2027-01-02T22:30") from None


@dataset.command()
def check(
    detector: Annotated[str, typer.Argument(help="The detector that the labels are for.")],
    data: Annotated[list[Path], typer.Argument(help="Folders of labelled pictures, or label files.")],
    mapping: MapOption = None,
) -> None:
    """Report a set's counts, bad labels and scenes, as training does first. Exits with 1 if any is bad."""
    from ...training.labels.names import CLASSES
    from ...training.labels.reading import read_labels
    from ...training.labels.report import printable, report
    from ...training.labels.sets import LabelError
    from ...training.labels.splits import split

    if (classes := CLASSES.get(detector.lower())) is None:
        raise typer.BadParameter(f"choose from {', '.join(CLASSES)}", param_hint="DETECTOR")
    with could_not_run(LabelError):
        labelled = read_labels(data, classes, mapping or ())
    sides = split(labelled.pictures)
    typer.echo(report(labelled, most_problems=None))
    for line in f"{len(sides.training)} to train on, {len(sides.held_out)} to hold out.", *sides.notes:
        typer.echo(printable(line))
    raise typer.Exit(bool(labelled.problems))


@dataset.command()
def export(
    out: Annotated[Path, typer.Argument(help="Gets a folder for each detector.", file_okay=False)],
    detector: Annotated[
        list[str] | None, typer.Option(help="Only this one's. Give it once for each.", metavar="NAME")
    ] = None,
    camera: Annotated[str | None, typer.Option(help="Only this camera's.", metavar="NAME")] = None,
    run: Annotated[str | None, typer.Option(help="Only this run's.", metavar="NAME")] = None,
    since: Annotated[
        datetime | None,
        typer.Option(
            help="Only verdicts given, and doubts seen, since.", parser=_day_or_time, metavar="TIME"
        ),
    ] = None,
    simulated: Annotated[bool, typer.Option("--simulated", help="Those of simulated runs instead.")] = False,
    only: Annotated[Literal["verdicts", "doubts"] | None, typer.Option(case_sensitive=False)] = None,
    frames: Annotated[int, typer.Option(help="The most frames for one verdict.", min=1, max=10_000)] = 5,
    doubts: Annotated[int, typer.Option(help="The most doubtful frames for one detector.", min=0)] = 200,
    cvat: Annotated[bool, typer.Option("--cvat", help="Also pack each folder for CVAT.")] = False,
) -> None:
    """Write reviewers' verdicts and doubtful frames as a labelled set. What was corrected there stays."""
    from importlib.metadata import entry_points

    from ...infra.database import allow_pauses
    from ...infra.verdicts import Scope
    from ...schemas.detectors import ENTRY_POINTS
    from ...training.labels.names import CLASSES
    from ...training.labels.writing import ExportFolder
    from ...web.defects.comparing import named_run
    from . import choosing, exporting

    wanted = {name.strip().lower() for names in detector or () for name in names.split(",")}
    with open_records() as records, records.engine.begin() as db:
        allow_pauses(db)
        known = [name for name in CLASSES if name != "parts"] + sorted(entry_points(group=ENTRY_POINTS).names)
        if unknown := wanted.difference(known):
            raise Mistake(f"there is no detector {min(unknown)!r}; choose from {', '.join(known)}")
        run_id = None if run is None else named_run(db, run)
        scope = Scope(camera=camera, run_id=run_id, simulated=simulated, since=since)
        wish = choosing.Wish(scope=scope, detectors=wanted, only=only, frames_each=frames, most_doubts=doubts)
        summary = exporting.export(db, wish, out)
        _tell(summary, out)
        for name in sorted({name for name, _ in summary.outcomes}) if cvat else ():
            typer.echo(f"For CVAT: {cell(ExportFolder(out / name).pack_for_cvat())}")
    raise typer.Exit(summary.store_away)


def _tell(summary: "Summary", out: Path) -> None:
    def of(detector: str, counts: Counter[tuple[str, str]]) -> str:
        own = sorted((what, count) for (name, what), count in counts.items() if name == detector)
        return ", ".join(f"{count} {_OUTCOMES.get(what, what)}" for what, count in own)

    for name in sorted({name for name, _ in summary.outcomes}):
        checked = of(name, summary.checked) or "none"
        typer.echo(cell(f"{out / name}: pictures: {of(name, summary.outcomes)}. Checked labels: {checked}."))
    for path in summary.disputed:
        typer.echo(cell(f"Look at {path} again: its verdicts have changed since it was corrected."), err=True)
    for (name, why), count in sorted(summary.left_out.items()):
        typer.echo(cell(f"Left out, {count} for {name}: {why}."), err=True)
    if not summary.outcomes:
        typer.echo("Nothing was exported. Simulated runs are taken only with --simulated or --run.", err=True)
