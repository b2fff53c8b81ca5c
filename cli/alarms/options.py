"""The arguments that several `lineside alarms` commands take."""

import getpass
import os
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import LARGEST_NUMBER

if TYPE_CHECKING:
    from ...schemas.filters import Filter


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return f"user {os.getuid()}"


def _somebody(name: str) -> str:
    return name.strip() or _user()


AlarmId = Annotated[int, typer.Argument(help="The alarm's id.", min=1, max=LARGEST_NUMBER, metavar="ID")]
AlarmIds = Annotated[
    list[int], typer.Argument(help="The alarms' ids.", min=1, max=LARGEST_NUMBER, metavar="ID...")
]
By = Annotated[
    str,
    typer.Option(
        help="Who does this. Default: your login.", show_default=False, callback=_somebody, metavar="NAME"
    ),
]
Note = Annotated[str, typer.Option(help="Kept on record with it.", show_default=False, metavar="TEXT")]
Kinds = Annotated[
    list[str] | None,
    typer.Option(
        "--kind", help="intrusion, fastener, clip, mileage or camera; with commas between.", metavar="KIND"
    ),
]
MinSeverity = Annotated[str | None, typer.Option(help="info, warning or critical.", metavar="SEVERITY")]


def wanted(kinds: list[str] | None, min_severity: str | None = None) -> "Filter":
    from pydantic import ValidationError

    from ...schemas.filters import Filter

    words = ",".join(kinds or []).replace(",", " ").split()
    try:
        return Filter.model_validate({"types": "alarm", "kinds": words, "min_severity": min_severity})
    except ValidationError as error:
        fault = error.errors()[0]
        option = "--kind" if fault["loc"][0] == "kinds" else "--min-severity"
        raise typer.BadParameter(fault["msg"], param_hint=option) from None
