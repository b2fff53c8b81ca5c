"""`lineside:events`: a copy of the outbox in which each entry's id is its event's number."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import cast

from redis import Redis, ResponseError

from ..schemas.events import EVENTS_STREAM, Event
from .streams import Entry

# One script, so that neither another relay nor a flush can come between the check and the writes.
_APPEND = """
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if (last and last[1] or '0-0') ~= ARGV[1] then return end
for i = 2, #ARGV, 2 do redis.call('XADD', KEYS[1], ARGV[i], 'json', ARGV[i + 1]) end
"""

# A stream that somebody has trimmed to nothing still refuses the ids that it once held.
_RESTORE = """
if redis.call('XLEN', KEYS[1]) > 0 then return end
local about = redis.call('EXISTS', KEYS[1]) == 1 and redis.call('XINFO', 'STREAM', KEYS[1]) or {}
for i = 1, #about, 2 do
    if about[i] == 'last-generated-id' and about[i + 1] ~= '0-0' then redis.call('DEL', KEYS[1]) end
end
for i = 1, #ARGV, 2 do redis.pcall('XGROUP', 'CREATE', KEYS[1], ARGV[i], ARGV[i + 1], 'MKSTREAM') end
"""

# Each group's name, last entry read and oldest unacknowledged one, as of one moment.
_GROUPS = """
local found = {}
if redis.call('EXISTS', KEYS[1]) == 0 then return found end
for _, fields in ipairs(redis.call('XINFO', 'GROUPS', KEYS[1])) do
    local group = {}
    for i = 1, #fields, 2 do group[fields[i]] = fields[i + 1] end
    local oldest = redis.call('XPENDING', KEYS[1], group['name'])[2]
    found[#found + 1] = {group['name'], group['last-delivered-id'], oldest}
end
return found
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


def restore(redis: Redis, cursors: Mapping[str, int]) -> None:
    """Make an empty stream ready to be filled from any number, and give it these groups."""
    groups = [part for name, cursor in cursors.items() for part in (name, f"{cursor}-0")]
    redis.eval(_RESTORE, 1, EVENTS_STREAM, *groups)


def group_cursors(redis: Redis) -> dict[str, int]:
    """For each consumer group, the number up to which it has acknowledged every event."""
    reply = cast(list[tuple[bytes, bytes, bytes | None]], redis.eval(_GROUPS, 1, EVENTS_STREAM))
    cursors: dict[str, int] = {}
    for name, delivered, pending in reply:
        cursor = min(_number(delivered), _number(pending) - 1) if pending else _number(delivered)
        with suppress(UnicodeDecodeError):
            cursors[name.decode()] = cursor
    return {name: cursor for name, cursor in cursors.items() if "\0" not in name}  # PostgreSQL has no NUL.


def place_group(redis: Redis, name: str, cursor: int) -> None:
    """Create it, or move it."""
    try:
        redis.xgroup_create(EVENTS_STREAM, name, f"{cursor}-0", mkstream=True)
    except ResponseError:
        redis.xgroup_setid(EVENTS_STREAM, name, f"{cursor}-0")


def drop_group(redis: Redis, name: str) -> None:
    if name in group_cursors(redis):
        redis.xgroup_destroy(EVENTS_STREAM, name)


def kept_after(last: int, kept: int, cursors: Iterable[int]) -> int:
    """The stream holds the last `kept` events, and up to as many again that a group still needs."""
    return max(0, last - 2 * kept, min([last - kept, *cursors]))


def trim(redis: Redis, last: int, kept: int) -> None:
    if last > kept:
        dropped = kept_after(last, kept, group_cursors(redis).values())
        redis.xtrim(EVENTS_STREAM, minid=dropped + 1, approximate=False)
