"""COCO: one JSON file for many pictures."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import TypeAdapter

from ..sets import Shape
from .entries import Entry, Lenient, Number, is_yes, text_in, turned_box

_POLYGONS = TypeAdapter(list[list[Number]])


class _Image(Lenient):
    id: str
    file_name: str
    width: Number | None = None
    height: Number | None = None
    group: str | None = None


class _Category(Lenient):
    id: str
    name: str


class _Annotation(Lenient):
    category_id: str
    bbox: list[Number] | None = None
    segmentation: object = None
    iscrowd: bool | None = None
    difficult: bool | None = None
    text: str | None = None
    origin: str | None = None
    attributes: dict[str, object] | None = None


class _File(Lenient):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[dict[str, object]]


def read(path: Path, document: object) -> list[Entry]:
    file = _File.model_validate(document)
    names = {category.id: category.name for category in file.categories}
    entries = {
        image.id: Entry(
            source=path,
            format="COCO",
            named=image.file_name,
            alone=False,
            size_wh=(image.width, image.height) if image.width and image.height else None,
            groups=(image.group,) if image.group else (),
        )
        for image in file.images
    }
    if len(entries) < len(file.images) or len(names) < len(file.categories):
        raise ValueError("two images, or two categories, have the same id")
    strays = Entry(source=path, format="COCO", alone=False)
    for index, given in enumerate(file.annotations, 1):
        where = f"annotation {str(given.get('id', index))[:30]}"
        if (entry := entries.get(str(given.get("image_id")))) is None:
            strays.refuse(where, "its image_id is that of no image")
            continue
        with entry.trying(where):
            annotation = _Annotation.model_validate(given)
            entry.drawn.append((where, _shape(annotation, names)))
            entry.model_labelled |= annotation.origin == "model-labelled"
    return [*entries.values(), strays]


def _shape(annotation: _Annotation, names: Mapping[str, str]) -> Shape:
    if annotation.category_id not in names:
        raise ValueError("its category_id is that of no category")
    attributes = annotation.attributes or {}
    outlines = annotation.segmentation if isinstance(annotation.segmentation, list) else []
    if len(outlines) == 1 and len(flat := _POLYGONS.validate_python(outlines)[0]) >= 6 and len(flat) % 2 == 0:
        kind, points = "polygon", tuple(zip(flat[::2], flat[1::2], strict=True))
    elif annotation.bbox and len(annotation.bbox) == 4:
        x, y, width, height = annotation.bbox
        kind, points = turned_box((x, y, x + width, y + height), str(attributes.get("rotation") or 0))
    else:
        raise ValueError("it has no bbox of four numbers")
    return Shape(
        label=names[annotation.category_id],
        kind=kind,
        points=points,
        difficult=bool(annotation.difficult or annotation.iscrowd) or is_yes(attributes.get("difficult")),
        text=annotation.text or text_in(attributes),
    )
