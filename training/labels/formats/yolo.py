"""YOLO: a text file for each picture, and a list of class names somewhere near."""

import re
from collections.abc import Mapping
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from ..sets import LabelError, Shape
from .entries import SHARES, Entry, contents, in_words, number

_LISTS = ("classes.txt", "labels.txt", "predefined_classes.txt", "_darknet.labels")
_NAMES = TypeAdapter(list[str] | dict[int, str])
_MOST_SHARE = 1.5
"""A label may reach a little past the picture's edge. Beyond this, it is in pixels."""


def is_class_list(path: Path) -> bool:
    return path.name.lower() in _LISTS or path.suffix.lower() in (".yaml", ".yml", ".names")


def class_names(path: Path) -> dict[int, str]:
    """Empty for a YAML file that is about something else."""
    try:
        if path.suffix.lower() not in (".yaml", ".yml"):
            lines = contents(path).decode("utf-8-sig").splitlines()
            return dict(enumerate(line.strip() for line in lines if line.strip()))
        # This loader makes only strings, so a class that is called `no` stays so.
        document = yaml.load(contents(path), yaml.BaseLoader)
        keys = {key.lower(): value for key, value in document.items()} if isinstance(document, dict) else {}
        names = _NAMES.validate_python(keys.get("names", []))
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise LabelError(f"{path} gives no class names: {in_words(error)}") from None
    return names if isinstance(names, dict) else dict(enumerate(names))


def read(path: Path, names: Mapping[int, str]) -> list[Entry]:
    """With no `names`, the numbers are the names."""
    entry = Entry(source=path, format="YOLO", size_wh=SHARES)
    for index, line in enumerate(contents(path).decode("utf-8-sig").splitlines(), 1):
        if cells := _cells(line.partition("#")[0]):
            with entry.trying(where := f"line {index}"):
                entry.drawn.append((where, _shape(cells, names)))
                entry.model_labelled |= len(cells) % 2 == 0
    return [entry]


def _cells(line: str) -> list[str]:
    """Commas part the cells only if nothing else does."""
    cells = [cell for each in re.split(r"[\s;]+", line) if (cell := each.strip(',"'))]
    return cells if len(cells) >= 5 or not re.search(r",.*,.*,.*,", line) else re.findall(r'[^\s,"]+', line)


def _shape(cells: list[str], names: Mapping[int, str]) -> Shape:
    if len(cells) < 5:
        raise ValueError("a row needs a class, then x, y, width and height, or a polygon's corners")
    # Boxes would otherwise pass for one polygon.
    if len(cells) > 5 and len(cells) % 5 == 0 and all(cell.isdecimal() for cell in cells[::5]):
        raise ValueError(f"{len(cells) // 5} rows seem to stand on one line; give each a line of its own")
    name = cells[0]
    if name not in names.values() or name.isdecimal():
        if (index := number(name)) % 1 or index < 0 or (names and index not in names):
            raise ValueError(f"there is no class {name[:30]} among the {len(names)} names, counted from 0")
        name = names.get(int(index), str(int(index)))
    # A number that is left over is a model's confidence.
    values = [number(cell) for cell in cells[1 : len(cells) - 1 + len(cells) % 2]]
    if max(map(abs, values)) > _MOST_SHARE:
        raise ValueError("the numbers must be shares of the picture's width and height, from 0 to 1")
    if len(values) > 4:
        return Shape(label=name, kind="polygon", points=tuple(zip(values[::2], values[1::2], strict=True)))
    x, y, width, height = values
    return Shape.of_box(name, (x - width / 2, y - height / 2, x + width / 2, y + height / 2))
