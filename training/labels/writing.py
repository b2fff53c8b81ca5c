"""A folder of exported pictures with LabelMe files, in which nothing that a person did is ever undone."""

import hashlib
import json
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from pydantic import JsonValue, TypeAdapter, ValidationError

from ...schemas.picture_files import SUFFIXES
from .formats import labelme
from .formats.entries import Entry, in_words
from .names import BACKGROUND, CLASSES, PARTIAL, UNCHECKED
from .sets import LabelError, Shape

RECORD, FOR_CVAT = ".exported.json", "cvat.zip"
Outcome = Literal["new", "updated", "unchanged", "corrected", "disputed", "removed"]
"""`disputed` is `corrected`, where the verdicts have changed as well."""
_SHAPE_TYPES = {"box": "rectangle", "polygon": "polygon", "polyline": "linestrip"}
_MARKER_PX = 24


@dataclass(frozen=True, kw_only=True)
class _Written:
    file: str
    """The checksum of the label file."""
    checked: str
    """That of the shapes which verdicts gave."""


_RECORD = TypeAdapter(dict[str, _Written])


class ExportFolder:
    """One detector's. Its record tells the files that are still as written from those that were edited."""

    def __init__(self, path: Path) -> None:
        self.path = path
        files = list(path.iterdir()) if path.is_dir() else []
        self._pictures = {file.stem: file for file in files if file.suffix.lower() in SUFFIXES}
        try:
            self.written = (
                _RECORD.validate_json((path / RECORD).read_bytes()) if path / RECORD in files else {}
            )
        except ValidationError:
            raise LabelError(
                f"{path / RECORD} is damaged. Delete it: every file is then kept as it is."
            ) from None

    def picture(self, name: str) -> Path | None:
        return self._pictures.get(name)

    def is_removed(self, name: str) -> bool:
        return name in self.written and not (self.picture(name) and (self.path / f"{name}.json").exists())

    def add_picture(self, name: str, suffix: str, data: bytes) -> Path:
        return self._pictures.setdefault(name, self.add_file(name + suffix, data))

    def add_file(self, name: str, data: bytes) -> Path:
        """Nobody sees it half written."""
        (path := self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (draft := path.with_name(f".{path.name}.part")).write_bytes(data)
        return draft.replace(path)

    def label(
        self, name: str, size_wh: tuple[int, int], shapes: list[Shape], more: Mapping[str, JsonValue]
    ) -> Outcome:
        """The picture is only partly labelled. `more` goes into the file too, and LabelMe keeps it."""
        document = {
            "version": "5.0.0",
            "flags": {PARTIAL: True, "model_labelled": True},
            "shapes": [_in_labelme(shape) for shape in shapes],
            "imagePath": self._pictures[name].name,
            "imageData": None,
            "imageHeight": size_wh[1],
            "imageWidth": size_wh[0],
            "detector": self.path.name,
            **more,
        }
        data, path = json.dumps(document, indent=2).encode(), self.path / f"{name}.json"
        checked = repr([(shape.label, shape.points) for shape in shapes if not shape.unchecked])
        new, old = _Written(file=_checksum(data), checked=_checksum(checked.encode())), self.written.get(name)
        there = _checksum(path.read_bytes()) if path.exists() else None
        if there not in (None, new.file, old and old.file):
            if old is None or old.checked == new.checked:
                return "corrected"
            self.written[name] = _Written(file=old.file, checked=new.checked)
            return "disputed"
        if there != new.file:
            self.add_file(path.name, data)
        self.written[name] = new
        return "new" if there is None else "unchanged" if there == new.file else "updated"

    def close(self) -> None:
        if self.written:
            self.add_file(
                RECORD, json.dumps({name: asdict(it) for name, it in self.written.items()}).encode()
            )

    def pack_for_cvat(self) -> Path:
        """The files as they now are, laid out as CVAT's own COCO exports are."""
        entries = {
            picture: _entry(path)
            for name, picture in sorted(self._pictures.items())
            if (path := self.path / f"{name}.json").exists()
        }
        classes = [*CLASSES.get(self.path.name, ()), BACKGROUND, PARTIAL]
        with zipfile.ZipFile(
            draft := self.path / f".{FOR_CVAT}.part", "w", strict_timestamps=False
        ) as archive:
            archive.writestr("annotations/instances_default.json", json.dumps(_coco(entries, classes)))
            for picture in entries:
                archive.write(picture, f"images/default/{picture.name}")
        return draft.replace(self.path / FOR_CVAT)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def _in_labelme(shape: Shape) -> dict[str, object]:
    return {
        "label": UNCHECKED * shape.unchecked + shape.label,
        "points": [[round(float(value), 1) for value in point] for point in shape.points],
        "group_id": None,
        "description": shape.text or "",
        "shape_type": _SHAPE_TYPES[shape.kind],
        "flags": {},
    }


def _entry(path: Path) -> Entry:
    try:
        return labelme.read(path, json.loads(path.read_bytes()))[0]
    except ValueError as error:
        raise LabelError(f"{path}: {in_words(error)}") from None


def _coco(entries: Mapping[Path, Entry], classes: Iterable[str]) -> dict[str, object]:
    """CVAT drops what a file says of a whole picture, so a small box stands for `partial`."""
    ids = {name: number for number, name in enumerate(classes, 1)}
    images: list[object] = []
    annotations: list[object] = []
    for image_id, (picture, entry) in enumerate(entries.items(), 1):
        width, height = map(round, entry.size_wh or (0, 0))
        images.append({"id": image_id, "file_name": picture.name, "width": width, "height": height})
        shapes = [shape for _, shape in entry.drawn if shape.kind != "polyline" and shape.points]
        if entry.partial or len(shapes) < len(entry.drawn):
            shapes.append(Shape.of_box(PARTIAL, (0, 0, _MARKER_PX, _MARKER_PX)))
        for shape in shapes:
            x1, y1, x2, y2 = shape.box
            outline = [value for point in shape.points for value in point]
            annotation = {
                "id": len(annotations) + 1,
                "image_id": image_id,
                "category_id": ids.setdefault(shape.label, len(ids) + 1),
                "bbox": [x1, y1, x2 - x1, y2 - y1],
                "area": (x2 - x1) * (y2 - y1),
                "segmentation": [outline] if shape.kind == "polygon" else [],
                "iscrowd": 0,
                "attributes": {"difficult": shape.difficult, "text": shape.text or ""},
            }
            annotations.append(annotation)
    categories = [{"id": number, "name": name, "supercategory": ""} for name, number in ids.items()]
    return {
        "info": {},
        "licenses": [],
        "categories": categories,
        "images": images,
        "annotations": annotations,
    }
