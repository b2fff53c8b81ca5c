"""What the commands that need settings or a stack share."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer


@contextmanager
def could_not_run() -> Iterator[None]:
    """Turn a fault in the settings, the configuration or the stack into one line and exit status 2."""
    from pydantic import ValidationError

    from ..infra.config_file import ConfigError
    from ..infra.servers.programs import StackError
    from ..schemas.settings import PREFIX, Settings

    try:
        yield
    except ValidationError as error:
        if error.title != Settings.__name__:
            raise
        for detail in error.errors():
            fault = detail["msg"].removeprefix("Value error, ")
            typer.echo(f"Error: {PREFIX}{str(detail['loc'][0]).upper()}: {fault}", err=True)
        raise typer.Exit(2) from None
    except (ConfigError, StackError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(2) from None
