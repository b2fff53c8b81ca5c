"""Labelled frames, in LabelMe's format."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ...schemas.pictures import Pixels
from ...schemas.rails import RailLines

_NAMES = {"left": "left_rail", "right": "right_rail"}


@dataclass(frozen=True)
class Labelled:
    picture: Path
    rails: RailLines


def read_picture(path: Path) -> Pixels:
    pixels = cv2.imread(str(path))
    if pixels is None:
        raise FileNotFoundError(f"{path} is missing or is not a picture.")
    return np.asarray(pixels, np.uint8)


def read_label(path: Path) -> Labelled:
    """A rail may have been drawn from either end."""
    try:
        label = json.loads(path.read_bytes())
        shapes = {shape["label"]: shape["points"] for shape in label["shapes"]}
        rails = {side: sorted(shapes[name], key=lambda xy: -xy[1]) for side, name in _NAMES.items()}
        picture = path.parent / label["imagePath"].replace("\\", "/")
        return Labelled(picture.resolve(), RailLines.model_validate(rails))
    except (KeyError, TypeError, ValueError) as error:
        raise ValueError(
            f"{path} is not a LabelMe file with a left_rail and a right_rail: {error}"
        ) from error


def write_label(labelled: Labelled, size_wh: tuple[int, int], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    label = {
        "version": "5.0.0",
        "flags": {"model_labelled": True},
        "shapes": [
            {"label": name, "shape_type": "linestrip", "points": getattr(labelled.rails, side)}
            for side, name in _NAMES.items()
        ],
        "imagePath": os.path.relpath(labelled.picture.resolve(), path.parent.resolve()),
        "imageData": None,
        "imageHeight": size_wh[1],
        "imageWidth": size_wh[0],
    }
    path.write_text(json.dumps(label), encoding="utf-8")
