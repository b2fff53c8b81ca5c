"""The folders and buckets in which Lineside may delete pictures. One that is away raises `OSError`."""

import os
import re
import shutil
import stat
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from urllib.parse import quote, unquote

from ...schemas.buckets import s3_fault, split_s3
from ...schemas.config import Config
from ...schemas.settings import Settings
from ..frame_store import file_name
from ..pictures import PictureError
from ..s3_frames import bucket_of, keys_of
from ..uploads import UPLOAD_SCHEME, uploads_folder

if TYPE_CHECKING:
    from obstore.store import S3Store

T = TypeVar("T")
_UPLOADED = re.compile(r"/[\w-]+/[\w-]+/\d{8,}-([0-9a-f]{12}4[0-9a-f]{3})(\.jpg)?")
_REQUESTS_AT_ONCE = 8


class Facts(NamedTuple):
    bytes: int
    stamp: str


class Disk(NamedTuple):
    device: int
    total_bytes: int
    free_bytes: int


def disk_of(folder: Path) -> Disk:
    usage = shutil.disk_usage(folder)
    return Disk(folder.stat().st_dev, usage.used + usage.free, usage.free)


class Place(ABC):
    name: str
    takes_uploads = False
    """Lineside names its files, and uses no name twice."""

    @abstractmethod
    def name_of(self, uri: str, sha256: str | None) -> str | None:
        """None unless the frame's picture is here, and is Lineside's."""

    @abstractmethod
    def look(self, names: Sequence[str]) -> dict[str, Facts]:
        """Of those that are there."""

    @abstractmethod
    def delete(self, names: Sequence[str]) -> None: ...

    def disk(self) -> Disk | None:
        return None

    def unchanged(self, stamps: Mapping[str, str]) -> list[str]:
        """A file that was written again belongs to a frame that is still to come."""
        if self.takes_uploads:
            return list(stamps)
        return [name for name, facts in self.look(list(stamps)).items() if facts.stamp == stamps[name]]


class Folder(Place):
    """Names are percent-encoded, since a path need not be text."""

    def __init__(self, folder: Path) -> None:
        self.name, self._folder = str(folder), Path(os.path.realpath(folder))

    def name_of(self, uri: str, sha256: str | None) -> str | None:
        with suppress(PictureError, ValueError):
            return quote(bytes(Path(os.path.realpath(file_name(uri))).relative_to(self._folder)))
        return None

    def look(self, names: Sequence[str]) -> dict[str, Facts]:
        found: dict[str, Facts] = {}
        for name, path in self._paths(names):
            with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
                if stat.S_ISREG((facts := path.lstat()).st_mode):
                    found[name] = Facts(facts.st_size, f"{facts.st_size} {facts.st_mtime_ns}")
        return found

    def delete(self, names: Sequence[str]) -> None:
        for _, path in self._paths(names):
            path.unlink(missing_ok=True)

    def disk(self) -> Disk | None:
        return disk_of(self._folder) if self._folder.is_dir() else None

    def _paths(self, names: Sequence[str]) -> list[tuple[str, Path]]:
        """Without any that a link has since been put in the way of."""
        if names and not self._folder.is_dir():
            raise OSError(f"the folder {self._folder} is not there")
        paths = [(name, self._folder / unquote(name, errors="surrogateescape")) for name in names]
        direct = {it for it in {path.parent for _, path in paths} if os.path.realpath(it) == str(it)}
        return [(name, path) for name, path in paths if path.parent in direct]


class UploadsFolder(Folder):
    takes_uploads = True

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.name = "uploads"  # Each machine may have it in another place.

    def name_of(self, uri: str, sha256: str | None) -> str | None:
        return quote(uri.removeprefix(UPLOAD_SCHEME)) if uri.startswith(UPLOAD_SCHEME) else None

    def delete(self, names: Sequence[str]) -> None:
        super().delete(names)
        for folder in {path.parent for _, path in self._paths(names)}:
            with suppress(OSError):  # The camera's, then the run's, if they are empty.
                folder.rmdir()
                folder.parent.rmdir()


class Prefix(Place):
    """A bucket, or a folder in one."""

    def __init__(self, url: str, config: Config, *, takes_uploads: bool = False) -> None:
        self.name = f"uploads in {url}" if takes_uploads else url
        self._url, self._roots, self.takes_uploads = url, config.frame_roots, takes_uploads

    def name_of(self, uri: str, sha256: str | None) -> str | None:
        if not (uri := uri[:2].lower() + uri[2:]).startswith(f"{self._url}/"):
            return None
        # Gateways may put their own objects beside the uploads, and name them by their checksums.
        named = _UPLOADED.fullmatch(uri.removeprefix(self._url))
        is_upload = named and sha256 and not sha256.startswith(named[1])
        return split_s3(uri)[1] if is_upload or not self.takes_uploads else None

    def look(self, names: Sequence[str]) -> dict[str, Facts]:
        def head(client: "S3Store", name: str) -> Facts | None:
            with suppress(FileNotFoundError):
                meta = client.head(name)
                return Facts(meta["size"], f"{meta['e_tag']} {meta['last_modified'].timestamp()}")
            return None

        return {name: facts for name, facts in zip(names, self._each(head, names), strict=True) if facts}

    def delete(self, names: Sequence[str]) -> None:
        self._each(lambda client, name: client.delete(name), names)

    @cached_property
    def _client(self) -> "S3Store":
        bucket = bucket_of(f"{self._url}/picture", self._roots)
        return bucket.connect(keys_of(bucket))

    def _each(self, request: Callable[["S3Store", str], T], names: Iterable[str]) -> list[T]:
        from obstore.exceptions import BaseError

        try:
            with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as pool:
                return list(pool.map(lambda name: request(self._client, name), names))
        except (BaseError, OSError, ValueError) as error:
            raise OSError(f"{self._url}: {s3_fault(error)}") from None


def owned_places(settings: Settings, config: Config) -> list[Place]:
    places: list[Place] = [UploadsFolder(uploads_folder(settings))]
    places += [Prefix(config.uploads, config, takes_uploads=True)] if config.uploads else []
    for root in config.owned_roots:
        places.append(Folder(root) if isinstance(root, Path) else Prefix(root.url, config))
    return list({place.name: place for place in places}.values())
