"""`lineside alarms shelve`, `possessions` and `lift`."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import LARGEST_NUMBER, AsJson, Mistake, cell, open_records, print_json, print_table
from .options import By, Kinds, Note, wanted

if TYPE_CHECKING:
    from ...schemas.alarms import StoredPossession


def _chainage(text: str) -> float:
    from ...schemas.lines import parse_chainage

    # Metres taken for kilometres would silence a whole line.
    if "+" not in text and "km" not in text.lower():
        raise typer.BadParameter(f"write {text!r} as K12+300 or as 12.3km")
    try:
        return parse_chainage(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
        earlier, later = (moment.replace(fold=fold).astimezone(UTC) for fold in (0, 1))
    except (ValueError, OverflowError):
        earlier = later = None
    if earlier is None or ":" not in text:
        raise typer.BadParameter(
            f"write {text!r} as 2027-01-02T22:30, with +01:00 if it is not this machine's time"
        )
    if earlier != later:
        raise typer.BadParameter(f"the clocks change at {text}, so add its offset, such as +01:00")
    return earlier


def shelve(
    from_m: Annotated[float, typer.Argument(help="One end, as K12+300.", parser=_chainage, metavar="FROM")],
    to_m: Annotated[float, typer.Argument(help="The other end.", parser=_chainage, metavar="TO")],
    starts: Annotated[
        datetime | None,
        typer.Option(help="As 2027-01-02T22:30. Default: now.", parser=_moment, metavar="TIME"),
    ] = None,
    ends: Annotated[
        datetime | None, typer.Option(help="When it ends.", parser=_moment, metavar="TIME")
    ] = None,
    hours: Annotated[float | None, typer.Option(help="How long it lasts, in place of --ends.")] = None,
    line: Annotated[str | None, typer.Option(help="Needed if there are several.", metavar="NAME")] = None,
    track: Annotated[str | None, typer.Option(help="Default: all.", metavar="NAME")] = None,
    kinds: Kinds = None,
    by: By = "",
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Shelve a stretch's alarms for a work possession: intrusions, unless --kind says otherwise."""
    from pydantic import ValidationError

    from ...infra.alarms import possessions as stored
    from ...infra.configs import shared_config
    from ...infra.runs import declared_lines
    from ...schemas.alarms import Possession
    from ...schemas.problems import explain

    starts = starts or datetime.now(UTC)
    if (ends is None) == (hours is None):
        raise typer.BadParameter("give either --ends or --hours")
    if hours is not None and not 0 < hours <= 24 * 366:
        raise typer.BadParameter("must be above 0, and at most a year", param_hint="--hours")
    try:
        possession = Possession(
            line=line,
            track=track,
            from_m=from_m,
            to_m=to_m,
            starts_at=starts,
            ends_at=ends or starts + timedelta(hours=hours or 0),
            kinds=wanted(kinds).kinds or ("intrusion",),
        )
    except ValidationError as error:
        raise typer.BadParameter(explain(error)) from None
    if possession.ends_at <= datetime.now(UTC):
        raise typer.BadParameter(f"this possession is already over: it ended at {cell(possession.ends_at)}")
    with open_records() as records:
        with records.engine.begin() as db:
            lines = shared_config(db).lines
            if len(lines) > 1 if line is None else lines and line not in lines:
                raise Mistake(f"--line must name one of {', '.join(map(repr, lines))}")
            if line is not None and not lines and line not in declared_lines(db):
                raise Mistake(f"no line is configured, and no run has named {line!r}; leave out --line")
            shelved = stored.shelve(db, possession, by, note)
        records.ring("relay")
        _print([shelved], as_json)


def possessions(
    ended: Annotated[bool, typer.Option("--all", help="Also those that have ended.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the work possessions that are in force or to come."""
    from ...infra.alarms.possessions import list_possessions

    with open_records() as records:
        with records.engine.begin() as db:
            found = list_possessions(db, ended=ended)
        _print(found, as_json)


def lift(
    possession_id: Annotated[int, typer.Argument(help="Its id.", min=1, max=LARGEST_NUMBER, metavar="ID")],
    by: By = "",
    as_json: AsJson = False,
) -> None:
    """End a work possession now."""
    from ...infra.alarms import possessions as stored

    with open_records() as records:
        with records.engine.begin() as db:
            lifted = stored.lift(db, possession_id, by)
        _print([lifted], as_json)


def _print(found: "Sequence[StoredPossession]", as_json: bool) -> None:
    from ...schemas.lines import format_chainage

    if as_json:
        return print_json(found)
    return print_table(
        ("ID", "LINE", "TRACK", "STRETCH", "STARTS", "ENDS", "KINDS", "BY", "NOTE"),
        (
            (
                p.id,
                p.line or "any",
                p.track or "all",
                stretch,
                p.starts_at,
                p.ends_at,
                ",".join(p.kinds),
                p.by,
                p.note,
            )
            for p in found
            for stretch in [f"{format_chainage(p.from_m)} to {format_chainage(p.to_m)}"]
        ),
        if_empty="There are no possessions.",
    )
