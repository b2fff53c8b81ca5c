"""A folder that a camera is writing to."""

import hashlib
import logging
import time
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from ...client import Frame
from ...infra.pictures import PictureError, check_whole, picture_names
from ...schemas.frames import MAX_UPLOAD_BYTES
from ...schemas.picture_files import in_natural_order
from ...schemas.text import printable
from .following import LiveLogs
from .shots import Shot, stamp

log = logging.getLogger(__name__)

_SCAN_EVERY_S = 0.05
_QUIET_S = 1.0
"""A JPEG shows where it ends. Another file may be made at its full size and then filled in."""
_GIVEN_UP_S = 30.0
"""A file that stays incomplete for this long is reported. It is still sent if it is ever completed."""


@dataclass
class _Seen:
    stamp: str
    since: float
    fault: str | None = None
    reported: bool = False


class WatchedFolder:
    live = True
    expected: int | None = None

    def __init__(self, folder: Path, camera: str, logs: LiveLogs, *, copy: bool) -> None:
        self.name = camera
        self.losses: list[str] = []
        self.has_room: Callable[[int], bool] = lambda _: True
        """While the spool is full the files wait where they are, which loses none."""
        self._folder, self._camera, self._logs, self._copy = folder.resolve(), camera, logs, copy
        self._prefix = f"watched\n{camera}\n"
        self._seen: dict[str, _Seen] = {}

    def shots(self, run: str, marks: Mapping[str, str]) -> Generator[Shot | Mapping[str, None] | None]:
        scan_at = review_at = 0.0
        while True:
            while (began := time.monotonic()) < scan_at:
                time.sleep(min(0.1, scan_at - began))
                yield None
            errors: list[OSError] = []
            names = set(picture_names(self._folder, errors.append))
            # Files that have been sent are looked at less often: they change only if a name is used again.
            if is_review := began >= review_at:
                gone = [key for key in marks if key.startswith(self._prefix) and self._name(key) not in names]
                if gone and names and not errors:  # An empty folder may be a share that is not mounted.
                    yield dict.fromkeys(gone)
            wanted = (
                name for name in names if is_review or name in self._seen or self._prefix + name not in marks
            )
            self._seen = {name: seen for name in wanted if (seen := self._look_at(name, marks))}
            cost_s = time.monotonic() - began
            scan_at = began + max(_SCAN_EVERY_S, 5 * cost_s)
            review_at = began + max(1, 50 * cost_s) if is_review else review_at
            self._logs.follow()
            for name in in_natural_order(self._seen):
                if shot := self._shot(name, self._seen[name]):
                    if not self.has_room(len(shot.picture or b"")):
                        break
                    yield shot
            yield None

    def sends_anew(self, frame: Frame) -> bool:
        """Whether a frame that was spooled under an earlier camera name is of a file in this folder."""
        if frame.picture is None:
            return (frame.uri or "").startswith(f"{self._folder.as_uri()}/")
        return (frame.captured_at, len(frame.picture)) in self._files_at_hand

    @cached_property
    def _files_at_hand(self) -> set[tuple[datetime, int]]:
        found: set[tuple[datetime, int]] = set()
        for name in picture_names(self._folder):
            with suppress(OSError):
                facts = (self._folder / name).stat()
                found.add((datetime.fromtimestamp(facts.st_mtime, UTC), facts.st_size))
        return found

    def _name(self, key: str) -> str:
        return key.removeprefix(self._prefix)

    def _look_at(self, name: str, marks: Mapping[str, str]) -> _Seen | None:
        try:
            now = stamp((self._folder / name).stat())
        except OSError:
            return None
        if marks.get(self._prefix + name) == now:
            return None
        before = self._seen.get(name)
        return before if before and before.stamp == now else _Seen(now, time.monotonic())

    def _shot(self, name: str, seen: _Seen) -> Shot | None:
        path, waited_s = self._folder / name, time.monotonic() - seen.since
        if waited_s < (_SCAN_EVERY_S if path.suffix.lower() in (".jpg", ".jpeg") else _QUIET_S):
            return None
        if seen.fault and waited_s > _GIVEN_UP_S and not seen.reported:
            seen.reported = True
            self.losses.append(f"{path} was not sent: {seen.fault}.")
            log.warning("%s", printable(self.losses[-1]))
        if seen.fault and seen.fault != "it cannot be read":
            return None
        try:
            facts = path.stat()
            if (where := self._logs.where(name, facts.st_mtime, waited_s)) is None:
                return None
            if not 0 < facts.st_size <= MAX_UPLOAD_BYTES:
                raise PictureError(f"it is empty, or larger than {MAX_UPLOAD_BYTES // 2**20} MiB")
            picture = path.read_bytes()
            if stamp(path.stat()) != seen.stamp:
                return None
            check_whole(picture)
        except (OSError, PictureError) as error:
            seen.fault = str(error) if isinstance(error, PictureError) else "it cannot be read"
            return None
        return Shot(
            camera=self._camera,
            time_s=facts.st_mtime,
            where=where,
            picture=picture if self._copy else None,
            uri=None if self._copy else path.as_uri(),
            sha256=None if self._copy else hashlib.sha256(picture).hexdigest(),
            marks={self._prefix + name: seen.stamp},
        )
