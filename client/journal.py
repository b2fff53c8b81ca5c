"""The spool's journal: lines of JSON, each behind its CRC-32, so that a write is either whole or ignored."""

import json
import logging
import os
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple, TypedDict

from ..schemas.stores import sync_folder, write_whole

log = logging.getLogger(__name__)

VERSION = 1
Outcome = Literal["accepted", "duplicate", "clash", "dropped"]


class SpoolError(OSError):
    """The spool cannot be used. The message says why."""


class Extent(NamedTuple):
    """Where a picture lies."""

    segment: int
    offset: int
    size: int
    crc32: int


class Entry(NamedTuple):
    """A message that has no receipt yet."""

    id: int
    camera: str
    run: str
    captured_s: float | None
    """None for an end message."""
    json: str
    picture: Extent | None


class Change(TypedDict, total=False):
    """One line. Tuples are written as lists."""

    version: int
    id: str
    add: list[Entry]
    remove: list[int]
    counts: dict[Outcome, int]
    """To be added to the totals."""
    last: list[tuple[str, str, str | int | None, int]]
    """Camera, run, boot and the highest `seq` so far."""
    marks: dict[str, str | None]


def append_all(descriptor: int, data: bytes, *, sync: bool) -> None:
    """All of it, or else the file is left as it was."""
    before, rest = os.fstat(descriptor).st_size, memoryview(data)
    try:
        while rest:
            rest = rest[os.write(descriptor, rest) :]
        if sync:
            os.fdatasync(descriptor)
    except OSError:
        os.ftruncate(descriptor, before)
        raise


def _line(change: Change) -> bytes:
    body = json.dumps(change, separators=(",", ":")).encode()
    return b"%08x %s\n" % (zlib.crc32(body), body)


def _change(line: bytes) -> Change | None:
    body = line[9:-1]
    return json.loads(body) if line.endswith(b"\n") and line[:8] == b"%08x" % zlib.crc32(body) else None


class Journal:
    """Read it, then `rewrite` it; only then can it be appended to."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor = -1
        self.size = 0

    def read(self) -> Iterator[Change]:
        if not self._path.exists():
            return
        with self._path.open("rb") as file:
            header = _change(file.readline()) or {}
            if header.get("version") != VERSION:
                found = "from a newer Lineside" if header else "damaged, or is no spool"
                raise SpoolError(f"{self._path.parent} is {found}. It is left as it is; name another folder.")
            yield header
            for number, line in enumerate(file, 2):
                if (change := _change(line)) is not None:
                    yield change
                elif line.endswith(b"\n"):  # A last line with no end was never confirmed to anybody.
                    log.warning("Line %d of %s is damaged. Any frames in it are lost.", number, self._path)

    def append(self, change: Change, *, sync: bool) -> None:
        line = _line(change)
        append_all(self._descriptor, line, sync=sync)
        self.size += len(line)

    def rewrite(self, spool_id: str, changes: Iterable[Change]) -> None:
        header: Change = {"version": VERSION, "id": spool_id}
        write_whole(self._path, map(_line, chain([header], changes)))
        self.close()
        self._descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND)
        self.size = os.fstat(self._descriptor).st_size
        sync_folder(self._path.parent)

    def close(self) -> None:
        if self._descriptor >= 0:
            os.close(self._descriptor)
        self._descriptor = -1
