"""One picture's labels as its file has them, and what the readers share."""

import math
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, FiniteFloat, ValidationError

from ....schemas.pictures import BoxXyxy
from ....schemas.problems import explain
from ....schemas.rails import PointXy
from ..sets import Problem, Shape, ShapeKind

MAX_FILE_BYTES = 512 * 2**20
SHARES = (1.0, 1.0)
"""The size of a picture whose labels are given as shares of its width and height."""

Number = Annotated[FiniteFloat, BeforeValidator(lambda it: number(it) if isinstance(it, str) else it)]


class Lenient(BaseModel):
    """Every tool adds fields of its own."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


@dataclass(kw_only=True)
class Entry:
    source: Path
    format: str
    named: str = ""
    """The picture, as the file names it."""
    alone: bool = True
    """The file is for this picture only, so its own name tells which."""
    embedded: bool = False
    size_wh: tuple[float, float] | None = None
    """Of the picture that was labelled, if the file says."""
    drawn: list[tuple[str, Shape]] = field(default_factory=list)
    """Each with its place in the file."""
    label: str | None = None
    partial: bool = False
    model_labelled: bool = False
    groups: tuple[str, ...] = ()
    camera: str | None = None
    reference: str | None = None
    detector: str | None = None
    """The one for which it was exported."""
    problems: list[Problem] = field(default_factory=list)

    def refuse(self, where: str, message: str) -> None:
        """What a bad label stood for is unknown, so the rest of the picture is no longer background."""
        self.problems.append(Problem(file=self.source, where=where, message=message))
        self.partial = True

    @contextmanager
    def trying(self, where: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.refuse(where, in_words(error))


def in_words(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "it is not in UTF-8; save it so"
    if isinstance(error, OSError) and error.strerror:
        return f"it cannot be read: {error.strerror}"
    return explain(error) if isinstance(error, ValidationError) else " ".join(str(error).split())[:300]


def contents(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
    return path.read_bytes()


def number(text: str | None) -> float:
    """A comma is a decimal comma: no tool groups the thousands of a coordinate."""
    try:
        if abs(value := float(unicodedata.normalize("NFKC", text or "").replace(",", "."))) < 1e9:
            return value
    except ValueError:
        pass
    raise ValueError(f"{text[:30]!r} is not a number" if text and text.strip() else "a number is missing")


def is_yes(value: object) -> bool:
    return str(value).strip().lower() in ("1", "1.0", "true", "yes")


def text_in(attributes: Mapping[str, object]) -> str | None:
    """A post's face."""
    text = next((value for name, value in attributes.items() if name.lower() == "text"), None)
    return None if text is None else str(text).strip() or None


def turned_box(box: BoxXyxy, degrees: str) -> tuple[ShapeKind, tuple[PointXy, ...]]:
    """CVAT gives a turned box as it was before, and the clockwise angle about its centre."""
    x1, y1, x2, y2 = box
    if not (angle := math.radians(number(degrees))):
        return "box", ((x1, y1), (x2, y2))
    centre, turn = complex(x1 + x2, y1 + y2) / 2, complex(math.cos(angle), math.sin(angle))
    corners = [centre + (complex(x, y) - centre) * turn for x, y in ((x1, y1), (x2, y1), (x2, y2), (x1, y2))]
    return "polygon", tuple((corner.real, corner.imag) for corner in corners)
