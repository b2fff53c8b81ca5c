"""What a backup holds."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from .record import Record


class KeptFile(Record):
    name: Annotated[str, Field(pattern=r"^\w[^/]*$")]
    """In the backup's folder `files`."""
    path: Path
    """Where it was. One in the home is relative to it."""
    sha256: str
    is_config: bool = False


class Backup(Record):
    """Its `backup.json`, which is written last."""

    format: Literal[1] = 1
    made_at: AwareDatetime
    revision: str
    """Of the database's schema."""
    postgres: int
    """The server's major version."""
    sha256: str
    """Of the dump."""
    files: tuple[KeptFile, ...] = ()
    pictures: int = 0
