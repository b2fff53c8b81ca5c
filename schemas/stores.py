"""Putting pictures where workers can read them, as both a gateway and the HTTP API do.

When `put` returns they survive a power cut. A store that is away raises `OSError`.
"""

import os
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from .buckets import Bucket, s3_fault, split_s3
from .frames import FrameDetails

_PUTS_AT_ONCE = 8


class Store(Protocol):
    def put(self, pictures: Mapping[str, bytes]) -> None: ...

    def uri(self, name: str) -> str: ...

    def discard(self, names: Iterable[str]) -> None:
        """Delete them, if that can be done."""


def picture_name(frame: FrameDetails, tag: str, picture: bytes) -> str:
    """Readable, and safe as a path or a key. Only `tag` keeps it apart from every other."""
    run, camera = (re.sub(r"[^\w-]", "_", name)[:60] for name in (frame.run, frame.camera))
    suffix = ".jpg" if picture.startswith(b"\xff\xd8") else ""
    return f"{run}/{camera}/{frame.seq:08}-{tag}{suffix}"


def sync_folder(folder: Path) -> None:
    """Make the names in it survive a power cut."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    """Nobody sees the file half written. Its name lasts once its folder is synced."""
    draft = path.with_name(f".{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


class FolderStore:
    """The folder itself is never made: if it is missing, a share is not mounted."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()

    def put(self, pictures: Mapping[str, bytes]) -> None:
        if not self._folder.is_dir():
            raise OSError(f"the folder {self._folder} is not there")
        folders = sorted({self._folder / parent for name in pictures for parent in Path(name).parents})
        for folder in folders[1:]:
            folder.mkdir(exist_ok=True)
        with ThreadPoolExecutor(_PUTS_AT_ONCE) as pool:
            list(pool.map(lambda name: write_whole(self._folder / name, [pictures[name]]), pictures))
        for folder in folders:
            sync_folder(folder)

    def uri(self, name: str) -> str:
        return (self._folder / name).as_uri()

    def discard(self, names: Iterable[str]) -> None:
        for name in names:
            with suppress(OSError):
                (self._folder / name).unlink()


class BucketStore:
    def __init__(self, bucket: Bucket, keys: tuple[str, str] | None = None) -> None:
        self._bucket = bucket
        self._client = bucket.connect(keys)

    def put(self, pictures: Mapping[str, bytes]) -> None:
        from obstore.exceptions import BaseError

        def put_one(name: str) -> None:
            self._client.put(split_s3(self.uri(name))[1], pictures[name], use_multipart=False)

        try:
            with ThreadPoolExecutor(_PUTS_AT_ONCE) as pool:
                list(pool.map(put_one, pictures))
        except (BaseError, OSError) as error:
            raise OSError(f"{self._bucket} cannot be written to: {s3_fault(error)}") from None

    def uri(self, name: str) -> str:
        return f"{self._bucket.url}/{name}"

    def discard(self, names: Iterable[str]) -> None:
        from obstore.exceptions import BaseError

        for name in names:
            with suppress(BaseError, OSError):
                self._client.delete(split_s3(self.uri(name))[1])
