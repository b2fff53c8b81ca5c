"""The spool's pictures, one after another in a few large files, so that a batch costs one sync."""

import os
import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from ..schemas.stores import sync_folder
from .journal import Extent, append_all


class Segments:
    def __init__(self, folder: Path, segment_bytes: int) -> None:
        self._folder = folder
        self._segment_bytes = segment_bytes
        found = (path for path in folder.glob("*.pictures") if path.stem.isdecimal())
        self._sizes = {int(path.stem): path.stat().st_size for path in found}
        self._users = Counter[int]()
        self._current = max(self._sizes, default=0)
        self._descriptor = -1
        self.spent = set(self._sizes)
        """Those that no waiting frame needs."""
        self.size = sum(self._sizes.values())

    def write(self, pictures: Sequence[bytes]) -> list[Extent]:
        if not pictures:
            return []
        if self._descriptor < 0:
            self._begin_next()
        append_all(self._descriptor, b"".join(pictures), sync=True)
        offsets = list(accumulate(map(len, pictures), initial=self._sizes[self._current]))
        self._sizes[self._current] = offsets[-1]
        self.size += offsets[-1] - offsets[0]
        if offsets[-1] >= self._segment_bytes:
            self.close()
        return [
            Extent(self._current, offset, len(picture), zlib.crc32(picture))
            for offset, picture in zip(offsets, pictures, strict=False)
        ]

    def read(self, extent: Extent) -> bytes | None:
        """None if it is gone or damaged. Safe to call from another thread."""
        try:
            with self._path(extent.segment).open("rb") as file:
                picture = os.pread(file.fileno(), extent.size, extent.offset)
        except FileNotFoundError:
            return None
        return picture if zlib.crc32(picture) == extent.crc32 else None

    def hold(self, extent: Extent) -> None:
        self._users[extent.segment] += 1
        self.spent.discard(extent.segment)
        self._current = max(self._current, extent.segment)

    def release(self, extent: Extent) -> None:
        self._users[extent.segment] -= 1
        if not self._users[extent.segment]:
            del self._users[extent.segment]
            if extent.segment != self._current or self._descriptor < 0:
                self.spent.add(extent.segment)

    def delete_spent(self) -> None:
        for segment in list(self.spent):
            self._path(segment).unlink(missing_ok=True)
            self.size -= self._sizes.pop(segment, 0)
            self.spent.discard(segment)

    def close(self) -> None:
        """Write no more to the current file, so that it can be deleted in its turn."""
        if self._descriptor >= 0:
            os.close(self._descriptor)
            if not self._users[self._current]:
                self.spent.add(self._current)
        self._descriptor = -1

    def _begin_next(self) -> None:
        self._current += 1
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | os.O_APPEND
        self._descriptor = os.open(self._path(self._current), flags, 0o600)
        self._sizes[self._current] = 0
        sync_folder(self._folder)

    def _path(self, segment: int) -> Path:
        return self._folder / f"{segment:09}.pictures"
