"""Hands frames to Lineside through tunnels and restarts."""

import json
import os
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Self

from pydantic import Field, model_validator

from ..schemas.buckets import Bucket
from ..schemas.frames import (
    MAX_UPLOAD_BYTES,
    EndMessage,
    FrameDetails,
    FrameMessage,
    Moment,
    Receipt,
    Seq,
    Uri,
)
from .forwarder import Forwarder
from .journal import Entry
from .lanes import Lanes
from .links import Denied, HttpLink, Link, RedisLink, StoringLink, is_http
from .spool import Parcel, Spool, weight

DEFAULT_LIMIT_BYTES = 10 * 10**9
_LEAST_LIMIT_BYTES = 100_000


class Frame(FrameDetails):
    """A frame with either its `picture`, as the bytes of a JPEG or other file, or the `uri` of one."""

    seq: Seq | None = None  # pyright: ignore[reportIncompatibleVariableOverride]
    """If absent, the gateway counts, and the spool's id is the `boot`."""
    captured_at: Moment = Field(default_factory=lambda: datetime.now(UTC))
    picture: Annotated[bytes, Field(strict=True, min_length=1, max_length=MAX_UPLOAD_BYTES)] | None = Field(
        default=None, repr=False
    )
    uri: Uri | None = None

    @model_validator(mode="after")
    def _one_picture(self) -> Self:
        if (self.picture is None) == (self.uri is None):
            raise ValueError("give either picture or uri")
        return self


@dataclass(frozen=True, kw_only=True)
class Status:
    """The counts of frames cover the spool's whole life."""

    accepted: int
    duplicate: int
    clash: int
    dropped: int
    """Given up for lack of room, or damaged on disk."""
    waiting: int
    """Messages that have no receipt yet."""
    refused: int
    """Frames that are kept, and tried again now and then."""
    spool_bytes: int
    backlog_s: float
    """At the server, for the cameras that have frames waiting here."""
    problem: str | None
    """Why nothing is being sent."""
    refusal: str | None
    """The last reason that the server gave."""


class Gateway:
    """Keeps each frame in `spool` until it has a receipt, and sends from there in the background.

    `url` is Lineside's `https://` address, with a `token` (default: `LINESIDE_TOKEN`), or its Redis's. The
    default is `LINESIDE_REDIS_URL`, or else the Redis of the home's stack.

    With a `store`, a shared folder or a bucket under a frame root, pictures are put there. Without one they
    are uploaded, which needs HTTP.

    A `live` gateway sends the newest frames first, and drops the oldest when the spool reaches `limit_bytes`.
    One that plays a recording sends in order, and `send` waits for room.

    `on_receipt` gets each camera's name and receipt, on the sending thread. So does `amend` get each refused
    frame. It returns the same one to keep it, another to send in its place, or None to give it up.

    All methods are thread-safe.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        spool: str | Path,
        token: str | None = None,
        store: str | Path | Bucket | None = None,
        limit_bytes: int = DEFAULT_LIMIT_BYTES,
        live: bool = True,
        on_receipt: Callable[[str, Receipt], object] | None = None,
        amend: Callable[[Frame], Frame | None] | None = None,
    ) -> None:
        if limit_bytes < _LEAST_LIMIT_BYTES:
            raise ValueError(f"the spool's limit must be at least {_LEAST_LIMIT_BYTES:,} bytes")
        self._closing = threading.Event()
        token = token or os.environ.get("LINESIDE_TOKEN")
        link: Link = HttpLink(url, token) if url and is_http(url) else RedisLink(url, self._closing)
        link = link if store is None else StoringLink(link, store)
        self._takes_pictures = is_http(url) or store is not None
        self._live, self._amend = live, amend
        self._spool = Spool(Path(spool).absolute(), limit_bytes)
        self._lanes = Lanes(live=live)
        self._lanes.add(self._spool.entries.values())
        self._forwarder = Forwarder(
            self._spool, self._lanes, link, self._closing, on_receipt, self._amend_refused
        )
        self._changed = self._forwarder.changed
        self._forwarder.start()
        self.marks: Mapping[str, str] = MappingProxyType(self._spool.marks)
        """What has been noted with `send`, in this life or an earlier one."""

    def send(self, *frames: Frame, marks: Mapping[str, str | None] | None = None) -> None:
        """Returns once the frames are safe on disk, whether or not the server can be reached.

        `marks` are notes of your own, such as how far a file has been read. They are stored with the frames,
        both or neither, so a program that starts again knows just where it was. None deletes a note.
        """
        if not self._takes_pictures and any(frame.picture for frame in frames):
            raise ValueError("Redis carries no pictures: give the gateway a store, or an HTTP address")
        needed_bytes = weight([(frame, frame.picture) for frame in frames])
        if needed_bytes > self._spool.limit_bytes // 2:
            raise ValueError(f"{needed_bytes:,} bytes at once are more than half of the spool's limit")
        with self._changed:
            while not self._live and self._spool.entries and not self.has_room(needed_bytes):
                if not self._lanes.waiting:
                    raise OSError(f"the spool is full of refused frames: {self._forwarder.refusal}")
                self._wait(lambda: self.has_room(needed_bytes), 1)
            self._add(self._numbered(frames), marks or {})

    def end(self, camera: str, run: str) -> None:
        """Close a camera's part of a run. The server is told after it has all the frames."""
        with self._changed:
            if (camera, run) not in self._spool.last:
                raise ValueError(f"this spool has had no frame of camera {camera!r} in run {run!r}")
            boot, seq = self._spool.last[camera, run]
            self._add([(EndMessage(camera=camera, run=run, boot=boot, end=seq), None)], {})

    def next_seq(self, camera: str, run: str) -> int:
        with self._changed:
            return self._spool.last.get((camera, run), (None, -1))[1] + 1

    def has_room(self, more_bytes: int) -> bool:
        """Whether this much can be sent with nothing dropped."""
        with self._changed:
            return not self._spool.shortfall(more_bytes)

    def flush(self, timeout_s: float | None = None, *, down_to: int = 0) -> bool:
        """Wait until at most `down_to` messages lack an answer. False if the time ran out first.

        Raises `Denied` if the server rejects the address, the token or the password.
        """
        with self._changed:
            return self._wait(lambda: self._lanes.waiting <= down_to, timeout_s)

    def status(self) -> Status:
        with self._changed:
            counts, problem = self._spool.counts, self._forwarder.problem
            return Status(
                accepted=counts["accepted"],
                duplicate=counts["duplicate"],
                clash=counts["clash"],
                dropped=counts["dropped"],
                waiting=self._lanes.waiting,
                refused=self._lanes.refused,
                spool_bytes=self._spool.size,
                backlog_s=self._lanes.backlog_s,
                problem=None if problem is None else str(problem),
                refusal=self._forwarder.refusal,
            )

    def close(self) -> None:
        """Stop at once. What has no receipt stays in the spool for the next gateway that opens it."""
        with self._changed:
            if not self._closing.is_set():
                self._closing.set()
                self._changed.notify_all()
                self._spool.close()
        self._forwarder.join(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        """Gives the last frames ten seconds, unless the server is known to be away."""
        try:
            if kind is None and not self._closing.is_set():
                with self._changed:
                    self._wait(lambda: not self._lanes.waiting or self._forwarder.problem, 10)
        finally:
            self.close()

    def _wait(self, is_over: Callable[[], object], timeout_s: float | None) -> bool:
        forwarder = self._forwarder
        self._changed.wait_for(
            lambda: is_over() or self._closing.is_set() or isinstance(forwarder.problem, Denied), timeout_s
        )
        self._require_open()
        if isinstance(forwarder.problem, Denied):
            raise Denied(str(forwarder.problem))
        return bool(is_over())

    def _require_open(self) -> None:
        if self._closing.is_set():
            raise ValueError("the gateway is closed")

    def _amend_refused(self, refused: Mapping[Entry, bytes | None]) -> set[Entry]:
        if self._amend is None:
            return set()
        frames = {
            entry: Frame(**json.loads(entry.json), picture=picture) for entry, picture in refused.items()
        }
        amended = {entry: new for entry, old in frames.items() if (new := self._amend(old)) != old}
        if amended:
            with self._changed:
                self._require_open()
                # No room is made: they take that of the frames they replace, whose files are soon deleted.
                parcels = self._numbered([frame for frame in amended.values() if frame])
                self._lanes.add(self._spool.add(parcels, {}, replaced=list(amended)))
                self._lanes.remove(amended)
                self._changed.notify_all()
        return set(amended)

    def _numbered(self, frames: Sequence[Frame]) -> list[Parcel]:
        parcels: list[Parcel] = []
        following: dict[tuple[str, str], int] = {}
        for frame in frames:
            fields, part = dict(frame), (frame.camera, frame.run)
            del fields["picture"]
            if frame.seq is None:
                # A new spool counts from 0 again, which must not clash with what the old one sent.
                fields["boot"] = self._spool.id if frame.boot is None else frame.boot
                fields["seq"] = following.get(part) or self.next_seq(*part)
                following[part] = fields["seq"] + 1
            kind = FrameDetails if frame.uri is None else FrameMessage
            parcels.append((kind.model_construct(**fields), frame.picture))
        return parcels

    def _add(self, parcels: Sequence[Parcel], marks: Mapping[str, str | None]) -> None:
        self._require_open()
        if dropped := self._spool.make_room(parcels):
            self._lanes.remove(dropped)
            said = "The spool %s is full, and its oldest frames are dropped: %d so far."
            self._forwarder.report("full", said, self._spool.folder, self._spool.counts["dropped"])
        self._lanes.add(self._spool.add(parcels, marks))
        self._changed.notify_all()
