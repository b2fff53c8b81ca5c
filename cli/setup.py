"""What the commands that need settings or a stack share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from ..schemas.text import printable


def remarks_on_variables() -> Iterator[tuple[bool, str]]:
    """For each unknown `LINESIDE_*` variable: whether it is plainly misspelt, and what to say."""
    from ..schemas.settings import unknown_variables

    for name, meant in unknown_variables().items():
        ending = f". Did you mean {meant}?" if meant else ", and is ignored."
        yield meant is not None, f"{printable(name)} is no setting{ending}"


def check_variables() -> None:
    """With its database's variable misspelt, a stack would start a database of its own and seem to work."""
    # Most users set no other, and need not wait for the settings' library.
    if any(name.upper().startswith("LINESIDE_") and name != "LINESIDE_HOME" for name in os.environ):
        for is_fault, remark in remarks_on_variables():
            typer.echo(f"{'Error' if is_fault else 'Warning'}: {remark}", err=True)
            if is_fault:
                raise typer.Exit(2)


@contextmanager
def could_not_run(*foreseen: type[Exception]) -> Iterator[None]:
    """Turn a fault in the settings, the configuration or the stack into one line and exit status 2.

    `foreseen` are the command's own faults, whose messages are as fit to show.
    """
    try:
        yield
    except Exception as error:
        # Imported only now, so that a command which needs none of them starts quickly.
        from pydantic import ValidationError

        from ..infra.config_file import ConfigError
        from ..infra.servers.programs import StackError
        from ..schemas.settings import PREFIX, Settings

        if isinstance(error, ValidationError) and error.title == Settings.__name__:
            for detail in error.errors():
                fault = detail["msg"].removeprefix("Value error, ")
                typer.echo(f"Error: {PREFIX}{str(detail['loc'][0]).upper()}: {fault}", err=True)
        elif isinstance(error, (ConfigError, StackError, OSError, *foreseen)):
            typer.echo(f"Error: {printable(str(error), lines=True)}", err=True)
        else:
            raise
        raise typer.Exit(2) from None
