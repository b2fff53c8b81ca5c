"""Frames that have no receipt yet, on disk. What `add` has returned from survives a kill and a power cut."""

import fcntl
import shutil
from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, takewhile
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from ..schemas.frames import EndMessage, FrameDetails
from ..schemas.stores import sync_folder
from .journal import Change, Entry, Extent, Journal, Outcome, SpoolError
from .segments import Segments

T = TypeVar("T")
Parcel = tuple[FrameDetails | EndMessage, bytes | None]

MOST_ENTRIES = 1_000_000
"""Each takes about 700 bytes of memory."""
DISK_RESERVE_BYTES = 64 * 2**20
"""Left free for the journal, and for the rest of the machine."""
_ENTRY_BYTES = 150
"""What the journal adds to a message."""


class Spool:
    """One thread at a time may use it, but any may call `picture`."""

    def __init__(self, folder: Path, limit_bytes: int) -> None:
        self.folder, self.limit_bytes = folder, limit_bytes
        self.id = uuid4().hex[:12]
        self.entries = OrderedDict[int, Entry]()
        """The oldest first."""
        self.counts = Counter[Outcome]()
        self.last: dict[tuple[str, str], tuple[str | int | None, int]] = {}
        """By camera and run: the boot, and its highest `seq`."""
        self.marks: dict[str, str] = {}
        self._next_id = self._entry_bytes = self._mark_bytes = 0
        self._slack_bytes = min(16 * 2**20, limit_bytes // 16)

        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        sync_folder(folder.parent)
        self._lock = (folder / "lock").open("a")
        try:
            try:
                fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise SpoolError(f"another gateway is using the spool {folder}") from None
            self._journal = Journal(folder / "journal")
            self._segments = Segments(folder, self._slack_bytes)
            for change in self._journal.read():
                self._apply(change)
            self._compact()
        except BaseException:
            self._lock.close()
            raise

    @property
    def size(self) -> int:
        """The most that it takes on disk: the journal is rewritten when over half of it is out of date."""
        return self._segments.size + 2 * self._entry_bytes + self._slack_bytes

    def shortfall(self, more_bytes: int) -> int:
        """How many bytes must go before this many fit, within the limit and on the disk."""
        free_bytes = shutil.disk_usage(self.folder).free - DISK_RESERVE_BYTES
        return max(0, more_bytes - min(self.limit_bytes - self.size, free_bytes))

    def make_room(self, parcels: Sequence[Parcel]) -> list[Entry]:
        """Drop the oldest frames until these fit, and return them."""
        needed_bytes = weight(parcels)
        if self.shortfall(needed_bytes) > self.size:
            raise SpoolError(f"the disk that holds the spool {self.folder} is full")
        dropped: list[Entry] = []
        while self.shortfall(needed_bytes) or len(self.entries) + len(parcels) > MOST_ENTRIES:
            if not (oldest := self._oldest()):
                break
            self.settle([(entry, "dropped") for entry in oldest])
            dropped += oldest
        return dropped

    def _oldest(self) -> list[Entry]:
        """A few frames from the start, but none beyond its file of pictures, which is freed only whole."""
        frames = (entry for entry in self.entries.values() if entry.captured_s is not None)
        some = list(islice(frames, 1 + len(self.entries) // 100))
        first = next((entry.picture.segment for entry in some if entry.picture), None)
        return list(takewhile(lambda entry: not entry.picture or entry.picture.segment == first, some))

    def add(
        self, parcels: Sequence[Parcel], marks: Mapping[str, str | None], replaced: Sequence[Entry] = ()
    ) -> list[Entry]:
        """All of them and the marks, in place of `replaced`, or nothing."""
        extents = iter(self._segments.write([picture for _, picture in parcels if picture]))
        entries: list[Entry] = []
        last: dict[tuple[str, str], tuple[str | int | None, int]] = {}
        for entry_id, (message, picture) in enumerate(parcels, self._next_id):
            part, captured_s = (message.camera, message.run), None
            if isinstance(message, FrameDetails):
                captured_s = message.captured_at.timestamp()
                boot, seq = last.get(part) or self.last.get(part) or (None, 0)
                last[part] = message.boot, max(message.seq, seq if boot == message.boot else 0)
            written = message.model_dump_json(exclude_none=True)
            entries.append(Entry(entry_id, *part, captured_s, written, next(extents) if picture else None))
        highest = [(*part, *reached) for part, reached in last.items()]
        change = Change(add=entries, last=highest, marks=dict(marks))
        if replaced:
            change["remove"] = [entry.id for entry in replaced]
        self._commit(change, sync=True)
        return entries

    def picture(self, extent: Extent) -> bytes | None:
        return self._segments.read(extent)

    def settle(self, outcomes: Sequence[tuple[Entry, Outcome]]) -> None:
        counts = Counter[Outcome]()
        for entry, outcome in outcomes:
            if entry.captured_s is not None:
                counts[outcome] += 1
                if entry.id not in self.entries:  # It was dropped on its way.
                    counts["dropped"] -= 1
        # If a power cut undoes this, the frames are sent again and answered `duplicate`.
        self._commit({"remove": [entry.id for entry, _ in outcomes], "counts": counts}, sync=False)

    def close(self) -> None:
        try:
            self._segments.close()
            self._tidy()
        finally:
            self._journal.close()
            self._lock.close()

    def _commit(self, change: Change, *, sync: bool) -> None:
        self._journal.append(change, sync=sync)
        self._apply(change)
        with suppress(OSError):  # The change stands, and tidying is tried again with the next.
            self._tidy()

    def _tidy(self) -> None:
        if self._journal.size > 2 * (self._entry_bytes + self._mark_bytes) + self._slack_bytes:
            self._compact()
        elif self._segments.spent:
            # Or a power cut could bring back frames whose pictures are gone.
            self._journal.append({}, sync=True)
            self._segments.delete_spent()

    def _apply(self, change: Change) -> None:
        self.id = change.get("id", self.id)
        for *fields, picture in change.get("add", ()):
            entry = Entry._make([*fields, picture and Extent._make(picture)])
            self.entries[entry.id] = entry
            self._next_id = entry.id + 1
            self._entry_bytes += _journal_bytes(entry)
            if entry.picture:
                self._segments.hold(entry.picture)
        for entry_id in change.get("remove", ()):
            if entry := self.entries.pop(entry_id, None):
                self._entry_bytes -= _journal_bytes(entry)
                if entry.picture:
                    self._segments.release(entry.picture)
        self.counts.update(change.get("counts", {}))
        self.last |= {(camera, run): (boot, seq) for camera, run, boot, seq in change.get("last", ())}
        for key, value in change.get("marks", {}).items():
            if key in self.marks:
                self._mark_bytes -= len(key) + len(self.marks.pop(key)) + 6
            if value is not None:
                self.marks[key] = value
                self._mark_bytes += len(key) + len(value) + 6

    def _compact(self) -> None:
        def state() -> Iterator[Change]:
            yield {"counts": self.counts, "last": [(*part, *last) for part, last in self.last.items()]}
            yield from (Change(marks=dict(some)) for some in _hundreds(self.marks.items()))
            yield from (Change(add=some) for some in _hundreds(self.entries.values()))

        self._journal.rewrite(self.id, state())
        self._segments.delete_spent()


def weight(parcels: Sequence[Parcel]) -> int:
    """About what these take on disk."""
    return sum(1024 + len(picture or b"") for _, picture in parcels)


def _journal_bytes(entry: Entry) -> int:
    return len(entry.json) + _ENTRY_BYTES


def _hundreds(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, 100)), [])
