"""Which cameras to connect to. No message here quotes a URL, since it may hold a password."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from ...schemas.frames import Name, View
from ...schemas.problems import explain
from ...schemas.record import Record
from ...web.sheets.tables import SheetError, read_columns
from ..run.errors import CannotRun

_NAMED = re.compile(r"(?:([^=:/]+)=)?(\w+://.*)", re.DOTALL)
_SPELLINGS = {"camera": ("name", "camera name"), "url": ("rtsp", "rtsp url", "address", "stream"), "view": ()}


class Address(Record):
    camera: Name
    url: Annotated[str, Field(pattern=r"^rtsps?://\S+$", repr=False)]
    view: View | None = None


def is_address(source: str) -> bool:
    return _NAMED.fullmatch(source) is not None


def read_addresses(sources: Sequence[str], camera: str | None, table: Path | None) -> list[Address]:
    """`sources` are `NAME=rtsp://…`, or one bare URL for `camera`."""
    rows: list[tuple[str, dict[str, str | None]]] = []
    for number, source in enumerate(sources, 1):
        named = _NAMED.fullmatch(source)
        if named is None or not (named[1] or camera):
            raise CannotRun(f"Write source {number} as NAME=rtsp://…, or name a single camera with --camera.")
        rows.append((f"Source {number}", {"camera": named[1] or camera, "url": named[2]}))
    if table is not None:
        try:
            columns = read_columns(table, _SPELLINGS, required="url")
        except SheetError as error:
            raise CannotRun(re.sub(r"""(['"]).*://.*\1""", "(a row with a URL)", str(error))) from None
        for row, line in enumerate(columns["url"].lines):
            cells = {name: column.cells[row] for name, column in columns.items() if column.cells[row]}
            rows.append(
                (f"{table}, line {line}", cells | {"view": (cells.get("view") or "").lower() or None})
            )
    addresses: list[Address] = []
    for where, fields in rows:
        try:
            addresses.append(Address.model_validate(fields))
        except ValidationError as error:
            raise CannotRun(f"{where}: {explain(error)}") from None
    for name, times in Counter(address.camera for address in addresses).items():
        if times > 1:
            raise CannotRun(f"{times} cameras are named {name!r}.")
    return addresses
