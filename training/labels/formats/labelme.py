"""LabelMe: a JSON file for each picture."""

import math
from pathlib import Path

from pydantic import Field

from ..sets import Shape, ShapeKind
from .entries import Entry, Lenient, Number, is_yes

_KINDS: dict[str, ShapeKind] = {
    "rectangle": "box",
    "mask": "box",
    "circle": "box",
    "polygon": "polygon",
    "rotation": "polygon",
    "oriented_rectangle": "polygon",
    "linestrip": "polyline",
    "line": "polyline",
}


class _Shape(Lenient):
    label: str
    points: list[tuple[Number, Number]]
    shape_type: str | None = None
    description: str | None = None
    difficult: bool | None = None
    flags: dict[str, object] | None = None


class _File(Lenient):
    shapes: list[object]
    flags: dict[str, object] | None = None
    named: str | None = Field(None, alias="imagePath")
    data: str | None = Field(None, alias="imageData")
    width: Number | None = Field(None, alias="imageWidth")
    height: Number | None = Field(None, alias="imageHeight")
    group: str | list[str] | None = None
    camera: str | None = None
    reference: str | None = None
    detector: str | None = None


def read(path: Path, document: object) -> list[Entry]:
    file = _File.model_validate(document)
    flags = {name.lower() for name, value in (file.flags or {}).items() if is_yes(value)}
    entry = Entry(
        source=path,
        format="LabelMe",
        named=file.named or "",
        embedded=bool(file.data),
        size_wh=(file.width, file.height) if file.width and file.height else None,
        partial="partial" in flags,
        model_labelled="model_labelled" in flags,
        groups=(file.group,) if isinstance(file.group, str) else tuple(file.group or ()),
        camera=file.camera,
        reference=file.reference,
        detector=file.detector,
    )
    for index, shape in enumerate(file.shapes, 1):
        with entry.trying(where := f"shape {index}"):
            entry.drawn.append((where, _shape(_Shape.model_validate(shape))))
    return [entry]


def _shape(shape: _Shape) -> Shape:
    kind, points = (shape.shape_type or "polygon").strip().lower(), shape.points
    if kind not in _KINDS:
        raise ValueError(f"a {kind[:30]!r} has no extent; draw a rectangle, a polygon or a line strip")
    if kind == "circle" and len(points) == 2:
        (x, y), radius = points[0], math.dist(*points)
        points = [(x - radius, y - radius), (x + radius, y + radius)]
    return Shape(
        label=shape.label,
        kind=_KINDS[kind],
        points=tuple(points),
        difficult=bool(shape.difficult) or is_yes((shape.flags or {}).get("difficult")),
        text=(shape.description or "").strip() or None,
    )
