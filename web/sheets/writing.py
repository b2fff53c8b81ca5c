"""Writes tables that a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import TextIO

from xlsxwriter import Workbook

Cell = str | int | float | datetime | None

_TIME_WIDTH = 19
_NUMBER = re.compile(r"-|[+-][0-9.,]+(?:[eE][+-]?[0-9]+)?")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_table(
    file: TextIO,
    header: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    decimals: Mapping[str, int] | None = None,
    separator: str = ",",
) -> None:
    """None is an empty cell. A float has three decimals, or its column's. Open `file` with `newline=""`."""
    places = [(decimals or {}).get(name, 3) for name in header]
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(map(_shown, header, places))
    writer.writerows(map(_shown, row, places) for row in rows)


def write_rows(file: TextIO, rows: Iterable[Sequence[str | int | None]], separator: str) -> None:
    """As `write_table`, for rows of any length."""
    csv.writer(file, delimiter=separator).writerows([_shown(cell, 0) for cell in row] for row in rows)


def write_workbook(title: str, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> bytes:
    """An XLSX file of one sheet. Text is never taken for a formula, a link or a number. Times are in UTC."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd hh:mm:ss"}) as book:
        sheet = book.add_worksheet(title)
        sheet.write_row(0, 0, header, book.add_format({"bold": True}))
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    sheet.write_string(number, column, cell)
                elif isinstance(cell, datetime):
                    sheet.write_datetime(number, column, cell.astimezone(UTC).replace(tzinfo=None))
                    sheet.set_column(column, column, _TIME_WIDTH)
                else:
                    sheet.write(number, column, cell)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(header) - 1)
        sheet.autofit()
    return file.getvalue()


def _shown(cell: Cell, places: int) -> Cell:
    if isinstance(cell, float):
        return f"{cell:z.{places}f}"
    if isinstance(cell, datetime):
        return cell.isoformat(timespec="seconds")
    if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS) and not _NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell
