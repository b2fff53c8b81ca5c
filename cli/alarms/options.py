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
Origins = Annotated[
    list[str] | None,
    typer.Option("--origin", help="live, recording or simulated; with commas between.", metavar="ORIGIN"),
]
_OPTIONS = {"kinds": "--kind", "min_severity": "--min-severity", "origins": "--origin"}


def _words(given: list[str] | None) -> list[str]:
    return ",".join(given or []).replace(",", " ").split()


def wanted(
    kinds: list[str] | None, min_severity: str | None = None, origins: list[str] | None = None
) -> "Filter":
    from pydantic import ValidationError

    from ...schemas.alarms import ORIGINS
    from ...schemas.filters import Filter

    keys = {"kinds": _words(kinds), "min_severity": min_severity, "origins": _words(origins) or ORIGINS}
    try:
        return Filter.model_validate({"types": "alarm", **keys})
    except ValidationError as error:
        fault = error.errors()[0]
        raise typer.BadParameter(fault["msg"], param_hint=_OPTIONS[str(fault["loc"][0])]) from None
