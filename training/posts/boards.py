"""Measuring on real frames whose boards are labelled."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from ...models.posts.predictor import PostPredictor
from ...schemas.pictures import BoxXyxy, Picture
from ...schemas.posts import Post
from ...track.boxes import iou


class Board(NamedTuple):
    file: str
    box: BoxXyxy
    text: str
    is_kilometre: bool
    found: Post | None
    """The sign that was read at this place."""

    @property
    def width_px(self) -> float:
        return self.box[2] - self.box[0]

    @property
    def right(self) -> bool:
        """A kilometre board must be read exactly. Any other must just not be taken for one."""
        taken_for_post = self.found is not None and self.found.kind == "km"
        if not self.is_kilometre:
            return not taken_for_post
        return taken_for_post and self.found is not None and self.found.text == self.text


def labelled_boards(ride: Path) -> Iterator[tuple[Path, BoxXyxy, str, bool]]:
    """`ride` has `frames/` and `boards.csv`, with the columns file, x1, y1, x2, y2, text and kind."""
    for row in csv.DictReader((ride / "boards.csv").read_text(encoding="utf-8").splitlines()):
        box = float(row["x1"]), float(row["y1"]), float(row["x2"]), float(row["y2"])
        yield ride / "frames" / row["file"], box, row["text"], row["kind"] == "km_board"


def read_boards(predictor: PostPredictor, ride: Path) -> Iterator[Board]:
    for path, box, text, is_kilometre in labelled_boards(ride):
        picture = Picture.full(np.asarray(cv2.imread(str(path)), np.uint8))
        (search,) = predictor.detect([picture])
        found = (post for post in predictor.read(picture, search.candidates) if iou(post.box, box) >= 0.5)
        yield Board(path.name, box, text, is_kilometre, next(found, None))
