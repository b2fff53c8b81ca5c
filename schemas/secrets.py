"""Where a secret is kept. The configuration holds only this, since it is stored in the database."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from .record import Record

WEBHOOK_PREFIX = "whsec_"
_HOW = 'write {env = "VARIABLE"} or {file = "PATH"}; the secret itself must not be in this file'


def _beside_configuration(path: Path, info: ValidationInfo) -> Path:
    """The context, if there is one, is the configuration file's folder."""
    if not str(path).isprintable():
        raise ValueError("must be a file's path")
    if info.context is None:
        return path
    try:
        # Links stay as they are, since a secret is often renewed by moving one.
        return (info.context / path.expanduser()).absolute()
    except RuntimeError as error:
        raise ValueError(str(error)) from None


FilePath = Annotated[Path, AfterValidator(_beside_configuration)]


class Secret(Record):
    env: str | None = Field(default=None, pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    """An environment variable of `lineside up`."""
    file: FilePath | None = None
    """A file that other users cannot read."""

    @model_validator(mode="before")
    @classmethod
    def _is_not_the_secret(cls, given: object) -> object:
        if not isinstance(given, dict | Secret) or WEBHOOK_PREFIX in str(given):
            raise ValueError(_HOW)
        return given

    @model_validator(mode="after")
    def _in_one_place(self) -> Self:
        if (self.env is None) == (self.file is None):
            raise ValueError(_HOW)
        return self
