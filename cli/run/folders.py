"""The folders that a run writes to, checked before any work is spent."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from .errors import CannotRun


def unused_folder(stem: str) -> Path:
    """`lineside-STEM` in the current folder, numbered so that no earlier result is replaced."""
    stem = stem[:60]
    names = (f"lineside-{stem}" if number == 1 else f"lineside-{stem}-{number}" for number in count(1))
    return next(Path(name) for name in names if not Path(name).exists())


@contextmanager
def writable(
    folder: Path, option: str, files: Sequence[str] = (), inputs: Sequence[Path] = ()
) -> Iterator[None]:
    """Makes `folder`, proves that `files` can be written there, and removes it again if it stays empty."""
    try:
        made = [place for place in (folder, *folder.parents) if not place.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        problem = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CannotRun(f"Cannot write to {folder}: {problem}. Name another folder with {option}.") from error
    try:
        for path in (folder / name for name in files):
            if path.is_dir() or any(path.resolve() == given.resolve() for given in inputs):
                problem = "a folder" if path.is_dir() else "an input of this run"
                raise CannotRun(
                    f"{path} is {problem}, and would be replaced. Name another folder with {option}."
                )
        yield
    finally:
        with suppress(OSError):
            for place in made:
                place.rmdir()
