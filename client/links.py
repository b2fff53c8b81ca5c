"""The two ways to the server. Each makes one attempt, and leaves trying again to its caller."""

import hashlib
import json
import math
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol
from urllib.parse import urlsplit

from pydantic import TypeAdapter, ValidationError
from redis import AuthenticationError, Redis, RedisError
from redis.exceptions import NoPermissionError

from ..schemas.buckets import Bucket
from ..schemas.frames import RETRY_AFTER_S, EndMessage, FrameDetails, FrameMessage, Receipt
from ..schemas.problems import explain
from ..schemas.stores import BucketStore, FolderStore, Store, picture_name
from ..schemas.urls import REDIS_SCHEMES
from .connection import connect, usual_url
from .sender import Sender

Outgoing = tuple[str, bytes | None]
"""A message's JSON, and its picture if it has no `uri`."""

_RECEIPT_S = 5
_USER_RESTORED_S = 30
"""A Redis that has restarted does not know a gateway's user until the dispatcher has added it again."""
_SENDABLE: TypeAdapter[FrameMessage | EndMessage] = TypeAdapter(FrameMessage | EndMessage)
_RECEIPTS = TypeAdapter(list[Receipt])


class Denied(OSError):
    """The server is there, and wants another address, token or password."""


class TooLarge(OSError):
    """The server, or a proxy on the way, takes no request of this size."""


class Busy(OSError):
    def __init__(self, message: str, retry_after_s: float) -> None:
        super().__init__(message)
        self.retry_after_s = retry_after_s


class Link(Protocol):
    def deliver(self, batch: Sequence[Outgoing]) -> Sequence[Receipt | None]:
        """Raises `OSError` if the server cannot be reached."""
        ...

    def close(self) -> None: ...


def is_http(url: str | None) -> bool:
    return url is not None and url.lower().startswith(("http://", "https://"))


def without_secrets(url: str) -> str:
    """For messages. Cameras put passwords in the path and the query too, so only the host is kept."""
    scheme, _, rest = url.partition("://")
    host = rest.rpartition("@")[2].partition("/")[0].partition("?")[0]
    return f"{scheme}://{host}" if rest else "the address"


class RedisLink:
    def __init__(self, url: str | None, closing: threading.Event) -> None:
        self._given_url, self._closing = url, closing
        if url and not url.startswith(REDIS_SCHEMES):
            raise ValueError(
                "the server's URL must start with http://, https://, redis://, rediss:// or unix://"
            )
        self._redis: Redis | None = connect(url) if url else None
        self._doubt_until = 0.0
        """Until when a refused login counts as an outage."""

    def deliver(self, batch: Sequence[Outgoing]) -> Sequence[Receipt | None]:
        if any(picture for _, picture in batch):
            raise Denied("the spool holds pictures, which go through Redis only by way of a store")
        # Looked up after each failure: an embedded Redis comes back on another port if its own was taken.
        self._redis = self._redis or connect(self._given_url or usual_url())
        messages = [_SENDABLE.validate_json(message) for message, _ in batch]
        try:
            receipts = Sender(self._redis, on_wait=self._check).attempt(messages, _RECEIPT_S)
        except RedisError as error:
            self.close()
            if is_denied := isinstance(error, AuthenticationError | NoPermissionError):
                self._doubt_until = min(self._doubt_until, time.monotonic() + _USER_RESTORED_S)
            kind = Denied if is_denied and time.monotonic() >= self._doubt_until else OSError
            raise kind(f"Redis: {error}") from None
        self._doubt_until = math.inf
        if not any(receipts):
            raise OSError("Redis is there, but no receipt comes; is `lineside up` running?")
        return receipts

    def _check(self) -> None:
        if self._closing.is_set():
            raise InterruptedError

    def close(self) -> None:
        if self._redis is not None:
            self._redis.close()
        self._redis = None


class HttpLink:
    def __init__(self, url: str, token: str | None) -> None:
        import httpx

        if not token or not (token.strip().isascii() and token.strip().isprintable()):
            raise ValueError("HTTP needs a token from `lineside tokens add`; put it in LINESIDE_TOKEN")
        if "@" in url or not urlsplit(url).hostname:
            raise ValueError("the server's URL must be like https://lineside.example, with no password")
        self._server = without_secrets(url)
        self._url = url.rstrip("/").removesuffix("/api/frames") + "/api/frames"
        headers = {"Authorization": f"Bearer {token.strip()}"}
        self._client = httpx.Client(headers=headers, timeout=httpx.Timeout(20, connect=5))

    def deliver(self, batch: Sequence[Outgoing]) -> Sequence[Receipt | None]:
        import httpx

        messages = f"[{','.join(message for message, _ in batch)}]".encode()
        try:
            if pictures := [("picture", ("picture", picture)) for _, picture in batch if picture]:
                answer = self._client.post(self._url, files=[("json", (None, messages)), *pictures])
            else:
                answer = self._client.post(self._url, content=messages)
        except httpx.HTTPError as error:
            why = str(error) or type(error).__name__
            if "WRONG_VERSION_NUMBER" in why:
                why = "it does not answer in TLS, so it may be serving plain http://"
            raise OSError(f"{self._server}: {why}") from None
        status, retry_after = answer.status_code, answer.headers.get("Retry-After", "")
        fault = f"{self._server} answers {status}: {_detail(answer.content) or answer.reason_phrase}"
        if status == 429 or (status == 503 and retry_after):
            raise Busy(fault, min(int(retry_after), 300) if retry_after.isdecimal() else RETRY_AFTER_S)
        if status == 413:
            raise TooLarge(fault)
        if status in (404, 405):
            raise Denied(f"{fault}. Give the address of Lineside's console, without /api")
        if status != 200:
            raise (Denied if status < 500 and status != 408 else OSError)(fault)
        try:
            receipts = _RECEIPTS.validate_json(answer.content, extra="ignore")
        except ValidationError:
            receipts = []
        if len(receipts) != len(batch):  # As from the login page of a station's Wi-Fi.
            raise OSError(f"{self._server} answers with something other than receipts")
        return receipts

    def close(self) -> None:
        self._client.close()


def _detail(body: bytes) -> str:
    try:
        return repr(json.loads(body)["detail"])[1:-1][:300]
    except (ValueError, KeyError, TypeError):
        return ""


class StoringLink:
    """Puts the pictures under a frame root first, and then sends references to them."""

    def __init__(self, link: Link, store: str | Path | Bucket) -> None:
        if isinstance(store, str) and "://" in store:
            try:
                store = Bucket(url=store)
            except ValidationError as error:
                raise ValueError(f"the store's {explain(error)}") from None
        self._link = link
        self._store: Store = BucketStore(store) if isinstance(store, Bucket) else FolderStore(Path(store))

    def deliver(self, batch: Sequence[Outgoing]) -> Sequence[Receipt | None]:
        pictures: dict[str, bytes] = {}
        references: list[Outgoing] = []
        for message, picture in batch:
            if picture:
                frame = FrameDetails.model_validate_json(message)
                sha256 = hashlib.sha256(picture).hexdigest()
                # Named by its content, so that sending it again writes the same file again.
                name = picture_name(frame, sha256[:16], picture)
                pictures[name] = picture
                fields = dict(frame) | {"uri": self._store.uri(name), "sha256": frame.sha256 or sha256}
                message = FrameMessage.model_validate(fields).model_dump_json(exclude_none=True)
            references.append((message, None))
        if pictures:
            self._store.put(pictures)
        return self._link.deliver(references)

    def close(self) -> None:
        self._link.close()
