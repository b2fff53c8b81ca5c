"""Connections to Redis, and the bells by which one process wakes another."""

from contextlib import suppress
from typing import Literal, cast

from redis import Redis, RedisError

Sleeper = Literal["dispatcher", "sweeper", "relay"]
Entry = tuple[bytes, dict[bytes, bytes]]


def connect(url: str) -> Redis:
    # The socket's timeout must exceed the longest blocking read.
    return Redis.from_url(url, protocol=2, socket_timeout=10, socket_connect_timeout=5)


def ring(redis: Redis, *sleepers: Sleeper) -> None:
    """Say that something has committed. Sleepers also wake by the clock, so a lost ring only delays them."""
    for sleeper in sleepers:
        with suppress(RedisError):
            redis.xadd(_bell_stream(sleeper), {"ring": ""}, maxlen=1, approximate=False)


def _bell_stream(sleeper: Sleeper) -> str:
    return f"lineside:bell:{sleeper}"


class Bell:
    """The sleeper's end. A ring that comes while it works ends its next wait at once."""

    def __init__(self, redis: Redis, sleeper: Sleeper) -> None:
        self._redis = redis
        self._stream = _bell_stream(sleeper)
        self._heard = b"0"

    def wait(self, timeout_s: float, *, inbox: str | None = None, limit: int = 1) -> list[Entry]:
        """Wait for a ring, or for the stream `inbox` to hold entries, and return its oldest."""
        cursors = {self._stream: self._heard} | ({inbox: b"0"} if inbox else {})
        reply = self._redis.xread(dict(cursors.items()), count=limit, block=max(1, round(timeout_s * 1000)))
        streams = {name.decode(): found for name, found in cast(list[tuple[bytes, list[Entry]]], reply)}
        if rings := streams.pop(self._stream, None):
            self._heard = rings[-1][0]
        return next(iter(streams.values()), [])
