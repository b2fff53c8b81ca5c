"""`GET /api/events`: the events as server-sent events."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event
from pydantic import Field
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from sqlalchemy.exc import SQLAlchemyError

from ...infra import outbox, streams
from ...schemas.events import Event
from ...schemas.filters import Filter
from ...schemas.frames import Seq
from ..access import Viewer, identify
from ..context import AppContext, Context

router = APIRouter(prefix="/api", tags=["events"])

_BATCH = 200
_POLL_S = 1.0
"""How late an event may be while Redis is away."""


class Wanted(Filter):
    after: Seq | None = None
    """Start after this `sequence`; 0 gives every event on record. Default: only new events."""
    heartbeat_s: float = Field(default=10, ge=0.1, le=30)
    """The time between heartbeats."""


@router.get(
    "/events", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}}
)
def follow_events(
    request: Request,
    context: AppContext,
    _: Viewer,
    wanted: Annotated[Wanted, Query()],
    last_event_id: Annotated[Seq | None, Header(description="Takes the place of `after`.")] = None,
) -> StreamingResponse:
    """Each event in order, with its `sequence` as `id` and its `type` as `event`, and heartbeats between."""
    with context.engine.begin() as db:
        last = outbox.last_number(db)
    # A number beyond the last is from before a backup was restored.
    cursor = min(last, next(place for place in (last_event_id, wanted.after, last) if place is not None))
    return StreamingResponse(
        _stream(request, context, wanted, cursor),
        media_type="text/event-stream",
        headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
    )


async def _stream(request: Request, context: Context, wanted: Wanted, cursor: int) -> AsyncIterator[bytes]:
    """Ends with the server, the database or the caller's access. The client then connects again."""

    def read() -> list[Event]:
        with context.engine.begin() as db:
            return outbox.events_after(db, cursor, _BATCH)

    def beat() -> bytes:
        identify(request, context)
        with context.engine.begin() as db:
            heartbeat = outbox.heartbeat(db, cursor, wanted.heartbeat_s)
        # Its id gives a place to come back to, even to a client that has had no event yet.
        data = heartbeat.model_dump_json()
        return format_sse_event(data_str=data, event=heartbeat.type, id=str(cursor), retry=1000)

    beat_at = 0.0
    async with Redis.from_url(context.settings.urls()[1], protocol=2, retry=Retry(NoBackoff(), 0)) as redis:
        bell = _Bell(redis)
        with suppress(HTTPException, SQLAlchemyError):
            while not context.stopping.is_set():
                if time.monotonic() >= beat_at:
                    beat_at = time.monotonic() + wanted.heartbeat_s
                    yield await run_in_threadpool(beat)
                events = await run_in_threadpool(read)
                if passed := b"".join(_written(event) for event in events if wanted.passes(event)):
                    yield passed
                cursor = events[-1].sequence if events else cursor
                if len(events) < _BATCH:
                    await bell.wait(min(_POLL_S, beat_at - time.monotonic()))


def _written(event: Event) -> bytes:
    return format_sse_event(data_str=event.model_dump_json(), event=event.type, id=str(event.sequence))


class _Bell:
    """The relay rings it when it has numbered events."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._heard = b"0"

    async def wait(self, timeout_s: float) -> None:
        try:
            async with asyncio.timeout(timeout_s + 1):
                bell = {streams.bell_stream("deliverers"): self._heard}
                rings = await self._redis.xread(bell, block=max(1, round(timeout_s * 1000)))  # pyright: ignore[reportArgumentType]
        except (RedisError, TimeoutError):
            await asyncio.sleep(timeout_s)
        else:
            self._heard = rings[0][1][-1][0] if rings else self._heard  # pyright: ignore
