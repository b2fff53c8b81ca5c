"""`lineside init`."""

from pathlib import Path
from typing import Annotated

import typer

from .setup import could_not_run


def init(path: Annotated[Path, typer.Argument(help="The file, or its folder.")] = Path()) -> None:
    """Write a commented lineside.toml to start from."""
    from ..infra.config_file import FILE_NAME, TEMPLATE, ConfigError

    with could_not_run():
        target = path if path.suffix.lower() == ".toml" and not path.is_dir() else path / FILE_NAME
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with target.open("xb") as file:
                file.write(TEMPLATE.read_bytes())
        except FileExistsError:
            raise ConfigError(f"{target} is already there, and was left as it is") from None
    typer.echo(f"Wrote {target}", err=True)
