"""`lineside:events`: a copy of the outbox in which each entry's id is its event's number."""

import json
from collections.abc import Sequence
from typing import cast

from redis import Redis

from ..schemas.events import EVENTS_STREAM, Event
from .streams import Entry

EVENTS_KEPT = 100_000

# One script, so that neither another relay nor a flush can come between the check and the writes.
_APPEND = """
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if (last and last[1] or '0-0') ~= ARGV[1] then return end
for i = 2, #ARGV, 2 do redis.call('XADD', KEYS[1], ARGV[i], 'json', ARGV[i + 1]) end
"""


def _number(entry_id: bytes) -> int:
    return int(entry_id.partition(b"-")[0])


def last_published(redis: Redis) -> tuple[int, str | None]:
    """The last event's number and id. The number is 0 if the stream is empty or gone."""
    last = cast(list[Entry], redis.xrevrange(EVENTS_STREAM, count=1))
    if not last:
        return 0, None
    entry_id, fields = last[0]
    return _number(entry_id), json.loads(fields.get(b"json", b"{}")).get("id")


def append(redis: Redis, last: int, events: Sequence[Event]) -> None:
    """Add events, unless the stream no longer ends at `last`."""
    entries = [part for event in events for part in (f"{event.sequence}-0", event.model_dump_json())]
    redis.eval(_APPEND, 1, EVENTS_STREAM, f"{last}-0", *entries)


def trim(redis: Redis, last: int, kept: int = EVENTS_KEPT) -> None:
    """Drop old entries, but none that a consumer group has yet to read or to acknowledge."""
    needed = [last - kept + 1]
    if needed[0] <= 1:
        return
    for group in cast(list[dict[str, bytes]], redis.xinfo_groups(EVENTS_STREAM)):
        needed.append(_number(group["last-delivered-id"]) + 1)
        if oldest := cast(dict[str, bytes | None], redis.xpending(EVENTS_STREAM, group["name"]))["min"]:
            needed.append(_number(oldest))
    redis.xtrim(EVENTS_STREAM, minid=min(needed), approximate=False)
