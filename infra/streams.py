"""Connections to Redis, and the bells by which one process wakes another."""

import math
from contextlib import suppress
from typing import Literal, cast

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

BellName = Literal["dispatcher", "room", "sweeper", "relay", "deliverers"]
"""Whom to wake. `room` says that a worker has ended a batch, and wakes the dispatcher only if work waits."""
Entry = tuple[bytes, dict[bytes, bytes]]

MOST_BYTES_READ = 8 * 2**20
"""Of an inbox at once, give or take an entry. A gateway may have put whole pictures in its messages."""
_FOLLOWING = """
    local entries, last, room = {}, ARGV[1], tonumber(ARGV[3])
    while #entries < tonumber(ARGV[2]) and room > 0 do
        local entry = redis.pcall('XRANGE', KEYS[1], '(' .. last, '+', 'COUNT', 1)[1]
        if not entry then break end
        for _, part in ipairs(entry[2]) do room = room - #part end
        entries[#entries + 1], last = entry, entry[1]
    end
    return entries
"""


def connect(url: str, *, patient: bool = True) -> Redis:
    """One that is not `patient` gives up within a second or two, and serves for no blocking read."""
    if not patient:
        return Redis.from_url(
            url, protocol=2, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1)
        )
    # The socket's timeout must exceed the longest blocking read.
    return Redis.from_url(url, protocol=2, socket_timeout=10, socket_connect_timeout=5)


def ring(redis: Redis, *bells: BellName) -> None:
    """Say that something has committed. Sleepers also wake by the clock, so a lost ring only delays them."""
    with suppress(RedisError):
        for bell in bells:
            redis.xadd(bell_stream(bell), {"ring": ""}, maxlen=1, approximate=False)


def bell_stream(bell: BellName) -> str:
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
        streams = [bell_stream(bell) for bell in bells] + ([inbox] if inbox else [])
        reply = self._redis.xread(
            {stream: self._heard.get(stream, b"0") for stream in streams},
            count=1,
            block=math.ceil(timeout_s * 1000) or None,
        )
        entries = {name.decode(): found for name, found in cast(list[tuple[bytes, list[Entry]]], reply)}
        self._heard |= {stream: found[-1][0] for stream, found in entries.items() if stream != inbox}
        if inbox is None or inbox not in entries:
            return []
        [first] = entries[inbox]
        rest = self._redis.eval(_FOLLOWING, 1, inbox, first[0], limit - 1, MOST_BYTES_READ)
        following = cast(list[tuple[bytes, list[bytes]]], rest)
        return [first, *((key, dict(zip(flat[::2], flat[1::2], strict=True))) for key, flat in following)]
