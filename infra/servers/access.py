"""A home's passwords and ports. They are kept, so that a gateway finds Redis again after a restart."""

import secrets
import socket
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from ...schemas.record import Record
from .launch import LOOPBACK, write_private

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


def listen(preferred_port: int) -> socket.socket:
    """A socket on loopback, at the preferred port unless that is 0 or taken."""
    for port in (preferred_port, *(secrets.choice(_PORTS) for _ in range(50))):
        if port:
            with suppress(OSError):
                return socket.create_server((LOOPBACK, port))
    return socket.create_server((LOOPBACK, 0))
