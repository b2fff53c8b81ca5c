"""How fast a gateway may send, and how much of the server's memory requests may hold."""

import asyncio
import time
from collections import Counter

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

BURST_S = 5
"""A token that has been quiet may send this many seconds' worth at once."""
MOST_HELD_BYTES = 512 * 2**20
MOST_HELD_BYTES_EACH = 128 * 2**20
LONGEST_SILENCE_S = 60
"""An upload that a tunnel has cut off would otherwise hold its bytes for ever."""


class Rates:
    """Only the event loop uses it, so it needs no lock."""

    def __init__(self, messages_a_second: float) -> None:
        self._rate = messages_a_second
        self._paid_until: dict[str, float] = {}

    def admit(self, name: str) -> None:
        """Before the body is read."""
        if (wait_s := self._paid_until.get(name, 0) - time.monotonic() - BURST_S) > 0:
            fault = f"the token sends more than the limit of {self._rate:g} messages a second"
            raise HTTPException(429, fault, headers={"Retry-After": str(int(wait_s) + 1)})

    def count(self, name: str, messages: int) -> None:
        since = max(self._paid_until.get(name, 0), time.monotonic())
        self._paid_until[name] = since + messages / self._rate


class HeldBodies:
    """Counts each request's bytes from their arrival to its answer, by its token and in all."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._held = Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] == "GET":
            return await self._app(scope, receive, send)
        token, own = Headers(scope=scope).get("Authorization", "").rpartition(" ")[2], 0

        async def counted() -> Message:
            nonlocal own
            try:
                async with asyncio.timeout(LONGEST_SILENCE_S):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, f"nothing of the body has come for {LONGEST_SILENCE_S} s") from None
            own += (size := len(message.get("body", b"")))
            self._held[token] += size
            if self._held[token] > MOST_HELD_BYTES_EACH or self._held.total() > MOST_HELD_BYTES:
                raise HTTPException(429, "too much is being uploaded at once", headers={"Retry-After": "1"})
            return message

        try:
            await self._app(scope, counted, send)
        finally:
            self._held -= Counter({token: own})
