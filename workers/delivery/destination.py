"""What a webhook and a broker have in common."""

import os
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from ...schemas.events import Event
from ...schemas.subscribers import Heartbeat


class Failure(Exception):
    """The event may not have arrived, and must be sent again. The message holds no secret."""

    def __init__(self, reason: str, retry_after_s: float = 0) -> None:
        super().__init__(reason)
        self.retry_after_s = retry_after_s


class Refusal(Exception):
    """The subscriber will not take this event, however often it is sent."""


class Destination(Protocol):
    """Making one reads its secrets and opens no connection."""

    def send(self, event: Event) -> None:
        """Return once the subscriber has acknowledged the event, or raise `Failure` or `Refusal`."""

    def beat(self, heartbeat: Callable[[float], Heartbeat]) -> bool:
        """Send a heartbeat if one is due, and say whether it was. `heartbeat` is given the interval."""
        ...

    def close(self) -> None: ...


@contextmanager
def setting(key: str) -> Iterator[None]:
    """Say which key of the configuration is at fault."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def trusting(ca_file: Path | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise ValueError(f"ca_file: {ca_file} cannot be used: {error.strerror}") from None


def cause_of(error: BaseException) -> str:
    """Why a connection failed, in the system's words. A library's may quote the URL or the answer."""
    reason = type(error).__name__
    link: BaseException | None = error
    while link is not None:
        if isinstance(link, ssl.SSLCertVerificationError):
            return f"the certificate is not trusted: {link.verify_message}"
        if isinstance(link, ssl.SSLError):
            reason = f"TLS failed: {link.reason}"
        elif isinstance(link, socket.gaierror):
            return f"the host was not found: {link.strerror}"
        elif isinstance(link, OSError) and link.errno:
            reason = os.strerror(link.errno)
        link = (
            link.exceptions[0] if isinstance(link, BaseExceptionGroup) else link.__cause__ or link.__context__
        )
    return reason
