"""What the shipped model is, and what it is made from."""

import csv
import hashlib
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal, get_args

import cv2
import numpy as np

from ...schemas.bundles import BoxSpec, Source
from ...schemas.rails import ObstacleKind
from ...simulator.obstacles.sprites import Sprite, tight
from ..rounds import Round
from .frames import Frame, Survey

Split = Literal["train", "validation", "test"]
KINDS: tuple[ObstacleKind, ...] = get_args(ObstacleKind)

NETWORKS = {
    "finder": BoxSpec(
        backbone="mobilenetv4_conv_small.e2400_r224_in1k",
        channels=64,
        classes=KINDS,
        long_side_px=960,
        threshold=0.36,
    ),
    "checker": BoxSpec(
        backbone="efficientnet_lite0.ra_in1k", channels=96, classes=KINDS, long_side_px=160, threshold=0.57
    ),
}
ROUNDS = (
    Round(steps=1500, batch=96, learning_rate=0.001),
    Round(steps=1170, batch=24, learning_rate=0.0003, reuse=2),
    Round(steps=320, batch=24, learning_rate=0.0002, reuse=2),
)
CAMERAS = {
    "sydney": ("*/sydney/*.jpg", 7),
    "dutch": ("dutch-ride/frames/*.jpg", 4),
    "nordland": ("*/nordland/*.jpg", 2.5),
    "tram": ("rides/tram/images/*.jpg", 2.5),
    "yard": ("fixed-camera/yard/images/*.jpg", 1.5),
    "alpine": ("rails/alpine/*.jpg", 1),
    "grey": ("rails/grey/*.jpg", 1),
}
"""Each one's pictures, and how often training draws from them."""
LAST_DUTCH_FRAME = 71
"""Later frames are never trained on."""
SOURCES = (
    Source(name="Drawn people, vehicles, animals, debris and line-side furniture", terms="Part of Lineside"),
    Source(
        name="Cut-outs from COCO photos", terms="CC BY 2.0, CC BY-SA 2.0 or no known restrictions, by photo"
    ),
    Source(
        name="Pedestrians cut from OpenCV's sample vtest.avi", terms="Distributed with OpenCV (Apache-2.0)"
    ),
    Source(name="Sydney, CuongTranXuan/RailVision", terms="None stated"),
    Source(name="Cabview Holland through wang0dong/locoEYE, frames up to 0071", terms="None stated"),
    Source(name="Nordland, NRK through Labels4Rails", terms="Reported as CC BY-SA 3.0"),
    Source(name="Tram, marridG/2022-AU7009; boxes by Roboflow user au7009", terms="CC BY 4.0 stated"),
    Source(
        name="Yard, OddirajuHarshitha/Railway-Sentry; boxes by prathyusha-qg6dj", terms="CC BY 4.0 stated"
    ),
    Source(name="Ballast as a texture, from DEMACARTI/Code_on_track", terms="CC BY 4.0 stated, unconfirmed"),
    Source(name="Further boxes model-labelled by facebook/detr-resnet-50", terms="Apache-2.0"),
    Source(name="Backbones pretrained on ImageNet-1k, from timm", terms="Apache-2.0; ImageNet's terms apply"),
)


def split_of(camera: str, name: str) -> Split:
    """Whole cameras and unbroken stretches are held out, since neighbouring frames are nearly the same."""
    number = int(re.findall(r"\d+", f"0 {Path(name).stem}")[-1])
    if camera in ("alpine", "grey") or (camera == "dutch" and number > LAST_DUTCH_FRAME):
        return "test"
    if camera == "yard":
        return "test" if re.fullmatch(r"2_\d{3}\.jpg", name) else "train"
    kept_out = {
        "sydney": 640 <= number <= 720,
        "nordland": name.startswith("data"),
        "tram": number >= 150 if name.startswith("1_") else number >= 115,
    }
    return "validation" if kept_out.get(camera) else "train"


def paths(data: Path, camera: str, split: Split) -> list[Path]:
    return [path for path in sorted(data.glob(CAMERAS[camera][0])) if split_of(camera, path.name) == split]


def frames(data: Path, camera: str, split: Split, survey: Survey) -> list[Frame]:
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(lambda path: Frame.read(data, path, survey), paths(data, camera, split)))


def read_sprite(path: Path, kind: ObstacleKind, height_m: float) -> Sprite:
    return Sprite(tight(np.asarray(cv2.imread(str(path), cv2.IMREAD_UNCHANGED))), kind, height_m)


def cutouts(data: Path, *splits: Split) -> dict[str, Sprite]:
    """Whole photos are set aside in the order of their addresses' hashes: a third of the cut-outs for the
    test, then a ninth for validation."""
    rows = list(csv.DictReader((data / "cutouts/credits.csv").read_text(encoding="utf-8").splitlines()))
    per_photo, split = Counter(row["photo"] for row in rows), dict[str, Split]()
    for photo in sorted(per_photo, key=lambda photo: hashlib.sha256(photo.encode()).digest()):
        share = sum(per_photo[each] for each in split) / len(rows)
        split[photo] = "test" if share < 1 / 3 else "validation" if share < 4 / 9 else "train"
    kinds: dict[str, ObstacleKind] = {kind: kind for kind in KINDS}
    return {
        row["file"]: read_sprite(data / "cutouts" / row["file"], kinds.get(row["group"], "unknown"), 1.3)
        for row in rows
        if split[row["photo"]] in splits
    }
