"""The embedded Redis."""

import signal
from pathlib import Path

from .launch import LOOPBACK, Launch, write_private

_BYTES_AN_EVENT = 8192


def prepare_redis(program: Path, home: Path, port: int, password: str, events_kept: int = 0) -> Launch:
    """Write its configuration, which keeps the password off the command line, and say how to start it."""
    data = home / "redis"
    data.mkdir(mode=0o700, exist_ok=True)
    quoted = "".join(f"\\x{byte:02x}" for byte in bytes(data))
    lines = [
        f"bind {LOOPBACK}",
        f"port {port}",
        f"requirepass {password}",
        f'dir "{quoted}"',
        "appendonly yes",
        'save ""',
        # Gateways are then refused, and keep their frames, before the machine runs out of memory.
        f"maxmemory {max(2**30, _BYTES_AN_EVENT * events_kept)}",
        # A whole queue is one key, so evicting any would lose many messages.
        "maxmemory-policy noeviction",
    ]
    write_private(data / "redis.conf", "\n".join(lines) + "\n")
    return Launch(
        command=[str(program), str(data / "redis.conf")],
        url=f"redis://default:{password}@{LOOPBACK}:{port}/0",
        stop_signal=signal.SIGTERM,
    )
