"""`lineside failed`."""

from typing import Annotated

import typer

from ..mileage.options import run_named
from ..records import AsJson, open_records, print_json, print_table

failed = typer.Typer(help="Show the frames that failed, and try them again.", no_args_is_help=True)

Run = Annotated[str | None, typer.Argument(help="The run. Default: all.", metavar="RUN", show_default=False)]
Camera = Annotated[str | None, typer.Option(help="Only this camera's.")]


@failed.command("list")
def list_(
    run: Run = None,
    camera: Camera = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="At most so many.")] = 100,
    as_json: AsJson = False,
) -> None:
    """Each with its reason, newest first."""
    from ...infra.database import storable
    from ...infra.ledger.outcomes import failed_frames

    with open_records() as records:
        with records.engine.begin() as db:
            run_id = None if run is None else run_named(db, run)
            found = failed_frames(db, run_id, camera and storable(camera), limit + 1)
        if as_json:
            print_json(found[:limit])
        else:
            rows = ([it.run, it.camera, it.seq, it.reason, it.uri] for it in found[:limit])
            print_table(["RUN", "CAMERA", "SEQ", "REASON", "URI"], rows, if_empty="No frame has failed.")
    if len(found) > limit:
        typer.echo("There are more. Name a run, or raise --limit.", err=True)


@failed.command()
def retry(run: Run = None, camera: Camera = None) -> None:
    """Give them to the detectors again, and wait. Exits with 1 if any is still failed."""
    from ...infra.database import storable
    from ...infra.ledger import outcomes, requeuing
    from ...web.wording import count
    from .waiting import await_runs

    camera = camera and storable(camera)
    with open_records(for_long=True) as records:
        with records.engine.begin() as db:
            only = None if run is None else run_named(db, run)
            run_ids = outcomes.runs_with_failures(db, only, camera)
        queued: dict[int, list[int]] = {}
        for run_id in run_ids:
            with records.engine.begin() as db:
                queued[run_id] = requeuing.retry_failed(db, run_id, camera)
        frame_ids = [frame_id for own in queued.values() for frame_id in own]
        await_runs(records, lambda db: outcomes.unsettled(db, list(queued), frame_ids), len(frame_ids))
        with records.engine.begin() as db:
            done = outcomes.count_done(db, frame_ids)
            left = sum(outcomes.runs_with_failures(db, only, camera).values())
    print(f"{count(len(frame_ids), 'frame')} tried again, {done:,} now done.")
    if left:
        print(f"{count(left, 'frame is', 'frames are')} still failed: see `lineside failed list`.")
        raise typer.Exit(1)
