"""Reading labels as people have them."""

import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from ...track.boxes import iou
from .fitting import fitted
from .folders import Folder
from .formats.entries import Entry, in_words
from .inspecting import Facts, inspect
from .names import CLASSES, Names, without_unchecked
from .recognising import entries_in
from .report import printable
from .scenes import Clues, with_scenes
from .sets import LabelError, Labelled, LabelledSet, Problem

_FORMATS = "LabelMe, Pascal VOC, YOLO, COCO, CVAT's XML, a CSV file of boxes, or a folder for each class"
_SAME_BOX = 0.9
_Found = dict[Path, tuple[Path, list[Entry]]]
"""By picture: the folder that was given, and the picture's entries."""


def read_labels(
    data: Path | Sequence[Path], classes: Sequence[str] | None = None, mapping: Sequence[str] = ()
) -> LabelledSet:
    """`data` is folders or label files, and `mapping` has `theirs=ours`. With no `classes`, names stay."""
    names, given = Names(classes, mapping), [data] if isinstance(data, Path) else list(data)
    found: _Found = {}
    problems: list[Problem] = []
    notes = [note for each in given for note in _gather(Folder(each), names, found, problems)]
    notes += _check_names([entry for _, entries in found.values() for entry in entries], names)

    pictures: list[Labelled] = []
    clues: list[Clues] = []
    formats, changes = set[str](), Counter[str]()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for (path, (root, entries)), facts in zip(found.items(), pool.map(_inspected, found), strict=True):
            if isinstance(facts, Problem):
                problems.append(facts)
            elif picture := _labelled(path, entries, facts, names, changes, problems):
                groups = tuple(group for entry in entries for group in entry.groups)
                pictures.append(picture)
                clues.append(Clues(root=root, groups=groups, taken=facts.taken, thumbnail=facts.thumbnail))
                formats.update(entry.format for entry in entries)
    if not pictures:
        raise LabelError(
            f"{', '.join(map(str, given))}: no labelled picture can be used."
            + "".join(f"\n  {printable(str(each))}" for each in [*problems[:20], *notes])
            + f"\nGive the folder that holds both the pictures and their labels: {_FORMATS}." * (not problems)
        )
    notes += [f"{count} of the pictures {change}." for change, count in changes.items()]
    return LabelledSet(
        pictures=tuple(with_scenes(pictures, clues)),
        formats=tuple(sorted(formats)),
        problems=tuple(problems),
        notes=tuple(notes),
    )


def _gather(folder: Folder, names: Names, found: _Found, problems: list[Problem]) -> list[str]:
    entries, unread = entries_in(folder, lambda name: names.ours(name) is not None)
    problems += unread
    used, others = set[Path](), Counter[str]()
    for entry in entries:
        if entry.alone or entry.named:
            try:
                used.add(path := entry.source if entry.label else folder.picture_of(entry))
                if entry.reference:
                    used.add(entry.source.parent / entry.reference)
                if not _is_for(entry.detector, names.classes):
                    others[entry.detector or ""] += 1
                elif entry not in (own := found.setdefault(path, (folder.root, []))[1]):
                    own.append(entry)
                continue
            except ValueError as error:
                entry.refuse("", str(error))
        problems += entry.problems
    notes = [
        f"{count} of the pictures were exported for {it}, and are left out." for it, count in others.items()
    ]
    if bare := [path for path in folder.pictures if path not in used]:
        notes.append(
            f"{len(bare)} of the pictures have no labels and are left out, such as {bare[0]}. "
            "A picture with nothing in it needs an empty label."
        )
    return notes


def _is_for(detector: str | None, classes: Sequence[str] | None) -> bool:
    """An export has a folder for each detector, and `background` in one says nothing of another's things."""
    if classes is None or detector is None:
        return True
    built_in = {name for name, own in CLASSES.items() if own[0] in classes}
    return detector in built_in if built_in else detector not in CLASSES


def _check_names(entries: list[Entry], names: Names) -> list[str]:
    used, first_in = Counter[str](), dict[str, Path]()
    for entry in entries:
        for label in [entry.label] if entry.label else (shape.label for _, shape in entry.drawn):
            name, unchecked = without_unchecked(label)
            if name.strip() and not (unchecked and names.ours(name) is None):
                used[name] += 1
                first_in.setdefault(name, entry.source)
    return names.check(used, first_in)


def _inspected(path: Path) -> Facts | Problem:
    try:
        return inspect(path)
    except (OSError, ValueError) as error:
        return Problem(file=path, message=in_words(error))


def _labelled(
    path: Path,
    entries: list[Entry],
    facts: Facts,
    names: Names,
    changes: Counter[str],
    problems: list[Problem],
) -> Labelled | None:
    """Several files may label one picture: with different classes, or the same in another format."""
    whole: Labelled | None = None
    for entry in entries:
        try:
            picture = fitted(entry, path, facts, names, changes)
        except ValueError as error:
            problems.append(
                Problem(file=entry.source, where="" if entry.alone else entry.named, message=str(error))
            )
            continue
        finally:
            problems += entry.problems
        if whole is None or picture is None:
            whole = whole or picture
        elif not {shape.label for shape in whole.shapes} & {
            shape.label for shape in picture.shapes
        } and not any(
            iou(one.box, other.box) > _SAME_BOX for one in whole.shapes for other in picture.shapes
        ):
            whole = replace(
                whole,
                shapes=whole.shapes + picture.shapes,
                harmless=whole.harmless + picture.harmless,
                partial=whole.partial or picture.partial,
            )
        elif not _agree(whole, picture):
            message = f"it and {entries[0].source} label {path.name} differently; remove the older one"
            problems.append(Problem(file=entry.source, message=message))
            return None
    is_blank = whole and whole.partial and not (whole.classes or whole.harmless)
    if is_blank:
        changes["have nothing that is both checked and usable, and are left out"] += 1
    return None if is_blank else whole


def _agree(one: Labelled, other: Labelled) -> bool:
    """To the pixel or two that formats round away."""
    return len(one.shapes) == len(other.shapes) and all(
        any(
            shape.label == twin.label
            and max(abs(a - b) for a, b in zip(shape.box, twin.box, strict=True)) <= 2
            for twin in other.shapes
        )
        for shape in one.shapes
    )
