"""What the commands that need settings or a stack share."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer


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
            typer.echo(f"Error: {error}", err=True)
        else:
            raise
        raise typer.Exit(2) from None
