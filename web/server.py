"""The HTTP server."""

import socket

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..schemas.settings import Settings

_MOST_CONNECTIONS = 1000
MOST_HEADER_BYTES = 64 * 2**10


class _Protocol(HttpToolsProtocol):
    """Uvicorn's own would collect headers for as long as they come, from anybody."""

    _header_bytes = 0

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > MOST_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are larger than the limit of {MOST_HEADER_BYTES >> 10} KiB.")

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)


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
        http=_Protocol,
        ws="none",
        limit_concurrency=_MOST_CONNECTIONS,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    return _Server(config)
