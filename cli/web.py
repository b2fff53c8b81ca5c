"""`lineside web`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from .setup import could_not_run

if TYPE_CHECKING:
    import socket

    from uvicorn import Server

    from ..schemas.settings import Settings


def web(
    host: Annotated[str | None, typer.Option(help="The address to listen on. Default: loopback.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 8470.")] = None,
) -> None:
    """Serve HTTP for the stack at LINESIDE_DATABASE_URL and LINESIDE_REDIS_URL, or for this home's."""
    from ..infra.logs import start_log
    from ..infra.servers.access import listen_for_web
    from ..schemas.settings import Settings
    from ..workers.worker import join

    with could_not_run():
        given = {name: value for name, value in (("web_host", host), ("web_port", port)) if value is not None}
        settings = join(Settings().model_copy(update=given))
        listener, url = listen_for_web(settings)
    start_log("web", settings)
    logging.getLogger(__name__).info("Serving %s. Ctrl-C stops it.", url)
    serve_web(settings, listener)


def serve_web(settings: "Settings", listener: "socket.socket") -> None:
    _server(settings).run([listener])


@contextmanager
def web_meanwhile(settings: "Settings") -> Iterator[str]:
    """Serves from a thread of this process, and gives the URL."""
    from ..infra.servers.access import listen_for_web

    server, (listener, url) = _server(settings), listen_for_web(settings)
    thread = Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield url
    finally:
        server.should_exit = True
        thread.join()


def _server(settings: "Settings") -> "Server":
    from ..tasks.registry import DETECTORS_BY_VIEW
    from ..web.app import create_app
    from ..web.server import server_for

    return server_for(create_app(settings, DETECTORS_BY_VIEW), settings)
