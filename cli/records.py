"""What the commands that read or change the database share."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from ..schemas.text import printable
from .setup import could_not_run

if TYPE_CHECKING:
    from pydantic import BaseModel
    from redis import Redis
    from sqlalchemy import Connection, Engine

    from ..infra.streams import BellName
    from ..workers.home import Running

Listed = TypeVar("Listed", bound="BaseModel")
AsJson = Annotated[bool, typer.Option("--json", help="Print a line of JSON for each.")]
LARGEST_NUMBER = 2**63 - 1


class Mistake(Exception):
    """The command names something that is not there, or asks for what cannot be."""


@dataclass(frozen=True)
class Records:
    engine: "Engine"
    redis: "Redis | None"
    running: "Running | None"
    """None if the servers are another machine's."""

    def ring(self, bell: "BellName") -> None:
        from ..infra import streams

        if self.redis is not None:
            streams.ring(self.redis, bell)


@contextmanager
def open_records(*, for_long: bool = False) -> Iterator[Records]:
    """The database at LINESIDE_DATABASE_URL, or else the home's, whose servers are started if need be.

    A stack that is started `for_long` has a worker, so that `lineside run` can share it meanwhile.
    """
    from psycopg.errors import UndefinedTable
    from redis import RedisError
    from sqlalchemy.exc import DBAPIError

    from ..infra import database, streams
    from ..infra.servers.programs import StackError
    from ..schemas.settings import Settings
    from ..workers.stack import use_stack

    with could_not_run():
        settings = Settings()
        try:
            if settings.database_url is None:
                with use_stack(settings, worker=for_long) as stack:
                    yield Records(stack.engine, stack.redis, stack.running)
            else:
                redis = streams.connect(settings.redis_url.get_secret_value()) if settings.redis_url else None
                engine = database.connect(settings.database_url.get_secret_value())
                try:
                    yield Records(engine, redis, None)
                finally:
                    engine.dispose()
        except BrokenPipeError:
            raise typer.Exit from None  # As after `| head`.
        except (Mistake, ValueError) as error:
            raise StackError(str(error)) from None
        except (DBAPIError, RedisError) as error:
            if isinstance(error, DBAPIError) and isinstance(error.orig, UndefinedTable):
                raise StackError("the database has no such tables yet; `lineside up` makes them") from None
            raise StackError(f"a server cannot be used: {database.describe(error)}") from None


def print_listing(
    query: "Callable[[Connection], Sequence[Listed]]",
    as_json: bool,
    heads: Sequence[str],
    row: Callable[[Listed], Sequence[object]],
    *,
    if_empty: str,
) -> None:
    with open_records() as records:
        with records.engine.begin() as db:
            found = query(db)
        if as_json:
            print_json(found)
        else:
            print_table(heads, map(row, found), if_empty=if_empty)


def print_json(records: "Iterable[BaseModel]") -> None:
    for record in records:
        print(json.dumps(record.model_dump(mode="json")), flush=True)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]], *, if_empty: str) -> None:
    """Never cut or wrapped, so that an id can be copied and a line can be searched for."""
    from rich.cells import cell_len, set_cell_size

    table = [heads, *([cell(value) for value in row] for row in rows)]
    if len(table) == 1:
        typer.echo(if_empty, err=True)
        return
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print("  ".join(map(set_cell_size, row, widths)).rstrip(), flush=True)


def cell(value: object) -> str:
    """Outside text cannot start a line of its own or steer the terminal."""
    if isinstance(value, datetime):
        return value.astimezone().isoformat(" ", "seconds")
    return printable("-" if value is None or value == "" else str(value))
