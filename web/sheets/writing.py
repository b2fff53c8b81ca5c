"""Writes CSV that a spreadsheet opens as it was meant."""

import csv
from collections.abc import Iterable, Sequence
from typing import TextIO

Cell = str | int | float | None

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_table(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """None is an empty cell and a float has three decimals. Open `file` with `newline=""`."""
    writer = csv.writer(file)
    writer.writerow(header)
    writer.writerows([_shown(cell) for cell in row] for row in rows)


def _shown(cell: Cell) -> Cell:
    if isinstance(cell, float):
        return f"{cell:z.3f}"
    if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell
