"""Reads Lineside's events from Redis, from where a name last stopped."""

import logging
import math
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import Self, cast
from uuid import uuid4

from pydantic import ValidationError
from redis import AuthenticationError, RedisError
from redis.exceptions import NoPermissionError

from ..schemas.alarms import REAL_ORIGINS
from ..schemas.events import EVENTS_STREAM, Event, Start
from ..schemas.filters import Filter
from ..schemas.problems import explain
from ..schemas.replays import MOST_REQUESTS, REQUESTS_STREAM, Mark, Replay, ReplayRequest, reply_list
from .connection import connect, usual_url

log = logging.getLogger(__name__)

_Entries = list[tuple[bytes, dict[bytes, bytes]]]
_BATCH = 200
_BLOCK_S = 1
_REPLY_S = 2
_RETRY_S = 0.25


def subscribe(
    name: str,
    kinds: Iterable[str] | None = None,
    *,
    types: Iterable[str] | None = None,
    min_severity: str | None = None,
    origins: Iterable[str] | None = None,
    start: Start = "first",
    url: str | None = None,
    idle_s: float | None = None,
) -> "Subscription":
    """The events that `name` has not yet handled, in order, and then new ones as they come.

    An event counts as handled when the next one is asked for, or on `ack()`.

    `kinds`, `types`, `min_severity` and `origins` filter as they do in `lineside.toml`, so simulated events
    come only if they are asked for. `start` says where a new name begins. `url` is Redis's; the default is
    `LINESIDE_REDIS_URL`, or else that of the home's running stack.

    Outages are waited out. With `idle_s`, the loop ends when no wanted event has come for that long, and an
    outage that lasts as long raises `TimeoutError`.
    """
    try:
        wanted = Filter.model_validate(
            {
                "kinds": kinds or (),
                "types": types or (),
                "min_severity": min_severity,
                "origins": origins or REAL_ORIGINS,
            }
        )
        request = ReplayRequest(token=uuid4(), name=name, start=start)
    except ValidationError as error:
        raise ValueError(explain(error)) from None
    return Subscription(request, wanted, url, math.inf if idle_s is None else idle_s)


class Subscription:
    """An iterator of events. Its place is its name's consumer group, which the relay saves in PostgreSQL."""

    def __init__(self, request: ReplayRequest, wanted: Filter, url: str | None, idle_s: float) -> None:
        self._request, self._wanted, self._given_url, self._idle_s = request, wanted, url, idle_s
        self._url = url or usual_url()
        self._redis = connect(self._url)
        self._fetched: deque[Event] = deque()
        self._in_hand: Event | None = None
        self._handled: Mark | None = None
        self._unsaved = False
        self._must_ask = True
        self._in_outage = False
        # At once, so that a name which starts `now` misses nothing that happens before its first read.
        self._fetch(time.monotonic() + max(idle_s, _REPLY_S))

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Event:
        self.ack()
        deadline = time.monotonic() + self._idle_s
        while True:
            while self._fetched:
                event = self._fetched.popleft()
                if self._wanted.passes(event):
                    self._in_hand = event
                    return event
                self._pass(event)
            self._save()
            if not self._fetch(deadline) and time.monotonic() >= deadline:
                raise StopIteration

    def ack(self) -> None:
        """Say that the last event is handled, without asking for another."""
        if self._in_hand is not None:
            self._pass(self._in_hand)
            self._in_hand = None
            self._save()

    def close(self) -> None:
        """Have the relay record the place. An event that was not acknowledged will come again."""
        with suppress(RedisError, TimeoutError):
            self._ask()
        self._redis.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _pass(self, event: Event) -> None:
        self._handled, self._unsaved = Mark(sequence=event.sequence, id=event.id), True

    def _save(self) -> None:
        """Move the group. XREADGROUP cannot serve, as it would step silently over trimmed events."""
        if not self._unsaved or self._handled is None:
            return
        self._unsaved = False
        entry = f"{self._handled.sequence}-0"
        try:
            pipeline = self._redis.pipeline(transaction=False)
            pipeline.xgroup_setid(EVENTS_STREAM, self._request.name, entry)
            pipeline.xack(EVENTS_STREAM, self._request.name, entry)  # In case XREADGROUP had read it before.
            pipeline.execute()
        except RedisError:
            self._must_ask = True  # Which tells the relay, and brings the group back if it has gone.

    def _fetch(self, deadline: float) -> bool:
        """Read once, after any outage. False if the stream was reached and had nothing new."""
        while True:
            asking = self._must_ask
            try:
                self._fetched.extend(self._ask() if asking else self._read(deadline))
            except (AuthenticationError, NoPermissionError):
                raise
            except (RedisError, TimeoutError) as error:
                self._wait_out(error, deadline)
                continue
            self._in_outage = False
            return bool(self._fetched) or asking or self._must_ask

    def _read(self, deadline: float) -> list[Event]:
        """What follows the last event handled, if that event is still in the stream to vouch for it."""
        after = self._handled or Mark(sequence=0)
        entry = f"{after.sequence}-0"
        block_s = min(_BLOCK_S, deadline - time.monotonic())
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.xread({EVENTS_STREAM: entry}, count=_BATCH, block=max(1, round(block_s * 1000)))
        pipeline.xrange(EVENTS_STREAM, entry, entry)
        news, last = cast(tuple[list[tuple[bytes, _Entries]], _Entries], pipeline.execute())
        events = _events(news[0][1]) if news else []
        same_past = [event.id for event in _events(last)] == ([after.id] if after.sequence else [])
        no_gap = not events or events[-1].sequence == after.sequence + len(events)
        self._must_ask = not (same_past and no_gap)
        return [] if self._must_ask else events

    def _ask(self) -> tuple[Event, ...]:
        """Tell the relay where this name is, or learn it, and get what the stream no longer holds."""
        request = self._request.model_copy(update={"token": uuid4(), "after": self._handled})
        entry = self._redis.xadd(REQUESTS_STREAM, {"json": request.model_dump_json()}, maxlen=MOST_REQUESTS)
        reply = cast(tuple[bytes, bytes] | None, self._redis.blpop([reply_list(request.token)], _REPLY_S))
        if reply is None:
            self._redis.xdel(REQUESTS_STREAM, cast(bytes, entry))
            raise TimeoutError("the relay does not answer; is `lineside up` running?")
        replay = Replay.model_validate_json(reply[1])
        self._handled, self._must_ask = replay.after, False
        return replay.events

    def _wait_out(self, error: Exception, deadline: float) -> None:
        if time.monotonic() >= deadline:
            raise TimeoutError(f"Lineside cannot be reached: {error}") from None
        if not self._in_outage:
            log.warning("Waiting for Lineside: %s", error)
        self._in_outage = True
        time.sleep(_RETRY_S)
        # An embedded Redis comes back on another port if its own was taken.
        with suppress(FileNotFoundError):
            if (url := self._given_url or usual_url()) != self._url:
                self._redis.close()
                self._url, self._redis = url, connect(url)


def _events(entries: _Entries) -> list[Event]:
    return [Event.model_validate_json(fields[b"json"]) for _, fields in entries]
