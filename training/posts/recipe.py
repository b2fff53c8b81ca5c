"""What the shipped model is, and what it is made from."""

import string
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from ...models.posts.predictor import LONG_SIDE_PX
from ...schemas.bundles import BoxSpec, ReaderSpec, Source
from ...schemas.pictures import BoxXyxy, Pixels
from ...simulator.signs.lettering import Typeface, find_typefaces
from ..backgrounds import Backgrounds, drawn_frames
from ..rounds import Round
from .samples import Materials
from .survey import Survey, painted_out

Split = Literal["train", "validation", "test"]
_KINDS = ("km", "gradient", "other")

FINDER = BoxSpec(
    backbone="mobilenetv4_conv_small.e2400_r224_in1k",
    channels=48,
    classes=_KINDS,
    long_side_px=LONG_SIDE_PX,
    threshold=0.45,
)
READER = ReaderSpec(
    backbone="resnet18.a1_in1k",
    channels=192,
    classes=_KINDS,
    size_px=128,
    alphabet=string.digits + "./+-½" + string.ascii_uppercase,
    slots=11,
    threshold=0.2,
)
ROUNDS = {
    "finder": (Round(steps=19_000, batch=128, learning_rate=0.003),),
    "reader": (Round(steps=26_000, batch=512, learning_rate=0.0015),),
}

DUTCH_RIDE = "dutch-ride"
LAST_DEVELOPMENT_FRAME = "0071.jpg"
"""Later frames of the Dutch ride serve for nothing but the final measurement."""
_DUTCH = f"{DUTCH_RIDE}/frames/*.jpg"
_FAR_BOARDS_XY = (200, 1300), (420, 680)
"""Where that ride shows boards too small to be labelled or found. It is covered with the sky above it."""

# Whole families and whole cameras are held out, never single styles or frames.
_FAMILIES: dict[Split, tuple[str, ...]] = {
    "validation": ("Clear Sans", "Karla", "Oxygen"),
    "test": ("Aileron", "Allerta", "B612", "Cantarell", "Manrope", "PT Sans", "Switzera"),
}
_CAMERAS: dict[Split, tuple[tuple[str, float], ...]] = {
    "train": (
        ("rides/sydney/*.jpg", 8),
        (_DUTCH, 5),
        ("rides/tram/images/*.jpg", 2.5),
        ("fixed-camera/yard/images/*.jpg", 1.5),
        ("fasteners-wide/images/*.jpg", 1),
        ("rails/grey/*.jpg", 1),
    ),
    "validation": (("rails/alpine/*.jpg", 1),),
    "test": (("*/nordland/*.jpg", 1),),
}
SOURCES = (
    Source(name="Simulated signs, set in fonts from Debian", terms="Free font licences; no font is shipped"),
    Source(name="Backgrounds: Sydney, CuongTranXuan/RailVision", terms="None stated"),
    Source(
        name="Backgrounds: Cabview Holland through wang0dong/locoEYE, boards painted out", terms="None stated"
    ),
    Source(name="Backgrounds: tram, marridG/2022-AU7009", terms="CC BY 4.0 stated"),
    Source(name="Backgrounds: yard, OddirajuHarshitha/Railway-Sentry", terms="CC BY 4.0 stated"),
    Source(
        name="Backgrounds: track bed, DEMACARTI/Code_on_track", terms="CC BY 4.0 stated, origin unconfirmed"
    ),
    Source(
        name="Backgrounds: shrirang3010/Rail_detect, federicafioretti/railway-detection", terms="None stated"
    ),
    Source(name="Backbones pretrained on ImageNet-1k, from timm", terms="Apache-2.0; ImageNet's terms apply"),
)


def split_of(typeface: Typeface) -> Split:
    for split, names in _FAMILIES.items():
        if typeface.family.startswith(names):
            return split
    return "train"


def _paths(data: Path, pattern: str) -> list[Path]:
    paths = sorted(data.glob(pattern))
    if not paths:
        raise FileNotFoundError(f"No pictures match {data / pattern}.")
    return [path for path in paths if path.name <= LAST_DEVELOPMENT_FRAME] if pattern == _DUTCH else paths


def training_paths(data: Path) -> list[Path]:
    return [path for pattern, _ in _CAMERAS["train"] for path in _paths(data, pattern)]


def _backgrounds(split: Split, data: Path, survey: Survey | None) -> Backgrounds:
    cameras: list[tuple[list[Pixels], float]] = []
    decoys: list[tuple[Pixels, BoxXyxy]] = []
    for pattern, weight in _CAMERAS[split]:
        if pattern == _DUTCH and survey is None:
            continue  # Its boards are for measuring, and only a survey paints them out.
        frames: list[Pixels] = []
        for path in _paths(data, pattern):
            name, frame = path.relative_to(data).as_posix(), np.asarray(cv2.imread(str(path)), np.uint8)
            if survey:
                frame = painted_out(frame, survey.signs.get(name, ()))
                if pattern == _DUTCH:
                    (left, right), (top, bottom) = _FAR_BOARDS_XY
                    frame[top:bottom, left:right] = frame[top - (bottom - top) : top, left:right][::-1]
                decoys += [(frame, box) for box in survey.decoys.get(name, ())]
            frames.append(frame)
        cameras.append((frames, weight))
    if split == "train":
        cameras.append((drawn_frames(8, np.random.default_rng(0)), 0.7))
    return Backgrounds(cameras, decoys)


def materials(split: Split, data: Path, fonts: Path, survey: Survey | None = None) -> Materials:
    families: dict[str, list[Typeface]] = {}
    for typeface in (Typeface(), *find_typefaces([fonts])):
        if split_of(typeface) == split:
            families.setdefault(typeface.family, []).append(typeface)
    if not families:
        raise FileNotFoundError(f"{fonts} holds no font for the {split} split.")
    return Materials(_backgrounds(split, data, survey), list(families.values()))
