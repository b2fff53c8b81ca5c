"""Reads a column of numbers, with the decimal mark that the column as a whole shows."""

import math
import re
import unicodedata

import numpy as np
from numpy.typing import NDArray

from .tables import Column

NO_VALUE = frozenset({"", "-", "nan", "n/a", "#n/a", "na", "null", "none"})

_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '\u2019](?=\d{3}(?!\d))")
_EITHER_MARK = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_WITH_MARK = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}([{thousands}]\d{{3}})+)([{mark}]\d*)?(e[+-]?\d+)?"
    )
    for mark, thousands in (".,", ",.")
}


def read_numbers(column: Column, unit: str = "") -> NDArray[np.float64]:
    """One number for each row, and NaN where the row has none. `unit` may follow a number, or stand alone."""
    texts = [_bare(cell, unit) for cell in column.cells]
    mark = _decimal_mark(column, texts)
    thousands = "," if mark == "." else "."
    numbers = np.full(len(texts), np.nan)
    for row, text in enumerate(texts):
        if text in NO_VALUE:
            continue
        if not _WITH_MARK[mark].fullmatch(text):
            if _WITH_MARK[thousands].fullmatch(text):
                raise column.error(row, "has another decimal mark than the rows above. Use one throughout.")
            raise column.error(row, "is not a number. Correct it, or leave the cell empty.")
        number = float(text.replace(thousands, "").replace(mark, "."))
        if not math.isfinite(number):
            raise column.error(row, "is too large. Correct it, or leave the cell empty.")
        numbers[row] = number
    return numbers


def _bare(cell: str, unit: str) -> str:
    text = cell.lower()
    if not text.isascii() or " " in text or "'" in text:
        text = _SPACED_THOUSANDS.sub("", unicodedata.normalize("NFKC", text).replace("−", "-"))
    if not unit:
        return text
    return "" if text.strip("()[]") == unit else text.removesuffix(unit).rstrip()


def _decimal_mark(column: Column, texts: list[str]) -> str:
    doubtful: int | None = None
    for row, text in enumerate(texts):
        if _EITHER_MARK.fullmatch(text):
            doubtful = row if doubtful is None else doubtful
        elif "." in text or "," in text:
            marks = [mark for mark, pattern in _WITH_MARK.items() if pattern.fullmatch(text)]
            if marks:
                return marks[0]
    # Programs that separate cells with commas write decimal points.
    if doubtful is None or (column.separator == "," and "." in texts[doubtful]):
        return "."
    whole, rest = re.split(r"[.,]", texts[doubtful])
    raise column.error(
        doubtful,
        f"could be {whole}{rest} or {whole} and {rest} thousandths. "
        "Save the column without thousands marks, and with more or fewer than three decimals.",
    )
