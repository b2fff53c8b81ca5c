"""Finds the wanted columns in a CSV file, whatever its separator, title rows and spelling of headers."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, product
from pathlib import Path
from typing import TextIO

SEPARATORS = (",", ";", "\t", "|")
HEADER_WITHIN_LINES = 100
_TOTALS = frozenset({"total", "totals", "sum", "合计"})
MAX_BYTES = 256 * 2**20
"""About twenty hours of a log with 100 rows a second."""

LOGGED = {
    "time": ("time_s", "timestamp", "captured_at", "date time"),
    "odometer_m": ("odometer metres", "odometer meters"),
}
"""The other headers of the columns by which a row is tied to a run."""


class SheetError(ValueError):
    """A table cannot be read, or could be read in two ways. The message names the place and the remedy."""


@dataclass(frozen=True, kw_only=True)
class Column:
    """One column's cells, stripped, with a cell for every row of the table."""

    file: str
    name: str
    cells: list[str]
    lines: list[int]
    """The line of the file on which each row ends, from 1."""
    separator: str

    def error(self, row: int, problem: str) -> SheetError:
        cell = self.cells[row]
        shown = cell if len(cell) <= 80 else f"{cell[:80]}…"
        return SheetError(f"{self.file}, line {self.lines[row]}: {self.name} {shown!r} {problem}")


@dataclass(frozen=True, kw_only=True)
class Table:
    separator: str
    header: list[str]
    rows: list[list[str]]
    """Each as long as the header."""
    columns: dict[str, Column]
    unread: list[str]
    """The headers of all other columns."""
    title: list[list[str]]
    """The rows above the header."""
    skipped: dict[int, list[list[str]]]
    """Empty rows, comments, totals and repeated headers, by how many of `rows` come before them."""


def read_columns(path: Path, spellings: Mapping[str, Sequence[str]], *, required: str) -> dict[str, Column]:
    """Reads the columns named by the keys of `spellings`, leaving out those that the file lacks.

    `spellings` gives each column's other accepted headers, the preferred one first. The header is the
    first row that holds the `required` column. Empty rows, comments, totals and repeated headers are skipped.
    """
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SheetError(f"{path} is larger than {MAX_BYTES >> 20} MB. Keep only the rows of this run.")
        # Bytes that are not UTF-8 do no harm in a title or a remark, and are refused in a cell that counts.
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            return _read(file, str(path), spellings, [required], whole=False).columns
    except OSError as error:
        raise SheetError(f"Cannot read {path}: {error.strerror}.") from error


def read_table(
    data: bytes, name: str, spellings: Mapping[str, Sequence[str]], one_of: Sequence[str]
) -> Table:
    """As `read_columns`, with all the other cells too. Bytes that are not UTF-8 are kept as surrogates."""
    file = io.StringIO(data.decode("utf-8-sig", "surrogateescape"), newline="")
    return _read(file, name, spellings, one_of, whole=True)


def _read(
    file: TextIO, path: str, spellings: Mapping[str, Sequence[str]], one_of: Sequence[str], *, whole: bool
) -> Table:
    top = list(islice(file, HEADER_WITHIN_LINES))
    wanted = {name: spellings[name] for name in one_of}
    separator, header_line, header = _find_header(path, top, wanted, alone=whole)
    places = _place_columns(path, header, spellings)
    rows: list[list[str]] = []
    lines: list[int] = []
    cells: dict[str, list[str]] = {name: [] for name in places}
    skipped: dict[int, list[list[str]]] = {}
    for line, row in _rows(path, chain(top[header_line:], file), separator, header, header_line):
        if line is None:
            if whole:
                skipped.setdefault(len(rows), []).append(row)
            continue
        lines.append(line)
        for name, place in places.items():
            cells[name].append(row[place].strip() if place < len(row) else "")
        if whole:
            rows.append(row[: len(header)] + [""] * (len(header) - len(row)))
    if not lines:
        raise SheetError(f"{path} has a header but no rows.")
    columns = {
        name: Column(file=path, name=name, cells=cells[name], lines=lines, separator=separator)
        for name in places
    }
    unread = [cell for place, cell in enumerate(header) if cell.strip() and place not in places.values()]
    title: list[list[str]] = []
    with suppress(csv.Error):
        title.extend(csv.reader(top[: header_line - 1], delimiter=separator))
    return Table(
        separator=separator,
        header=header,
        rows=rows,
        columns=columns,
        unread=unread,
        title=title,
        skipped=skipped,
    )


def _key(header: str) -> str:
    """`Odometer (m)`, `ODOMETER_M` and `odometerM` are one header."""
    return re.sub(r"[\s_.#/()\[\]-]+", "", unicodedata.normalize("NFKC", header).casefold())


def _find_header(
    path: str, top: list[str], one_of: Mapping[str, Sequence[str]], *, alone: bool
) -> tuple[str, int, list[str]]:
    """With `alone`, the column may be the only one."""
    for least, (required, other_spellings) in product((2, 1) if alone else (2,), one_of.items()):
        keys = {_key(name) for name in (required, *other_spellings)}
        for (number, line), separator in product(enumerate(top, 1), SEPARATORS):
            try:
                row = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            except csv.Error:
                continue
            if len(row) >= least and any(_key(cell) in keys for cell in row):
                return separator, number, row
    first = next((line.strip()[:80] for line in top if line.strip()), None)
    if first is None:
        raise SheetError(f"{path} is empty.")
    raise SheetError(
        f"{path} has no header row with a column {' or '.join(map(repr, one_of))}"
        f"{'' if alone else ' beside another'}; it begins {first!r}. "
        "Name the columns, and save the file as CSV in UTF-8."
    )


def _place_columns(path: str, header: list[str], spellings: Mapping[str, Sequence[str]]) -> dict[str, int]:
    keys = [_key(cell) for cell in header]
    places: dict[str, int] = {}
    for name, others in spellings.items():
        found = next((key for key in map(_key, (name, *others)) if key in keys), None)
        if found is None:
            continue
        if keys.count(found) > 1:
            raise SheetError(f"{path} has two columns named {name!r}. Rename or remove one.")
        places[name] = keys.index(found)
    return places


def _is_total(row: list[str]) -> bool:
    return row[0].strip(" :").casefold() in _TOTALS and not any(map(str.isalpha, "".join(row[1:])))


def _rows(
    path: str, lines: Iterator[str], separator: str, header: list[str], header_line: int
) -> Iterator[tuple[int | None, list[str]]]:
    """Each with its line, or with None if it holds no data."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            line = header_line + reader.line_num
            if not "".join(row).strip() or row[0].startswith("# ") or row == header or _is_total(row):
                yield None, row
                continue
            if "".join(row[len(header) :]).strip():
                raise SheetError(
                    f"{path}, line {line}: {separator.join(row)[:80]!r} has more cells than the header. "
                    "Put a value that holds the separator, such as a decimal comma, in double quotes."
                )
            yield line, row
    except csv.Error as error:
        line = header_line + reader.line_num
        raise SheetError(f"{path}, line {line}: {error}. Check the double quotes up to here.") from error
