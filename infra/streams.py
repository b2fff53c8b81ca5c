"""Connections to Redis, and the bells by which one process wakes another."""

from contextlib import suppress
from typing import Literal, cast

from redis import Redis, RedisError

BellName = Literal["dispatcher", "room", "sweeper", "relay", "deliverers"]
"""Whom to wake. `room` says that a worker has ended a batch, and wakes the dispatcher only if work waits."""
Entry = tuple[bytes, dict[bytes, bytes]]


def connect(url: str) -> Redis:
    # The socket's timeout must exceed the longest blocking read.
    return Redis.from_url(url, protocol=2, socket_timeout=10, socket_connect_timeout=5)


def ring(redis: Redis, *bells: BellName) -> None:
    """Say that something has committed. Sleepers also wake by the clock, so a lost ring only delays them."""
    with suppress(RedisError):
        for bell in bells:
            redis.xadd(_stream_of(bell), {"ring": ""}, maxlen=1, approximate=False)


def _stream_of(bell: BellName) -> str:
    return f"lineside:bell:{bell}"


class Sleeper:
    """A ring that comes while its process works ends the next wait at once."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._heard: dict[str, bytes] = {}

    def wait(
        self, timeout_s: float, *bells: BellName, inbox: str | None = None, limit: int = 1
    ) -> list[Entry]:
        """Wait for a ring, or for the stream `inbox` to hold entries, and return its oldest."""
        streams = [_stream_of(bell) for bell in bells] + ([inbox] if inbox else [])
        reply = self._redis.xread(
            {stream: self._heard.get(stream, b"0") for stream in streams},
            count=limit,
            block=max(1, round(timeout_s * 1000)),
        )
        entries = {name.decode(): found for name, found in cast(list[tuple[bytes, list[Entry]]], reply)}
        self._heard |= {stream: found[-1][0] for stream, found in entries.items() if stream != inbox}
        return entries.get(inbox or "", [])
