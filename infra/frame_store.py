"""Reading the file that a frame's `uri` names, and nothing outside the frame roots."""

import errno
import hashlib
import os
import re
import stat
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from urllib.parse import unquote_to_bytes

from ..schemas.config import FrameRoot
from ..schemas.settings import Settings
from .pictures import MAX_FILE_BYTES, IncompletePicture, PictureError
from .s3_frames import bucket_of, read_object
from .uploads import UPLOAD_SCHEME, uploads_folder

_FILE_URI = re.compile(r"file:(?://(?:localhost)?)?(/(?!/).*)", re.IGNORECASE)
_OF_THE_STORE = {
    *(errno.EIO, errno.ESTALE, errno.ENOTCONN, errno.EHOSTDOWN, errno.EHOSTUNREACH, errno.ETIMEDOUT),
    *(errno.EMFILE, errno.ENFILE, errno.ENOMEM),
}


class StoreAway(Exception):
    """A whole frame root is missing, as when a share is not mounted or S3 is down. No frame is at fault."""


def check_uri(uri: str, roots: Sequence[FrameRoot]) -> None:
    """Refuse what is plainly outside the roots. A good `uri` touches no disk, which may be slow or away."""
    if is_s3(uri):
        bucket_of(uri, roots)
    elif _root_of(os.path.normpath(name := file_name(uri)), folders := _folders(roots)) is None:
        _locate(name, folders)


def is_s3(uri: str) -> bool:
    return uri[:3].lower() == "s3:"


def _folders(roots: Sequence[FrameRoot]) -> list[Path]:
    return [root for root in roots if isinstance(root, Path)]


def file_name(uri: str) -> str:
    match = _FILE_URI.fullmatch(uri)
    name = os.fsdecode(unquote_to_bytes(match[1])) if match else None
    if name is None or "\0" in name:
        raise PictureError("the uri must be file:// and an absolute path, such as file:///srv/frames/1.jpg")
    return name


def _root_of(path: str, roots: Sequence[Path]) -> Path | None:
    return next((root for root in roots if path.startswith(str(root).rstrip("/") + "/")), None)


def _locate(name: str, roots: Sequence[Path]) -> tuple[str, Path]:
    """The file's real path, with `..` and links followed, and the root that holds it."""
    if not roots:
        raise PictureError(
            "no frame root is configured; list the frames' folder in frame_roots in lineside.toml"
        )
    path = os.path.realpath(name)
    # A root may be a link on this machine, though it was none where the configuration was read.
    root = _root_of(path, roots) or _root_of(path, [Path(os.path.realpath(root)) for root in roots])
    if root is None:
        raise PictureError("the file is not under a frame root, or is a link that leads out of it")
    return path, root


def read_frame(uri: str, roots: Sequence[FrameRoot], sha256: str | None) -> bytes:
    if is_s3(uri):
        bucket = bucket_of(uri, roots)
        try:
            data = read_object(uri, bucket)
        except ConnectionError as error:
            raise StoreAway(f"the frame root {bucket} cannot be read: {error}") from None
    elif uri.startswith(UPLOAD_SCHEME):
        folder = _own_uploads()
        data = _read_file(*_locate(f"{folder}/{uri.removeprefix(UPLOAD_SCHEME)}", [folder]))
    else:
        data = _read_file(*_locate(file_name(uri), _folders(roots)))
    if sha256 is not None and hashlib.sha256(data).hexdigest() != sha256:
        raise IncompletePicture("the file does not match its sha256")
    return data


def _own_uploads() -> Path:
    return _uploads_by(os.environ.get("LINESIDE_HOME"), os.environ.get("LINESIDE_UPLOADS"))


@cache
def _uploads_by(*_variables: str | None) -> Path:
    """Reading the settings costs more than reading a picture."""
    return uploads_folder(Settings())


def _open_beneath(path: str, root: Path) -> int:
    """Follows no link below the root. `path` had none, so one that is there now was put in since."""
    *folders, name = path.removeprefix(str(root)).lstrip("/").split("/")
    folder = os.open(root, os.O_PATH | os.O_DIRECTORY)
    try:
        for step in folders:
            above, folder = folder, os.open(step, os.O_PATH | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=folder)
            os.close(above)
        # Merely opening a device can act on it, and opening a named pipe would block for ever.
        _size(os.stat(name or ".", dir_fd=folder, follow_symlinks=False))
        return os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
    finally:
        os.close(folder)


def _size(facts: os.stat_result) -> int:
    if not stat.S_ISREG(facts.st_mode):
        raise PictureError("this is not a regular file")
    if facts.st_size > MAX_FILE_BYTES:
        raise PictureError(f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
    return facts.st_size


def _is_there(root: Path) -> bool:
    """A share that is not mounted leaves an empty folder."""
    try:
        with os.scandir(root) as entries:
            return any(entries)
    except PermissionError:  # It may be passed through without being listed.
        return True
    except OSError:
        return False


def _read_file(path: str, root: Path, *, root_was_there: bool = False) -> bytes:
    try:
        with open(path, "rb", opener=lambda *_: _open_beneath(path, root)) as file:
            return file.read(_size(os.fstat(file.fileno())))
    except OSError as error:
        if error.errno in _OF_THE_STORE:
            raise StoreAway(f"the frame root {root} cannot be read: {error.strerror}") from None
        if not _is_there(root):
            raise StoreAway(f"the frame root {root} is not there, or is empty") from None
        if not root_was_there:  # It may have come back only just now.
            return _read_file(path, root, root_was_there=True)
        raise IncompletePicture(f"the file cannot be read: {error.strerror}") from None
