"""`lineside migrate`, `service` and `ready`: the stack one process at a time, for containers and systemd."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..setup import could_not_run
from .servers import look

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ...schemas.settings import Settings


def migrate() -> None:
    """Bring the database at LINESIDE_DATABASE_URL up to date, and store lineside.toml in it."""
    from sqlalchemy.exc import DBAPIError

    from ...infra import database, migrations
    from ...infra.config_file import load_config
    from ...infra.configs import put_in_force
    from ...infra.servers.programs import StackError
    from ...schemas.settings import Settings

    with could_not_run(ValueError):
        settings = Settings()
        if settings.database_url is None:
            raise StackError("set LINESIDE_DATABASE_URL; `lineside up` migrates its own database")
        config, engine = (
            load_config(None, settings),
            database.connect(settings.database_url.get_secret_value()),
        )
        try:
            migrations.migrate(engine)
            if config is not None:
                with engine.begin() as db:
                    put_in_force(db, config)
        except DBAPIError as error:
            raise StackError(f"the database cannot be prepared: {database.describe(error)}") from None
    typer.echo("The database is up to date.", err=True)


def service(name: Literal["dispatcher", "sweeper", "relay", "retention", "configurer", "flower"]) -> None:
    """Run one of the stack's processes alone, on LINESIDE_DATABASE_URL and LINESIDE_REDIS_URL."""
    import logging

    from ...infra.logs import start_log
    from ...schemas.settings import Settings
    from ...workers.configurer import serve_configurer
    from ...workers.dispatcher import Dispatcher
    from ...workers.relay import Relay
    from ...workers.retainer import Retainer
    from ...workers.sweeper import Sweeper
    from ...workers.worker import join

    with could_not_run():
        settings = join(Settings())
        start_log(name, settings)
        logging.getLogger(__name__).info("Starting the %s.", name)
        if name == "flower":
            _flower(settings)
        elif name == "configurer":
            serve_configurer(settings)
        else:
            {kind.name: kind for kind in (Dispatcher, Sweeper, Relay, Retainer)}[name](settings).serve()


def _flower(settings: "Settings") -> None:
    import socket

    from ...infra.servers.programs import StackError
    from ...schemas.access import SHORTEST_PASSWORD
    from ...workers.flower import serve_flower
    from ...workers.home import FlowerLogin

    password = settings.flower_password.get_secret_value() if settings.flower_password else ""
    if len(password) < SHORTEST_PASSWORD:
        raise StackError(f"set LINESIDE_FLOWER_PASSWORD, to {SHORTEST_PASSWORD} characters or more")
    host, port = settings.flower_host, settings.flower_port
    login = FlowerLogin(url=f"http://{host}:{port}", password=password)
    serve_flower(settings, socket.create_server((host, port)), login)


def ready(
    name: Annotated[
        Literal["dispatcher", "sweeper", "relay", "retention", "configurer", "worker"],
        typer.Argument(help="`worker` stands for this machine's."),
    ],
) -> None:
    """Exit with 0 if a process is making progress, and with 1 if not. For health checks."""
    with look() as (db, _):
        fault = _fault(db, name)
    typer.echo(fault or "Ready.")
    raise typer.Exit(1 if fault else 0)


def _fault(db: "Connection", name: str) -> str | None:
    import socket

    from ...infra.configs import shared_config
    from ...infra.status.reading import deliverer_of, services, workers

    if name == "worker":
        own = [each for each in workers(db) if each.node.endswith(f"@{socket.gethostname()}")]
        if not own:
            return "No worker of this machine has loaded its models."
        return next((f"{each.node} takes none of the work that waits." for each in own if each.stuck), None)
    names = [*map(deliverer_of, shared_config(db).subscribers.by_name())] if name == "configurer" else [name]
    return next((f"The {it.service} makes no progress." for it in services(db, names) if not it.works), None)
