"""A CSV file with a row for each box."""

import csv
import io
import re
from pathlib import Path

from ..sets import Shape
from .entries import Entry, contents, is_yes, number

_NEEDED = {
    "file": ("file", "filename", "image", "picture"),
    "class": ("class", "label", "kind", "what"),
    "x1": ("x1", "xmin"),
    "y1": ("y1", "ymin"),
    "x2": ("x2", "xmax"),
    "y2": ("y2", "ymax"),
}
_COLUMNS = {word: column for column, words in _NEEDED.items() for word in words}
_HEADER_WITHIN = 20


def read(path: Path) -> list[Entry]:
    """Empty for a table of something else."""
    with path.open("rb") as file:
        lines = file.read(2**16).decode("utf-8-sig", "replace").splitlines()[:_HEADER_WITHIN]
    for above, line in enumerate(lines):
        for separator in ",;\t|":
            words = (re.sub(r'[\s_"-]', "", word).lower() for word in line.split(separator))
            if set(heads := [_COLUMNS.get(word, word) for word in words]) >= set(_NEEDED):
                try:
                    return _entries(path, heads, separator, above)
                except csv.Error as error:
                    raise ValueError(str(error)) from None
    return []


def _entries(path: Path, heads: list[str], separator: str, above: int) -> list[Entry]:
    rows = csv.reader(io.StringIO(contents(path).decode("utf-8-sig"), newline=""), delimiter=separator)
    entries: dict[str, Entry] = {}
    for cells in rows:
        if rows.line_num <= above + 1 or not any(cells := [cell.strip() for cell in cells]):
            continue
        row, where = dict(zip(heads, cells, strict=False)), f"line {rows.line_num}"
        named = row.get("file", "")
        entry = entries.setdefault(named, Entry(source=path, format="CSV", named=named, alone=False))
        with entry.trying(where):
            if not named or any(cells[len(heads) :]):
                raise ValueError("it names no picture, or has more cells than the header")
            if any(row.get(column) for column in _NEEDED if column != "file"):
                x1, y1, x2, y2 = (_pixels(row.get(edge, "")) for edge in ("x1", "y1", "x2", "y2"))
                shape = Shape(
                    label=row.get("class", ""),
                    kind="box",
                    points=((x1, y1), (x2, y2)),
                    difficult=is_yes(row.get("difficult")),
                    text=row.get("text") or None,
                )
                entry.drawn.append((where, shape))
    return list(entries.values())


def _pixels(cell: str) -> float:
    if re.fullmatch(r"[1-9]\d?,\d{3}", cell):
        raise ValueError(f"{cell!r} may have a decimal comma or a thousands comma; write it with neither")
    return number(cell)
