"""The files of a set, and which picture each label file means."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from ...schemas.picture_files import SUFFIXES, in_natural_order
from .formats.entries import Entry
from .sets import LabelError

_OF_PICTURES = {
    "images",
    "image",
    "imgs",
    "img",
    "jpegimages",
    "pictures",
    "photos",
    "frames",
    "图片",
    "图像",
}
_OF_LABELS = {"labels", "label", "annotations", "annotation", "xml", "xmls", "json", "txt", "标注", "标签"}
_SIDES = re.compile(r"(train(ing)?|val(id(ation)?)?|test(ing)?|default)\d*")
_LABEL_SUFFIXES = {".json", ".xml", ".txt", ".csv"}

Place = tuple[str, ...]


def plain(name: str) -> str:
    """As it compares on Windows and on a Mac."""
    return unicodedata.normalize("NFKC", name).casefold().strip()


@lru_cache(4096)
def place_of(folder: Path) -> Place:
    """The same for `images/train` and `labels/train`."""
    return tuple(part for part in map(plain, folder.parts) if part not in _OF_PICTURES | _OF_LABELS)


def telling(parts: Place) -> Place:
    """Without the folders that say only what a picture is for."""
    return tuple(
        it for it in parts if plain(it) not in _OF_PICTURES | _OF_LABELS and not _SIDES.fullmatch(plain(it))
    )


class Folder:
    """What lies in and below a folder, and in its twin: `labels` for `images`, or the reverse."""

    def __init__(self, data: Path) -> None:
        data = Path(os.path.abspath(data))  # noqa: PTH100  A link keeps its name, and so its neighbours.
        if not data.exists():
            raise LabelError(f"{data} is not there.")
        if data.is_file() and data.suffix.lower() not in {*_LABEL_SUFFIXES, ".yaml", ".yml"}:
            raise LabelError(f"{data} is no label file. Give a folder; unpack an archive first.")
        self.root = data if data.is_dir() else data.parent
        files = list(_walk([self.root, *_twins(self.root)]))
        self.pictures = [path for path in files if path.suffix.lower() in SUFFIXES]
        if not self.pictures and plain(self.root.name) in _OF_LABELS:  # COCO's lie beside `train2017`.
            self.pictures = [path for path in _walk([self.root.parent]) if path.suffix.lower() in SUFFIXES]
        is_one = data.is_file() and data.suffix.lower() in _LABEL_SUFFIXES
        self.labels = [data] if is_one else [it for it in files if it.suffix.lower() in _LABEL_SUFFIXES]
        self._by_name: defaultdict[str, list[Path]] = defaultdict(list)
        self._by_place: defaultdict[tuple[Place, str], list[Path]] = defaultdict(list)
        for path in self.pictures:
            for name in plain(path.stem), plain(path.name):
                self._by_name[name].append(path)
                self._by_place[place_of(path.parent), name].append(path)
        self._paired = {place_of(path.parent) for path in self.labels if self._beside(path)}

    def has_picture_for(self, label: Path) -> bool:
        return plain(label.stem) in self._by_name

    def picture_of(self, entry: Entry) -> Path:
        """The file's own name counts first, since people rename both and the name inside goes stale."""
        source, named = entry.source, Path(entry.named.strip().replace("\\", "/"))
        if entry.alone and (beside := self._beside(source)):
            return _one(beside, entry, named)
        if named.suffix.lower() in SUFFIXES and os.path.isfile(path := source.parent / named):  # noqa: PTH113
            return Path(os.path.normpath(path))
        names = [plain(source.stem)] * entry.alone + [plain(named.name), plain(named.stem)]
        for name in names:
            if found := self._by_place.get((place_of(source.parent / named.parent), name)):
                return _one(found, entry, named)
        # Where its neighbours found their pictures at hand, one of that name elsewhere is another picture.
        if not (entry.alone and place_of(source.parent) in self._paired):
            for name in names:
                if found := self._by_name.get(name):
                    return _one(found, entry, named)
        if entry.embedded:
            return source
        raise ValueError(f"its picture {entry.named[:200] or source.stem} is not there")

    def _beside(self, label: Path) -> list[Path]:
        return self._by_place.get((place_of(label.parent), plain(label.stem)), [])


def _one(found: list[Path], entry: Entry, named: Path) -> Path:
    if len(found) == 1:
        return found[0]
    # CVAT's `instances_train.json` is for `images/train`.
    hints = {*map(plain, (*entry.source.parent.parts, *named.parts)), *plain(entry.source.stem).split("_")}

    def fit(path: Path) -> tuple[int, bool]:
        return len(hints.intersection(map(plain, path.parts))), path.stem in (entry.source.stem, named.stem)

    best, second, *_ = sorted(found, key=fit, reverse=True)
    if fit(best) == fit(second):
        raise ValueError(f"its picture could be {best} or {second}")
    return best


def _twins(root: Path) -> Iterator[Path]:
    for folder in root, root.parent:
        for own, other in (_OF_PICTURES, _OF_LABELS), (_OF_LABELS, _OF_PICTURES):
            if plain(folder.name) in own:
                for sibling in sorted(folder.parent.iterdir()):
                    if plain(sibling.name) in other and (twin := sibling / root.relative_to(folder)).is_dir():
                        yield twin


def _walk(roots: list[Path]) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise LabelError(f"{error.filename} cannot be read: {error.strerror}.")

    seen: set[str] = set()
    for root in roots:
        for parent, folders, names in os.walk(root, onerror=refuse, followlinks=True):
            if (real := os.path.realpath(parent)) in seen:
                folders.clear()
                continue
            seen.add(real)
            folders[:] = in_natural_order(it for it in folders if it[0] != "." and it != "__MACOSX")
            paths = (Path(parent, name) for name in in_natural_order(names) if name[0] != ".")
            yield from (path for path in paths if path.is_file())
