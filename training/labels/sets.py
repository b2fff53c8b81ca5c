"""Pictures with their labels, whatever format they came in."""

import base64
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, cast

import cv2
import numpy as np

from ...schemas.pictures import BoxXyxy, Pixels, eight_bits
from ...schemas.rails import PointXy

ShapeKind = Literal["box", "polygon", "polyline"]


class LabelError(ValueError):
    """The labels cannot be used. The message names the cause and the way out."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Shape:
    label: str
    kind: ShapeKind
    points: tuple[PointXy, ...]
    """In pixels of the upright picture. A box has its upper left and its lower right corner."""
    difficult: bool = False
    """It counts neither way: it need not be found, and finding it is no mistake."""
    unchecked: bool = False
    """A model drew it and nobody has looked. Once read, such a shape is always `difficult` too."""
    text: str | None = None
    """A post's face."""

    @classmethod
    def of_box(cls, label: str, box: BoxXyxy) -> "Shape":
        return cls(label=label, kind="box", points=(box[:2], box[2:]))

    @property
    def box(self) -> BoxXyxy:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


@dataclass(frozen=True, kw_only=True, slots=True)
class Labelled:
    path: Path
    """The picture, or the LabelMe file that holds it."""
    size_wh: tuple[int, int]
    """Upright."""
    shapes: tuple[Shape, ...] = ()
    label: str | None = None
    """The class of the whole picture, from its class folder. It then has no shapes, and is `partial`."""
    harmless: tuple[BoxXyxy, ...] = ()
    """Regions that are known to hold nothing, such as a false alarm's."""
    partial: bool = False
    """Nothing is known outside `shapes` and `harmless`. Otherwise, all the rest is background."""
    scene: str = ""
    """Pictures that show the same place or thing share it."""
    alike: str = ""
    """Near-duplicates share it. They share their scene too."""
    camera: str | None = None
    reference: Path | None = None
    """A fixed camera's picture of the same view with nothing in it."""
    model_labelled: bool = False
    """Its file says that a model made the labels."""

    @property
    def classes(self) -> list[str]:
        """One for each label that counts."""
        return [self.label] if self.label else [shape.label for shape in self.shapes if not shape.difficult]

    def data(self) -> bytes:
        """The picture, encoded."""
        return encoded(self.path)

    def pixels(self, *, grey: bool = False) -> Pixels:
        """Upright, with one channel or three."""
        flags = cv2.IMREAD_ANYDEPTH | (cv2.IMREAD_GRAYSCALE if grey else cv2.IMREAD_COLOR)
        pixels = cv2.imdecode(np.frombuffer(self.data(), np.uint8), flags)
        if pixels is None:
            raise LabelError(f"{self.path} is cut off or damaged.")
        return np.atleast_3d(eight_bits(cast(Pixels, pixels)))


def encoded(path: Path) -> bytes:
    data = path.read_bytes()
    return base64.b64decode(json.loads(data)["imageData"]) if path.suffix.lower() == ".json" else data


@dataclass(frozen=True, kw_only=True, slots=True)
class Problem:
    file: Path
    where: str = ""
    """Such as `line 3`."""
    message: str

    def __str__(self) -> str:
        return f"{self.file}{f', {self.where}' if self.where else ''}: {self.message}"


@dataclass(frozen=True, kw_only=True)
class LabelledSet:
    pictures: tuple[Labelled, ...]
    formats: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    """Bad labels. Each was left out, in such a way that it teaches nothing wrong."""
    notes: tuple[str, ...] = ()
    """What was renamed, rescaled or passed over."""

    @property
    def counts(self) -> Counter[str]:
        return Counter(name for picture in self.pictures for name in picture.classes)


@dataclass(frozen=True, kw_only=True)
class Split:
    training: tuple[Labelled, ...]
    held_out: tuple[Labelled, ...]
    """Empty if the set is one scene."""
    notes: tuple[str, ...] = ()
    """What the user should know, such as a class that is on one side only."""
