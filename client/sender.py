"""Hands frames to Lineside through Redis, and makes sure that they arrived."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import cast

from redis import ConnectionError, Redis, TimeoutError

from ..schemas.frames import FRAMES_STREAM, EndMessage, FrameMessage, Receipt, receipts_stream

_Sendable = FrameMessage | EndMessage
_Key = tuple[str, str | None, str | int | None, int | None, int | None]
_Reply = list[tuple[bytes, list[tuple[bytes, dict[bytes, bytes]]]]]

_WINDOW = 1000
_POLL_S = 0.25


class Sender:
    """Sends each message again until it has a receipt, through restarts of Redis or of Lineside.

    `redis` must answer in bytes, as it does by default: `Redis.from_url(url)`.
    `on_wait` is called a few times a second while receipts are awaited, and may raise to give up.
    """

    def __init__(
        self, redis: Redis, *, resend_s: float = 5, on_wait: Callable[[], object] = lambda: None
    ) -> None:
        self._redis = redis
        self._resend_s = resend_s
        self._on_wait = on_wait

    def send(self, messages: Sequence[_Sendable]) -> list[Receipt]:
        """The messages' receipts, in their order. One that had to be sent again may read `duplicate`."""
        receipts: list[Receipt] = []
        for start in range(0, len(messages), _WINDOW):
            receipts += self._send_window(messages[start : start + _WINDOW])
        return receipts

    def attempt(self, messages: Sequence[_Sendable], timeout_s: float) -> list[Receipt | None]:
        """Send once. None stands for a receipt that did not come in time, and Redis's errors are raised."""
        receipts: dict[int, Receipt] = {}
        self._attempt(dict(enumerate(messages)), receipts, time.monotonic() + timeout_s)
        return [receipts.get(index) for index in range(len(messages))]

    def _send_window(self, messages: Sequence[_Sendable]) -> list[Receipt]:
        receipts: dict[int, Receipt] = {}
        patience_s = self._resend_s
        while waiting := {index: message for index, message in enumerate(messages) if index not in receipts}:
            try:
                self._attempt(waiting, receipts, time.monotonic() + patience_s)
                # Copies pile up in Redis while nobody takes them.
                patience_s = min(2 * patience_s, 12 * self._resend_s)
            except (ConnectionError, TimeoutError):
                self._on_wait()
                time.sleep(_POLL_S)
        return [receipts[index] for index in range(len(messages))]

    def _attempt(self, waiting: dict[int, _Sendable], receipts: dict[int, Receipt], deadline: float) -> None:
        expected: dict[_Key, list[int]] = defaultdict(list)
        for index, message in waiting.items():
            seq, end = (None, message.end) if isinstance(message, EndMessage) else (message.seq, None)
            expected[receipts_stream(message.camera), message.run, message.boot, seq, end].append(index)
        cursors = self._write(list(waiting.values()), sorted({key[0] for key in expected}))
        while any(expected.values()) and time.monotonic() < deadline:
            reply = cast(_Reply, self._redis.xread(dict(cursors.items()), block=round(_POLL_S * 1000)))
            for stream, entries in reply:
                cursors[stream.decode()] = entries[-1][0]
                for _, fields in entries:
                    receipt = Receipt.model_validate_json(fields[b"json"])
                    key = stream.decode(), receipt.run, receipt.boot, receipt.seq, receipt.end
                    if indices := expected.get(key):
                        receipts[indices.pop(0)] = receipt
            if not reply:
                self._on_wait()

    def _write(self, messages: list[_Sendable], streams: list[str]) -> dict[str, bytes]:
        """Add the messages, and return where each receipt stream ended before them."""
        pipeline = self._redis.pipeline(transaction=False)
        for stream in streams:
            pipeline.xrevrange(stream, count=1)
        for message in messages:
            pipeline.xadd(FRAMES_STREAM, {"json": message.model_dump_json(exclude_none=True)})
        # A full Redis refuses some, which then have no receipt and are sent again.
        ends = pipeline.execute(raise_on_error=False)
        return {
            stream: end[0][0] if isinstance(end, list) and end else b"0"
            for stream, end in zip(streams, ends, strict=False)
        }
