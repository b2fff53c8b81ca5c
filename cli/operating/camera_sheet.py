"""Cameras as a spreadsheet gives them."""

import math
import re
import unicodedata
from pathlib import Path

from pydantic import JsonValue, ValidationError

from ...schemas.config import Camera, Config
from ...schemas.lines import format_chainage
from ...schemas.problems import explain
from ...web.sheets.chainages import read_chainages
from ...web.sheets.numbers import read_numbers
from ...web.sheets.tables import Column, SheetError, read_table

MOST_BYTES = 2**20
_CHAINAGES = {"chainage_m": "m", "chainage_km": "km", "chainage": ""}
_NUMBERS = ("offset_m", "zone_width_m", "metres_per_pixel", "metres_per_line")
_FLAGS = ("line_scan", "mirrored")
_YES, _NO = ("true", "yes", "y", "1", "x", "是"), ("false", "no", "n", "0", "否")
_TRUTHS: dict[str, bool] = {word: word in _YES for word in (*_YES, *_NO)}
_SPELLINGS = dict.fromkeys((*Camera.model_fields, *_CHAINAGES), ()) | {
    "camera": ("camera name", "name", "camera id", "id"),
    "offset_m": ("offset",),
    "zone_width_m": ("zone width",),
    "metres_per_pixel": ("meters per pixel",),
    "metres_per_line": ("meters per line",),
    "chainage_km": ("km",),
}

Cameras = dict[str, dict[str, JsonValue]]


def read_cameras(path: Path) -> tuple[Cameras, list[str]]:
    """What each camera's cells say, and the headers that mean nothing here."""
    if path.stat().st_size > MOST_BYTES:
        raise SheetError(f"{path} is larger than the limit of 1 MB. Keep only the cameras' table.")
    table = read_table(path.read_bytes(), str(path), _SPELLINGS, ["camera"])
    columns = dict(table.columns)
    names = columns.pop("camera")
    if len(columns.keys() & _CHAINAGES) > 1:
        raise SheetError(f"{path} has two columns of chainages. Remove one.")
    values = {"chainage_m" if key in _CHAINAGES else key: _values(it) for key, it in columns.items()}
    cameras: Cameras = {}
    for row, name in enumerate(_values(names)):
        fields = {key: cells[row] for key, cells in values.items() if cells[row] is not None}
        if not isinstance(name, str):
            raise names.error(row, "is empty. Give each row its camera's name.")
        if not fields:
            continue
        try:
            camera = Config.model_validate({"cameras": {name: fields}}).cameras[name]
        except ValidationError as error:
            raise names.error(
                row, f"cannot be used: {explain(error).replace(f'cameras.{name}.', '')}"
            ) from None
        fields = camera.model_dump(mode="json", exclude_unset=True)
        if camera.chainage_m is not None:
            fields["chainage_m"] = format_chainage(camera.chainage_m, 3)
        if cameras.setdefault(name, fields) != fields:
            raise names.error(row, "is in a row above with other values. Keep one of the two.")
    return cameras, table.unread


def _values(column: Column) -> list[JsonValue]:
    """None for an empty cell."""
    for row, cell in enumerate(column.cells):
        if re.search("[\ud800-\udfff]", cell):
            raise column.error(row, "has letters that are not UTF-8. Save the file as CSV in UTF-8.")
    if column.name in _CHAINAGES:
        return [None if math.isnan(it) else it for it in read_chainages(column, _CHAINAGES[column.name])]
    if column.name in _NUMBERS:
        return [None if math.isnan(it) else it for it in read_numbers(column, unit="m").tolist()]
    return [_value(column, row) if cell else None for row, cell in enumerate(column.cells)]


def _value(column: Column, row: int) -> JsonValue:
    cell = " ".join(unicodedata.normalize("NFC", column.cells[row]).split())
    if column.name in _FLAGS:
        if cell.lower() not in _TRUTHS:
            raise column.error(row, "is neither yes nor no.")
        return _TRUTHS[cell.lower()]
    if column.name == "zone":
        shares = re.sub(r"[\s,;()\[\]]+", " ", cell).split()
        if len(shares) % 2 or not all(re.fullmatch(r"[01]?\.\d+|[01]", share) for share in shares):
            raise column.error(row, "is not a list of corners, such as [[0.3, 1], [0.5, 0.5], [0.7, 1]].")
        return [[float(x), float(y)] for x, y in zip(shares[::2], shares[1::2], strict=True)]
    return cell
