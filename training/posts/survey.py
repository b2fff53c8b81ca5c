"""What an earlier model finds in the training backgrounds.

Real signs there carry no label, so a model would learn to tell real from simulated. They are painted out.
Whatever else the finder fell for is a decoy, which training then shows more often.
"""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np

from ...models.posts.predictor import PostPredictor
from ...schemas.pictures import BoxXyxy, Picture, Pixels
from ...schemas.record import Record

_SURELY_A_SIGN = 0.985


class Survey(Record):
    """Boxes, by each picture's path in the data folder."""

    signs: dict[str, list[BoxXyxy]]
    decoys: dict[str, list[BoxXyxy]]


def survey(predictor: PostPredictor, data: Path, paths: Iterable[Path], labelled: Path) -> Survey:
    """`labelled` is a table of boards, whose frames lie in `frames/` beside it."""
    found = Survey(signs={}, decoys={})
    for row in csv.DictReader(labelled.read_text(encoding="utf-8").splitlines()):
        name = (labelled.parent / "frames" / row["file"]).relative_to(data).as_posix()
        found.signs.setdefault(name, []).append(
            (float(row["x1"]), float(row["y1"]), float(row["x2"]), float(row["y2"]))
        )
    for path in paths:
        name, picture = (
            path.relative_to(data).as_posix(),
            Picture.full(np.asarray(cv2.imread(str(path)), np.uint8)),
        )
        boxes = [each.box for each in predictor.finder.find([picture])[0]]
        for box, (_, reading) in zip(
            boxes, predictor.reader.read([(picture.pixels, box) for box in boxes]), strict=True
        ):
            (found.signs if reading.is_sign > _SURELY_A_SIGN else found.decoys).setdefault(name, []).append(
                box
            )
    return found


def painted_out(pixels: Pixels, boxes: Sequence[BoxXyxy]) -> Pixels:
    """Fills each box, and a margin, from what surrounds it."""
    if not boxes:
        return pixels
    mask = np.zeros(pixels.shape[:2], np.uint8)
    for x1, y1, x2, y2 in boxes:
        margin = 3 + 0.15 * (x2 - x1)
        cv2.rectangle(
            mask, (int(x1 - margin), int(y1 - margin)), (int(x2 + margin), int(y2 + margin)), (1,), cv2.FILLED
        )
    return np.asarray(cv2.inpaint(pixels, mask, 3, cv2.INPAINT_TELEA), np.uint8)
