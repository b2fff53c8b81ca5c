"""The real downward photos, with their labels, scenes and cross-validation folds."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from ...schemas.pictures import BoxXyxy, Picture, Pixels

FOLDS = 3
_YOLO_KINDS = {"fasteners": {0: "clip", 1: "empty_seat"}, "fasteners-wide": {3: "clip", 0: "empty_seat"}}


class Label(NamedTuple):
    box: BoxXyxy
    kind: str
    difficult: bool = False
    """Counts neither as found nor as missed."""


@dataclass(frozen=True, kw_only=True)
class Photo:
    name: str
    """The path within the data folder."""
    scene: str
    fold: int
    """Every photo of a scene has the same, whichever sets are loaded."""
    colour: Pixels
    labels: tuple[Label, ...]

    @property
    def picture(self) -> Picture:
        """In grey, as an inspection camera would see it."""
        return Picture.full(np.asarray(cv2.cvtColor(self.colour, cv2.COLOR_BGR2GRAY), np.uint8)[..., None])

    def greyed(self, rng: np.random.Generator) -> Pixels:
        return filtered(self.colour, rng)


def filtered(colour: Pixels, rng: np.random.Generator) -> Pixels:
    """In grey through a random filter, so that paint and rust come out now light and now dark."""
    weights = 1.4 * rng.dirichlet((0.8, 0.8, 0.8)) - 0.4 / 3
    return np.asarray(cv2.transform(colour, weights[None]), np.uint8)[..., None]


def load_photos(data: Path, *sets: str) -> list[Photo]:
    """Each set is a folder in `data`, such as `fasteners` or `clips/w-clips`."""
    return [photo for name in sets for photo in (_yolo if name in _YOLO_KINDS else _coco)(data, name)]


def _read(path: Path) -> Pixels:
    pixels = cv2.imread(str(path))
    if pixels is None:
        raise FileNotFoundError(f"{path} is missing or is not a picture.")
    return np.asarray(pixels, np.uint8)


def _yolo(data: Path, name: str) -> list[Photo]:
    """The two fastener sets share photos, whose names hold the time: a minute is a scene."""
    paths = sorted((data / name / "images").glob("*.jpg"))
    if not paths:
        raise FileNotFoundError(f"{data / name / 'images'} holds no pictures.")
    photos: list[Photo] = []
    for path in paths:
        colour = _read(path)
        size_wh = np.tile(colour.shape[1::-1], 2)
        labels: list[Label] = []
        for kind, x, y, w, h in np.loadtxt(data / name / "labels" / f"{path.stem}.txt", ndmin=2).reshape(
            -1, 5
        ):
            if int(kind) in _YOLO_KINDS[name]:
                box = tuple((size_wh * (x - w / 2, y - h / 2, x + w / 2, y + h / 2)).tolist())
                labels.append(Label(box, _YOLO_KINDS[name][int(kind)]))
        minute = re.match(r"IMG_\d{8}_\d\d(\d\d)", path.name)
        scene, fold = (minute[0], int(minute[1]) % FOLDS) if minute else ("undated", 1)
        photos.append(
            Photo(
                name=f"{name}/images/{path.name}", scene=scene, fold=fold, colour=colour, labels=tuple(labels)
            )
        )
    return photos


def _coco(data: Path, name: str) -> list[Photo]:
    """Where pictures have no group, their names begin with the hour and minute."""
    coco = json.loads((data / name / "coco.json").read_bytes())
    kinds = {category["id"]: category["name"] for category in coco["categories"]}
    scenes = [f"{name}/{image.get('group', Path(image['file_name']).name[:4])}" for image in coco["images"]]
    folds = _dealt(scenes)
    photos: list[Photo] = []
    for image, scene in zip(coco["images"], scenes, strict=True):
        path = f"{name}/{image['file_name']}"
        colour = _read(data / path)
        scale = np.tile(np.divide(colour.shape[1::-1], (image["width"], image["height"])), 2)
        labels: list[Label] = []
        for note in coco["annotations"]:
            if note["image_id"] == image["id"]:
                x, y, w, h = note["bbox"]
                box = tuple((scale * (x, y, x + w, y + h)).tolist())
                labels.append(Label(box, kinds[note["category_id"]], note.get("difficult", False)))
        photos.append(Photo(name=path, scene=scene, fold=folds[scene], colour=colour, labels=tuple(labels)))
    return photos


def _dealt(scenes: list[str]) -> dict[str, int]:
    """Largest first, each scene goes to the fold with the fewest photos."""
    sizes, folds = [0] * FOLDS, dict[str, int]()
    for scene, count in Counter(scenes).most_common():
        folds[scene] = sizes.index(min(sizes))
        sizes[folds[scene]] += count
    return folds
