"""`lineside alarms list`, `show` and `picture`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from ..records import LARGEST_NUMBER, AsJson, Mistake, cell, open_records, print_table
from .options import AlarmId, Kinds, MinSeverity, Origins, wanted


def list_(
    which: Annotated[
        Literal["open", "active", "standing", "all"],
        typer.Argument(
            help="open: needs a person. active: is still there. standing: not withdrawn or merged.",
            case_sensitive=False,
        ),
    ] = "open",
    kinds: Kinds = None,
    min_severity: MinSeverity = None,
    origins: Origins = None,
    run: Annotated[str | None, typer.Option(help="Only this run's.", metavar="NAME")] = None,
    camera: Annotated[str | None, typer.Option(help="Only this camera's.", metavar="NAME")] = None,
    limit: Annotated[
        int | None, typer.Option(help="Only the newest so many.", min=1, max=LARGEST_NUMBER, metavar="COUNT")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List alarms, newest first. Simulated ones need `all`, --run or --origin."""
    from ...infra.alarms.queries import list_alarms
    from ...infra.runs import find_run
    from ...schemas.alarms import REAL_ORIGINS
    from .printing import print_alarms

    chosen = wanted(kinds, min_severity, origins)
    shown = chosen.origins if origins or run or which == "all" else REAL_ORIGINS
    least = chosen.min_severity or "info"
    with open_records() as records:
        with records.engine.begin() as db:
            if run is not None and find_run(db, run) is None:
                raise Mistake(f"there is no run {run!r}")
            alarms = list_alarms(
                db, which, run=run, camera=camera, kinds=chosen.kinds, origins=shown, least=least, limit=limit
            )
        others = f"No {which} alarms. `lineside alarms list all` has the others."
        print_alarms(alarms, as_json, "No alarms." if which == "all" else others)


def show(alarm_id: AlarmId, as_json: AsJson = False) -> None:
    """Show one alarm, with its history."""
    from ...infra.alarms import queries

    with open_records() as records:
        with records.engine.begin() as db:
            alarm, history = queries.get_alarm(db, alarm_id), queries.history(db, alarm_id)
        if as_json:
            entries = [entry.model_dump(mode="json") for entry in history]
            return print(json.dumps(alarm.model_dump(mode="json") | {"history": entries}))
        for name, value in alarm:
            if value is not None:
                print(f"{name:<16}{cell(round(value, 1) if isinstance(value, float) else value)}")
        print()
        return print_table(
            ("REVISION", "TIME", "ACTION", "BY", "NOTE"),
            ((entry.revision, entry.time, entry.action, entry.by, entry.note) for entry in history),
            if_empty="It has no history.",
        )


def picture(
    alarm_id: AlarmId,
    file: Annotated[
        Path | None, typer.Argument(help="A new file, or - for standard output. Default: alarm-ID.jpg.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it is there.")] = False,
) -> None:
    """Save an alarm's best picture, with its overlay, as a JPEG."""
    from ...infra.alarms import queries

    file = file or Path()
    with open_records() as records:
        with records.engine.begin() as db:
            jpeg = queries.picture(db, queries.get_alarm(db, alarm_id).id)
        if jpeg is None:
            raise Mistake(f"alarm {alarm_id} has no picture")
        if str(file) == "-":
            sys.stdout.buffer.write(jpeg)
            return
        file = file / f"alarm-{alarm_id}.jpg" if file.is_dir() else file
        try:
            with file.open("wb" if force else "xb") as output:
                output.write(jpeg)
        except FileExistsError:
            raise Mistake(f"{file} is already there; --force replaces it") from None
        except FileNotFoundError:
            raise Mistake(f"there is no folder {file.parent}") from None
        except OSError as error:
            raise Mistake(f"{file} cannot be written: {error.strerror}") from None
    print(file)
