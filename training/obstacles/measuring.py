"""Measuring rails, obstacles and clearance together, as `lineside detect rails` runs them."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from ...models.obstacles.predictor import ObstaclePredictor
from ...models.rails.predictor import RailPredictor
from ...schemas.clearance import ClearanceRules
from ...schemas.pictures import BoxXyxy, Picture, Pixels
from ...schemas.rails import Obstacle, RailLines
from ...simulator.chance import log_uniform, pick
from ...simulator.obstacles.harmless import SPACING_M
from ...simulator.obstacles.pasting import paste
from ...simulator.obstacles.sprites import Sprite
from ...track.boxes import iou, share_within
from ...track.clearance import place
from ...track.corridor import Corridor
from ..rails.labels import read_picture
from .frames import Frame

_LEAST_IOU = 0.2
_CUTOUT_PX, _CUTOUT_M = (30, 200), (0.6, 1.9)
_ROAD_USERS_CROSS = range(105, 142)
"""The frames of the Dutch ride that are not known to be clear."""


@dataclass(frozen=True)
class Watch:
    rails: RailPredictor
    obstacles: ObstaclePredictor

    @classmethod
    def load(cls, model: Path) -> "Watch":
        return cls(RailPredictor.load(), ObstaclePredictor.load(folder=model))

    def intruders(self, pixels: Pixels) -> list[Obstacle]:
        picture = Picture.full(pixels)
        (rails,) = self.rails.find([picture])
        found = self.obstacles.find(picture, rails)
        return [
            each
            for each in found
            if place(rails, each.box, picture.source_size_wh, ClearanceRules()).intrudes
        ]


def same_thing(one: BoxXyxy, other: BoxXyxy) -> bool:
    return iou(one, other) >= _LEAST_IOU


class Trial(NamedTuple):
    name: str
    frame: str
    height_px: float
    relit: bool
    found: bool
    alarmed: bool
    """Found, or some part of it was."""


def cutout_trials(
    watch: Watch,
    frames: Sequence[Frame],
    rails: Mapping[str, RailLines],
    sprites: Mapping[str, Sprite],
    each: int,
) -> Iterator[Trial]:
    """Each cut-out stands between the labelled rails, which the rail model must then find for itself."""
    rng = np.random.default_rng(0)
    tracks = [
        (frame, track) for frame in frames if (track := Corridor.between(rails.get(frame.name, RailLines())))
    ]
    for name, sprite in sprites.items():
        for index in range(each):
            frame, track = pick(rng, tracks)
            height_px = log_uniform(rng, *_CUTOUT_PX)
            row = track.row_of(SPACING_M * height_px / rng.uniform(*_CUTOUT_M))
            row = float(np.clip(row, track.rows[0], track.rows[-1]))
            x = float(track.centre_px(row) + rng.uniform(-0.5, 0.5) * track.spacing_px(row))
            pixels, relit = frame.pixels.copy(), index % 2 == 1
            box, _ = paste(pixels, sprite.bgra, (x, row), height_px, (0.5, 0.5), rng if relit else None)
            saved = cv2.imdecode(
                cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 85])[1], cv2.IMREAD_COLOR
            )
            boxes = [each.box for each in watch.intruders(np.asarray(saved, np.uint8))]
            found = any(same_thing(box, each) for each in boxes)
            in_part = any(share_within(each, box) > 0.5 for each in boxes)
            yield Trial(name, frame.name, height_px, relit, found, found or in_part)


def labelled_found(predictor: ObstaclePredictor, frames: Sequence[Frame]) -> tuple[int, int, int]:
    """Searching whole pictures: the labelled things found, all labelled things, and other things found."""
    hits = labelled = others = 0
    for frame in frames:
        found = predictor.find(Picture.full(frame.pixels), RailLines())
        same = np.array([[same_thing(a.box, b.box) for a in found] for b in frame.given], bool)
        same = same.reshape(len(frame.given), len(found))
        hits, labelled = hits + int(same.any(axis=1).sum()), labelled + len(frame.given)
        others += int((~same.any(axis=0)).sum())
    return hits, labelled, others


def crossing(watch: Watch, ride: Path) -> Iterator[str]:
    found = {path.name: watch.intruders(read_picture(path)) for path in sorted(ride.glob("frames/*.jpg"))}
    for row in csv.DictReader((ride / "intrusions.csv").read_text(encoding="utf-8").splitlines()):
        x1, y1, x2, y2 = (float(row[edge]) for edge in ("x1", "y1", "x2", "y2"))
        scores = [each.score for each in found[row["file"]] if same_thing((x1, y1, x2, y2), each.box)]
        outcome = f"found ({max(scores):.2f})" if scores else "MISSED"
        yield f"{row['file']} {row['what']}, {y2 - y1:.0f} px tall: {outcome}"
    clear = [name for name in found if int(Path(name).stem) not in _ROAD_USERS_CROSS]
    wrong = [name for name in clear if found[name]]
    yield f"intrusions in {len(wrong)} of {len(clear)} clear frames {' '.join(wrong)}"
