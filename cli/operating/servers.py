"""Finding a stack's servers without starting any: a look at the stack must not change it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..setup import could_not_run

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ...schemas.settings import Settings
    from ...schemas.status import Status


@contextmanager
def look() -> "Iterator[tuple[Connection, Settings]]":
    from sqlalchemy.exc import DBAPIError

    from ...infra import database
    from ...infra.servers.programs import StackError
    from ...schemas.settings import Settings
    from ...workers.home import with_servers

    with could_not_run(ValueError):
        settings = with_servers(Settings())
        engine = database.connect(settings.urls()[0])
        try:
            with engine.begin() as db:
                yield db, settings
        except DBAPIError as error:
            raise StackError(f"{database.describe(error)}; see `lineside doctor`") from None
        finally:
            engine.dispose()


def status_of(db: "Connection", settings: "Settings") -> "Status":
    from ...infra import streams
    from ...infra.configs import shared_config
    from ...infra.status.reading import read_status

    with streams.connect(settings.urls()[1], patient=False) as redis:
        return read_status(db, redis, shared_config(db))
