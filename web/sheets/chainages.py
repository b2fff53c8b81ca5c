"""Reads chainages as people write them. A bare number is refused, since it may be metres or kilometres."""

import re
import unicodedata

import numpy as np

from ...schemas.lines import parse_chainage
from .numbers import read_numbers
from .tables import Column

_METRES = re.compile(r"(-?[0-9]{1,8}(?:\.[0-9]+)?)m")
_HOW = "Write it as K12+345.6, 12.3456 km or 12345.6 m."


def parse_place(text: str) -> float:
    """Metres, from `K12+345.6`, `12.3456 km` or `12345.6 m`. Raises ValueError for anything else."""
    plain = "".join(unicodedata.normalize("NFKC", text).lower().split())
    if re.fullmatch(r"-?[0-9]{1,3},[0-9]{3}m", plain):
        raise ValueError(f"{text!r} may have a thousands mark or a decimal comma. {_HOW}")
    if metres := _METRES.fullmatch(plain.replace(",", ".")):
        return float(metres[1])
    try:
        if "+" in plain or "km" in plain:
            return parse_chainage(re.sub(r"^km(?=.*\+)", "k", plain))
    except ValueError:
        pass
    raise ValueError(f"{text[:80]!r} is not a chainage with a unit. {_HOW}")


def read_chainages(column: Column, unit: str) -> list[float]:
    """Metres for each row, and NaN where the row has none. The header says `unit`: m, km or nothing."""
    if unit == "m" and not any(re.search(r"\d\s*\+", cell) for cell in column.cells):
        return read_numbers(column, unit="m").tolist()
    chainages_m: list[float] = []
    for row, cell in enumerate(column.cells):
        try:
            bare = cell[-1:].isdigit() and "+" not in cell and "km" not in cell.lower()
            chainages_m.append(parse_place(cell + unit * bare) if cell else np.nan)
        except ValueError:
            raise column.error(row, f"is not a chainage with a unit. {_HOW}") from None
    return chainages_m
