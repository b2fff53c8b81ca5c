"""`lineside up`."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from .setup import could_not_run
from .users import way_in
from .web import serve_web

if TYPE_CHECKING:
    from ..schemas.config import Config
    from ..workers.home import Home, Running


def up(
    config: Annotated[Path | None, typer.Option(help="The configuration file.", metavar="TOML")] = None,
    worker: Annotated[bool, typer.Option(help="Run a worker for every queue on this machine.")] = True,
    flower: Annotated[bool, typer.Option(help="Run Flower.")] = True,
    web: Annotated[bool, typer.Option(help="Serve HTTP.")] = True,
) -> None:
    """Run the whole stack until Ctrl-C."""
    from ..infra.config_file import load_config
    from ..infra.logs import start_log
    from ..infra.servers.programs import StackError
    from ..schemas.config import Config
    from ..schemas.settings import Settings
    from ..workers.home import Home, starting_config, take
    from ..workers.supervisor import Supervisor

    with could_not_run():
        settings = Settings(config=config) if config else Settings()
        start_log("up", settings)
        settings = settings.model_copy(update={"config": starting_config(settings)})
        loaded = load_config(None, settings)
        # A database that others may share keeps its configuration unless there is a file to replace it.
        if loaded is None and settings.database_url is None:
            loaded = Config()
        home = Home(settings.home).create()
        with home.stack_lock() as lock:
            while not take(lock):
                if running := home.running():
                    raise StackError(f"a stack is already running in {home.path}, as process {running.pid}")
                time.sleep(0.1)  # Another one is starting or stopping.
            home.start_logs()
            typer.echo(f"Starting in {home.path}", err=True)
            Supervisor(settings, lock, on_demand=False).run(
                config=loaded,
                flower=flower,
                worker=worker,
                web=serve_web if web else None,
                on_ready=lambda ready: _greet(home, ready, loaded),
            )
    typer.echo("Stopped.", err=True)


def _greet(home: "Home", running: "Running", config: "Config | None") -> None:
    redis = urlsplit(running.redis_url)
    rows = {"Redis": f"{redis.netloc.rpartition('@')[2] or redis.path}, stream lineside:frames"}
    if running.config:
        rows["Config"] = str(running.config)
    if config is not None:
        roots = ", ".join(map(str, config.frame_roots))
        rows["Frames"] = (
            f"under {roots}"
            if roots
            else "only by upload until lineside.toml lists frame_roots (lineside init)"
        )
        if names := config.subscribers.by_name():
            rows["Events"] = f"are sent to {', '.join(names)} (lineside subscribers)"
    if running.web_url:
        rows["Web"] = way_in(running.database_url, running.web_url)
    if flower := running.flower:
        # A terminal is the user's own; anything else may be a log.
        password = f", password {flower.password}" if sys.stderr.isatty() else ""
        rows["Flower"] = f"{flower.url}, user {flower.user}{password}"
    rows["Logins"] = f"{home.environment_file} has LINESIDE_REDIS_URL for gateways, and the other passwords"
    rows["Logs"] = str(home.logs)
    for label, value in rows.items():
        typer.echo(f"  {label:<8}{value}", err=True)
    typer.echo("Lineside is ready. Ctrl-C stops it.", err=True)
