"""Which picture a row of a log means, when it names a file or gives a frame number."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...schemas.picture_files import SUFFIXES
from ...web.sheets.tables import Column
from .errors import CannotRun
from .readings import Floats

_Parts = tuple[str, ...]


def match_files(column: Column, folder: Path, names: Sequence[str]) -> Floats:
    """For each row, the index in `names` (relative to `folder`) of its picture, or NaN if it has none.

    A log written on another computer has other leading folders, so paths are compared from the end.
    """
    above = _parts(f"{folder.as_posix()}/.")[:-1]
    pictures = [above + _parts(name) for name in names]
    by_ending: defaultdict[_Parts, list[int]] = defaultdict(list)
    for index, parts in enumerate(pictures):
        by_ending[parts[-1:]].append(index)
        for depth in range(2, len(parts) - len(above) + 1):
            by_ending[parts[-depth:]].append(index)
    exact = {name: index for index, name in enumerate(names)}

    matched = np.full(len(column.cells), np.nan)
    shared = np.zeros(len(column.cells))
    most_shared = np.zeros(len(names))
    for row, cell in enumerate(column.cells):
        if "\ufffd" in cell:
            raise column.error(row, "is not in UTF-8. Save the file as CSV in UTF-8.")
        parts = _parts(cell)
        found = [exact[cell]] if cell in exact else _candidates(parts, by_ending, pictures, len(above))
        if len(found) > 1:
            raise column.error(
                row, f"could be {names[found[0]]} or {names[found[1]]}. Give its path within {folder}."
            )
        for index in found:
            matched[row], shared[row] = index, _shared_ending(parts, pictures[index])
            most_shared[index] = max(most_shared[index], shared[row])
    # Of `front/1.jpg` and `rear/1.jpg`, the folder `front` takes the first alone.
    rows = np.flatnonzero(~np.isnan(matched))
    matched[rows[shared[rows] < most_shared[matched[rows].astype(int)]]] = np.nan
    return matched


def _candidates(
    parts: _Parts, by_ending: dict[_Parts, list[int]], pictures: Sequence[_Parts], above: int
) -> list[int]:
    if parts in by_ending:
        return by_ending[parts]
    for depth in range(len(parts) - 1, 0, -1):
        found = [
            index for index in by_ending.get(parts[-depth:], ()) if len(pictures[index]) - above == depth
        ]
        if found:
            return found
    return []


def name_keys(name: str) -> list[str]:
    """What a log may call a picture whose folder cannot be listed yet: its name, or the number in it."""
    own = _parts(name)[-1]
    return [own, *(number.lstrip("0") or "0" for number in re.findall(r"\d+", own)[-1:])]


def _parts(path: str) -> _Parts:
    *folders, name = re.split(r"[\\/]+", unicodedata.normalize("NFKC", path).casefold())
    stem, dot, suffix = name.rpartition(".")
    name = stem if dot + suffix in SUFFIXES else name
    # A spreadsheet saves the name 0012 as 12.
    name = (name.lstrip("0") or "0") if name.isdecimal() else name
    return *(folder for folder in folders if folder not in ("", ".")), name


def _shared_ending(one: _Parts, other: _Parts) -> int:
    pairs = list(zip(reversed(one), reversed(other), strict=False))
    return next((depth for depth, (a, b) in enumerate(pairs) if a != b), len(pairs))


def frame_numbers(names: Sequence[str], first: float, last: float, log: str) -> Floats:
    """Each picture's number in a log of frames `first` to `last`: the one in its name, or its place."""
    places = np.arange(len(names), dtype=np.float64)
    in_names = [re.findall(r"\d{1,15}", Path(name).stem) for name in names]
    named = np.array([float(found[-1]) for found in in_names]) if all(in_names) else None
    if named is not None and (np.diff(named) <= 0).any():
        named = None
    if named is not None and first <= named[0] and named[-1] <= last:
        return named
    if first in (0, 1) and last - first == places[-1]:
        return places + first
    if named is None or (named == places).all():
        return places
    if first > 1 and last >= len(names):
        return named
    raise CannotRun(
        f"{log} numbers its frames {first:.0f} to {last:.0f}, and the {len(names)} pictures are named "
        f"{names[0]} to {names[-1]}, so they could be paired in two ways. Add a column 'file'."
    )
