"""A backup's folder: the dump, the small files that a home needs, and the uploaded pictures."""

import hashlib
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from ...schemas.backups import Backup, KeptFile
from ...schemas.problems import explain
from ...schemas.secrets import Secret
from ...schemas.stores import sync_folder
from ..servers.launch import write_private
from ..servers.programs import StackError

MANIFEST, DUMP, FILES, UPLOADS = "backup.json", "database.dump", "files", "uploads"


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def secrets_in(part: object) -> Iterator[Secret]:
    """Of a configuration, with its certificates' files."""
    if isinstance(part, Secret):
        yield part
    elif isinstance(part, BaseModel):
        if ca_file := getattr(part, "ca_file", None):
            yield Secret(file=ca_file)
        yield from secrets_in(dict(part))
    elif isinstance(part, dict | tuple):
        for each in part.values() if isinstance(part, dict) else part:
            yield from secrets_in(each)


def keep_files(folder: Path, home: Path, paths: Sequence[Path], config: Path | None) -> tuple[KeptFile, ...]:
    (folder / FILES).mkdir(mode=0o700)
    kept: list[KeptFile] = []
    for number, path in enumerate(dict.fromkeys(paths), 1):
        _copy(path, copy := folder / FILES / f"{number}-{path.name}")
        place = path.relative_to(home) if path.is_relative_to(home) and ".." not in path.parts else path
        kept.append(KeptFile(name=copy.name, path=place, sha256=sha256(copy), is_config=path == config))
    sync_folder(folder / FILES)
    return tuple(kept)


def put_back(folder: Path, home: Path, file: KeptFile) -> str | None:
    """Nothing is overwritten, and no folder is made outside the home. Returns what is left to do."""
    copy, path = folder / FILES / file.name, home / file.path
    try:
        if path.exists():
            return None if sha256(path) == file.sha256 else f"{path} differs from {copy}, and stays as it is."
        if not file.path.is_absolute():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _copy(copy, path)
    except OSError as error:
        return f"{path} cannot be written ({error.strerror}). Put {copy} in its place."
    return None


def copy_pictures(source: Path, target: Path) -> int:
    """Returns how many it has met. A name is never used twice, so a whole one that is there is the same."""

    def unless_gone(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            raise error

    count = 0
    for parent, _, names in os.walk(source, onerror=unless_gone):
        own = target / Path(parent).relative_to(source)
        own.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name in (name for name in names if not name.startswith(".")):
            with suppress(FileNotFoundError):  # Retention goes on meanwhile.
                if not (own / name).exists():
                    _copy(Path(parent, name), own / name)
                count += 1
        sync_folder(own)
    return count


def close(folder: Path, backup: Backup) -> None:
    write_private(folder / MANIFEST, backup.model_dump_json(indent=2) + "\n")
    sync_folder(folder)


def verified(folder: Path) -> Backup:
    try:
        backup = Backup.model_validate_json((folder / MANIFEST).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        raise StackError(f"{folder} is no backup, or an unfinished one: it has no {MANIFEST}") from None
    except ValidationError as error:
        raise StackError(
            f"{folder / MANIFEST} is damaged, or of a later Lineside: {explain(error)}"
        ) from None
    sums = {folder / DUMP: backup.sha256} | {folder / FILES / it.name: it.sha256 for it in backup.files}
    for path, expected in sums.items():
        if not path.is_file() or sha256(path) != expected:
            raise StackError(f"{path} is missing or damaged")
    if (pictures := sum(len(names) for _, _, names in os.walk(folder / UPLOADS))) < backup.pictures:
        raise StackError(f"{folder / UPLOADS} has only {pictures:,} of its {backup.pictures:,} pictures")
    return backup


def _copy(source: Path, target: Path) -> None:
    """Private, and under its name only once it is whole."""
    draft = target.with_name(f".{target.name}.new")
    with source.open("rb") as old, open(draft, "wb", opener=lambda it, how: os.open(it, how, 0o600)) as new:
        shutil.copyfileobj(old, new)
        new.flush()
        os.fsync(new.fileno())
    draft.replace(target)
