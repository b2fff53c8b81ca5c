"""How a server is started and stopped."""

import os
import pwd
import signal
from dataclasses import dataclass
from pathlib import Path

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True, kw_only=True)
class Launch:
    command: list[str]
    url: str
    stop_signal: signal.Signals
    user: pwd.struct_passwd | None = None
    """Whom it runs as, if not the current user."""
    descriptors: tuple[int, ...] = ()
    """Open files that it must inherit."""


def write_private(path: Path, content: str) -> None:
    """Write a file that only its owner can read, and that nobody sees half written."""
    draft = path.with_name(path.name + ".new")
    with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
