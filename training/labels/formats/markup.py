"""The two XML formats: Pascal VOC, and CVAT's own, which alone of its exports holds polylines."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..sets import Shape, ShapeKind
from .entries import Entry, contents, is_yes, number, text_in, turned_box

_OUTLINES: dict[str, ShapeKind] = {"polygon": "polygon", "polyline": "polyline"}


def read(path: Path) -> list[Entry]:
    """Empty for XML of another kind."""
    try:
        root = ElementTree.fromstring(contents(path))
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"it is not well-formed XML: {error}") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    if root.tag == "annotations" and root.find("track") is not None:
        raise ValueError("it is CVAT's format for video; export the task as 'CVAT for images'")
    if root.tag == "annotations":
        return [_cvat(path, image) for image in root.findall("image")]
    return [_voc(path, root)] if root.tag == "annotation" else []


def _voc(path: Path, root: Element) -> Entry:
    entry = Entry(
        source=path,
        format="Pascal VOC",
        named=root.findtext("filename", "").strip(),
        size_wh=_size(root.findtext("size/width"), root.findtext("size/height")),
    )
    for index, thing in enumerate(root.findall("object"), 1):
        with entry.trying(where := f"object {index}"):
            x1, y1, x2, y2 = (
                number(thing.findtext(f"bndbox/{edge}")) for edge in ("xmin", "ymin", "xmax", "ymax")
            )
            attributes = {it.findtext("name", ""): it.findtext("value", "") for it in thing.iter("attribute")}
            kind, points = turned_box((x1, y1, x2, y2), attributes.get("rotation") or "0")
            shape = Shape(
                label=thing.findtext("name", ""),
                kind=kind,
                points=points,
                difficult=is_yes(thing.findtext("difficult")),
                text=text_in(attributes),
            )
            entry.drawn.append((where, shape))
    return entry


def _cvat(path: Path, image: Element) -> Entry:
    named, size_wh = image.get("name", ""), _size(image.get("width"), image.get("height"))
    entry = Entry(source=path, format="CVAT", named=named, alone=False, size_wh=size_wh)
    for index, thing in enumerate((each for each in image if each.tag != "tag"), 1):
        with entry.trying(where := f"{named}, shape {index}"):
            if thing.tag == "box":
                x1, y1, x2, y2 = (number(thing.get(edge)) for edge in ("xtl", "ytl", "xbr", "ybr"))
                kind, points = turned_box((x1, y1, x2, y2), thing.get("rotation", "0"))
            elif thing.tag in _OUTLINES:
                pairs = (pair.partition(",") for pair in thing.get("points", "").split(";"))
                kind, points = _OUTLINES[thing.tag], tuple((number(x), number(y)) for x, _, y in pairs)
            else:
                raise ValueError(f"a {thing.tag[:30]!r} is not read; draw a box, a polygon or a polyline")
            attributes = {it.get("name", ""): it.text or "" for it in thing.iter("attribute")}
            shape = Shape(
                label=thing.get("label", ""),
                kind=kind,
                points=points,
                difficult=is_yes(attributes.get("difficult")),
                text=text_in(attributes),
            )
            entry.drawn.append((where, shape))
    return entry


def _size(width: str | None, height: str | None) -> tuple[float, float] | None:
    """labelImg writes zeros for a picture that it could not measure."""
    size_wh = number(width or "0"), number(height or "0")
    return size_wh if all(size_wh) else None
