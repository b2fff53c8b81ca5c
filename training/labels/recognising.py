"""Telling each file's format, and reading it."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from .folders import Folder, telling
from .formats import coco, labelme, markup, table, yolo
from .formats.entries import Entry, contents, in_words
from .sets import LabelError, Problem

CLASS_FOLDERS = "class folders"
_NO_LABELS = ("readme", "license", "licence", "train.", "val.", "valid.", "test.", "trainval.", "notes")
_LISTS_ABOVE = 2
"""How far above the folder that is given its class names may lie, as for `images/train`."""


def entries_in(folder: Folder, is_class: Callable[[str], bool]) -> tuple[list[Entry], list[Problem]]:
    """With the files that could not be read."""
    texts = [it for it in folder.labels if it.suffix.lower() == ".txt"]
    with_rows = {path.parent for path in texts if folder.has_picture_for(path)}
    names_for = _class_lists(folder)
    entries: list[Entry] = []
    problems: list[Problem] = []
    for path in folder.labels:
        try:
            if (suffix := path.suffix.lower()) != ".txt":
                entries += {".json": _read_json, ".xml": markup.read, ".csv": table.read}[suffix](path)
            elif path.parent in with_rows and _holds_rows(path, folder):
                entries += yolo.read(path, names_for(path.parent))
        except LabelError:
            raise
        except (OSError, ValueError, RecursionError) as error:
            problems.append(Problem(file=path, message=in_words(error)))
    return (entries, problems) if entries or problems else (_by_folder(folder, is_class), [])


def _read_json(path: Path) -> list[Entry]:
    try:
        document = json.loads(contents(path))
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not well-formed JSON: {error}") from None
    keys = {key.lower() for key in document} if isinstance(document, dict) else set()
    if "shapes" in keys:
        return labelme.read(path, document)
    return coco.read(path, document) if keys >= {"images", "annotations"} else []


def _holds_rows(path: Path, folder: Folder) -> bool:
    return folder.has_picture_for(path) or not (
        yolo.is_class_list(path) or path.name.lower().startswith(_NO_LABELS)
    )


def _class_lists(folder: Folder) -> Callable[[Path], Mapping[int, str]]:
    top = [folder.root, *folder.root.parents][: _LISTS_ABOVE + 1][-1]

    @cache
    def names_for(where: Path) -> Mapping[int, str]:
        """From the nearest list, upwards. Above the set, only a folder such as `train` leads on."""
        lists = [path for path in sorted(where.iterdir()) if yolo.is_class_list(path) and path.is_file()]
        lists.sort(key=lambda path: path.stem.lower() not in ("data", "classes"))
        if names := next(filter(None, map(yolo.class_names, lists)), None):
            return names
        leads_on = folder.root in where.parents or not telling((where.name,))
        return names_for(where.parent) if leads_on and where != top else {}

    return names_for


def _by_folder(folder: Folder, is_class: Callable[[str], bool]) -> list[Entry]:
    """Of `missing/monday` or `monday/missing`, the folder that names a class counts."""
    entries: list[Entry] = []
    for path in folder.pictures:
        if path.is_relative_to(folder.root) and (
            parts := telling(path.parent.relative_to(folder.root).parts)
        ):
            label = next(filter(is_class, reversed(parts)), parts[0])
            entry = Entry(source=path, format=CLASS_FOLDERS, named=path.name, label=label, partial=True)
            entries.append(entry)
    return entries
