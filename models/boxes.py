"""Finding boxes: a picture into the box network, and its grid of predictions into boxes."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ..schemas.bundles import BoxSpec
from ..schemas.pictures import BoxXyxy, Picture, Pixels
from .engines import Engine

STRIDE_PX = 8
# A cell's outputs: an object's logit, its centre's offset and log size in cells, then each class's logit.
OBJECT, OFFSET, LOG_SIZE, OUTPUTS_BEFORE_CLASSES = 0, slice(1, 3), slice(3, 5), 5
_MOST_OVERLAP = 0.2


class Found(NamedTuple):
    box: BoxXyxy
    label: str
    score: float


def shrunk(pixels: Pixels, long_side_px: int) -> Pixels:
    """Halves by averaging while it can, as a JPEG decoder does. Averaging by other ratios is slow."""
    while max(pixels.shape[:2]) > long_side_px:
        height, width = pixels.shape[:2]
        scale = max(0.5, long_side_px / max(height, width))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        pixels = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR), np.uint8)
    return pixels


def distinct(boxes: Sequence[BoxXyxy], scores: Sequence[float]) -> list[int]:
    """The indices of the boxes that no better one overlaps, best first."""
    boxes_xywh = [(x1, y1, x2 - x1, y2 - y1) for x1, y1, x2, y2 in boxes]
    return [int(index) for index in cv2.dnn.NMSBoxes(boxes_xywh, scores, 0, _MOST_OVERLAP)]


def overlaps(box: BoxXyxy, others: Sequence[BoxXyxy]) -> NDArray[np.float64]:
    """The share of `box` that each of the others covers."""
    x1, y1, x2, y2 = box
    shared = [max(0, min(x2, c) - max(x1, a)) * max(0, min(y2, d) - max(y1, b)) for a, b, c, d in others]
    return np.array(shared, float) / max((x2 - x1) * (y2 - y1), 1e-9)


class BoxFinder:
    def __init__(self, spec: BoxSpec, engine: Engine) -> None:
        self.spec, self._engine = spec, engine

    def find(self, pictures: Sequence[Picture]) -> list[list[Found]]:
        """Each picture's boxes in source pixels, best first."""
        small = [shrunk(picture.pixels, self.spec.long_side_px) for picture in pictures]
        grids = [
            grid
            for _, alike in itertools.groupby(small, key=lambda pixels: pixels.shape)
            for grid in self._engine.run(np.stack(list(alike)))[0]
        ]
        return [
            self._decode(grid, np.divide(picture.source_size_wh, pixels.shape[1::-1]))
            for grid, picture, pixels in zip(grids, pictures, small, strict=True)
        ]

    def _decode(self, grid: NDArray[np.float32], scale_xy: NDArray[np.float64]) -> list[Found]:
        rows, columns = np.nonzero(grid[OBJECT] > math.log(self.spec.threshold / (1 - self.spec.threshold)))
        cells = grid[:, rows, columns].T.astype(float)
        centres = np.stack([columns, rows], axis=1) + 0.5 + cells[:, OFFSET]
        halves = np.exp(cells[:, LOG_SIZE]) / 2
        edges = np.hstack([centres - halves, centres + halves]) * np.tile(scale_xy * STRIDE_PX, 2)
        boxes: list[BoxXyxy] = [(x1, y1, x2, y2) for x1, y1, x2, y2 in edges.tolist()]
        scores = (1 / (1 + np.exp(-cells[:, OBJECT]))).tolist()
        labels = cells[:, OUTPUTS_BEFORE_CLASSES:].argmax(axis=1)
        return [Found(boxes[i], self.spec.classes[labels[i]], scores[i]) for i in distinct(boxes, scores)]
