"""Landmarks as a command line or a table gives them."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ...infra.pictures import list_pictures
from ...schemas.pictures import BoxXyxy
from ...web.sheets.chainages import read_chainages
from ...web.sheets.numbers import read_numbers
from ...web.sheets.tables import Column, SheetError, read_columns

MOST_PICTURES = 20
_EDGES = ("x1", "y1", "x2", "y2")
_CHAINAGES = {"chainage_m": "m", "chainage_km": "km", "chainage": ""}
_SPELLINGS = {
    "name": ("landmark", "landmark name", "id", "landmark id"),
    "picture": ("pictures", "file", "files", "file name", "image", "images", "path"),
    "chainage_m": ("chainage metres", "chainage meters"),
    "chainage_km": ("km", "kilometre", "kilometer"),
    **dict.fromkeys(("chainage", "line", "track", "stretch", *_EDGES), ()),
}


class Shot(NamedTuple):
    path: Path
    box: BoxXyxy | None


@dataclass(frozen=True, kw_only=True)
class Entry:
    name: str
    line: str | None
    track: str | None
    chainage_m: float
    stretch: int | None
    shots: list[Shot]
    where: str = ""
    """The start of a message about it."""


def _files(paths: Sequence[Path]) -> list[Path]:
    return [file for path in paths for file in (list_pictures(path) if path.is_dir() else [path])]


def pictures_given(paths: Sequence[Path], boxes: Sequence[str] | None) -> list[Shot]:
    files = _files(paths)
    if not boxes:
        return [Shot(file, None) for file in files]
    if len(boxes) != len(files):
        raise ValueError(f"give --box once for each of the {len(files)} pictures, or not at all")
    return [Shot(file, _box(text)) for file, text in zip(files, boxes, strict=True)]


def _box(text: str) -> BoxXyxy:
    try:
        x1, y1, x2, y2 = map(float, text.strip("[]() ").split(","))
    except ValueError:
        raise ValueError(f"--box {text!r} is not four numbers, such as 310,150,470,240") from None
    return x1, y1, x2, y2


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _boxes(columns: dict[str, Column]) -> list[BoxXyxy | None]:
    rows = len(columns["name"].cells)
    edges = [
        read_numbers(columns[name]).tolist() if name in columns else [math.nan] * rows for name in _EDGES
    ]
    boxes: list[BoxXyxy] = list(zip(*edges, strict=True))
    for row, box in enumerate(boxes):
        if 0 < sum(map(math.isnan, box)) < 4:
            raise columns["name"].error(row, "has only a part of its box. Give x1, y1, x2 and y2, or none.")
    return [None if math.isnan(box[0]) else box for box in boxes]


def read_entries(table: Path, line: str | None, track: str | None) -> list[Entry]:
    """A landmark may have a row for each picture, with its place in the first. Paths start at the table."""
    columns = read_columns(table, _SPELLINGS, required="name")
    header = next((name for name in _CHAINAGES if name in columns), None)
    if header is None or "picture" not in columns:
        raise SheetError(f"{table} needs the columns 'name', 'chainage' and 'picture'.")
    names, chainages_m = columns["name"], read_chainages(columns[header], _CHAINAGES[header])
    entries: dict[tuple[str | None, str], Entry] = {}
    for row, box in enumerate(_boxes(columns)):
        cells = {name: column.cells[row] for name, column in columns.items()}
        if not re.fullmatch(r"(\d{1,2}([.,]0+)?)?", stretch := cells.get("stretch", "")):
            raise columns["stretch"].error(row, "is not 0, 1 or a higher whole number.")
        paths = [
            table.parent / name.strip().replace("\\", "/")
            for name in re.split("[;|\n]", cells["picture"])
            if name.strip()
        ]
        new = Entry(
            name=_plain(cells["name"]),
            line=cells.get("line") or line,
            track=_plain(cells.get("track", "")) or track,
            chainage_m=chainages_m[row],
            stretch=int(re.split("[.,]", stretch)[0]) if stretch else None,
            shots=[Shot(file, box) for file in _files(paths)],
            where=f"{table}, line {names.lines[row]}: ",
        )
        old = entries.setdefault((new.line, new.name), replace(new, shots=[]))
        if "\ufffd" in new.name + (new.line or "") + (new.track or ""):
            raise names.error(row, "has letters that are not UTF-8. Save the file as CSV in UTF-8.")
        if not new.name:
            raise names.error(row, "is empty. Give each row its landmark's name.")
        if math.isnan(old.chainage_m):
            raise names.error(row, "has no chainage.")
        other_track = cells.get("track") and (new.track or "").casefold() != (old.track or "").casefold()
        if other_track or abs(new.chainage_m - old.chainage_m) > 1e-3:
            raise names.error(row, "has another chainage or track in a row above. Give each its own name.")
        old.shots.extend(shot for shot in new.shots if shot not in old.shots)
    return list(entries.values())
