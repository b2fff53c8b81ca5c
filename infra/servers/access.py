"""A home's passwords and ports. They are kept, so that a gateway finds Redis again after a restart."""

import secrets
import socket
import ssl
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from ...schemas.record import Record
from ...schemas.settings import Settings
from .launch import LOOPBACK, write_private
from .programs import StackError

# Below the range that outgoing connections use, so none takes a port while its server restarts.
_PORTS = range(15_000, 32_000)


def _password() -> str:
    return secrets.token_hex(16)


class Access(Record):
    postgres_password: str = Field(default_factory=_password, repr=False)
    redis_password: str = Field(default_factory=_password, repr=False)
    flower_password: str = Field(default_factory=_password, repr=False)
    postgres_port: int = 0
    redis_port: int = 0


def claim_access(home: Path) -> Access:
    """What this home used before, with other ports in place of any that are now taken."""
    path = home / "access.json"
    before = Access.model_validate_json(path.read_bytes()) if path.exists() else Access()
    with listen(before.postgres_port) as postgres, listen(before.redis_port) as redis:
        ports = {"postgres_port": postgres.getsockname()[1], "redis_port": redis.getsockname()[1]}
    access = before.model_copy(update=ports)
    if access != before:
        write_private(path, access.model_dump_json(indent=2))
    return access


def check_certificate(settings: Settings) -> None:
    try:
        if settings.web_certificate:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(
                settings.web_certificate, settings.web_key
            )
    except OSError as error:
        raise StackError(f"LINESIDE_WEB_CERTIFICATE and LINESIDE_WEB_KEY cannot be used: {error}") from None


def listen_for_web(settings: Settings) -> tuple[socket.socket, str]:
    """The socket and its URL. An address that the user chose is never swapped: gateways depend on it."""
    host, port = settings.web_host, settings.web_port
    check_certificate(settings)
    try:
        if {"web_host", "web_port"} & settings.model_fields_set:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server((host, port), family=family)
        else:
            listener = listen(port)
    except OSError as error:
        raise StackError(f"HTTP cannot be served on {host}, port {port}: {error.strerror}") from None
    # An answer's headers and body are written apart, and the second must not wait for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    scheme = "https" if settings.web_certificate else "http"
    return listener, f"{scheme}://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


def listen(preferred_port: int) -> socket.socket:
    """A socket on loopback, at the preferred port unless that is 0 or taken."""
    for port in (preferred_port, *(secrets.choice(_PORTS) for _ in range(50))):
        if port:
            with suppress(OSError):
                return socket.create_server((LOOPBACK, port))
    return socket.create_server((LOOPBACK, 0))
