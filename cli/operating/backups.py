"""`lineside backup` and `lineside restore`."""

from pathlib import Path
from typing import Annotated

import typer

from ..records import cell, open_records
from ..setup import could_not_run


def backup(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.", file_okay=False)],
    pictures: Annotated[bool, typer.Option(help="Copy the uploaded pictures too.")] = True,
) -> None:
    """Save the database, the configuration, the secrets' files and the uploads. The stack may be running."""
    from ...infra.servers.programs import StackError
    from ...schemas.settings import Settings
    from ...web.wording import count
    from ...workers.backups import back_up

    with could_not_run():
        settings = Settings()
        if not (settings.database_url or (settings.home / "postgres").is_dir()):
            raise StackError(f"{settings.home} has no database; set LINESIDE_HOME or LINESIDE_DATABASE_URL")
    with open_records() as records:
        url = settings.database_url.get_secret_value() if settings.database_url else ""
        url = records.running.database_url if records.running else url
        made, missing = back_up(settings, url, folder, pictures=pictures)
    holds = f"the database, {count(len(made.files), 'file')} and {count(made.pictures, 'picture')}"
    typer.echo(f"{cell(folder)} holds {holds}. It has passwords in it, so keep it private.", err=True)
    for each in missing:
        typer.echo(f"Not in it: {cell(each)}.", err=True)


def restore(
    folder: Annotated[Path | None, typer.Argument(help="What `lineside backup` wrote.")] = None,
    in_place: Annotated[
        bool, typer.Option("--in-place", help="Go on from a database that was restored by other means.")
    ] = False,
) -> None:
    """Bring a backup back, into a home with no database or the empty one at LINESIDE_DATABASE_URL."""
    from redis import RedisError
    from sqlalchemy.exc import DBAPIError

    from ...infra.database import describe
    from ...infra.servers.programs import StackError
    from ...schemas.settings import Settings
    from ...workers import backups

    if in_place == (folder is not None):
        raise typer.BadParameter("give either a backup's folder or --in-place")
    with could_not_run(ValueError):
        try:
            last, left = (
                backups.restore(Settings(), folder) if folder else (backups.resume_in_place(Settings()), [])
            )
        except (DBAPIError, RedisError) as error:
            raise StackError(f"a server cannot be used: {describe(error)}") from None
    for note in left:
        typer.echo(cell(note), err=True)
    typer.echo(
        f"Restored. Its last event is {last}, and later numbers will be given to new events.", err=True
    )
