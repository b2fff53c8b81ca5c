"""The HTTP server."""

import socket

import uvicorn
from fastapi import FastAPI

from ..schemas.settings import Settings

_MOST_CONNECTIONS = 1000


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.config.app.state.context.stopping.set()  # pyright: ignore
        await super().shutdown(sockets)


def server_for(app: FastAPI, settings: Settings) -> uvicorn.Server:
    """Its `run([listener])` serves until a signal says to stop."""
    config = uvicorn.Config(
        app,
        ssl_certfile=settings.web_certificate,
        ssl_keyfile=settings.web_key,
        log_config=None,
        access_log=False,
        server_header=False,
        ws="none",
        limit_concurrency=_MOST_CONNECTIONS,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    return _Server(config)
