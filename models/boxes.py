"""Finding boxes: a picture into the box network, and its grid of predictions into boxes."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..schemas.bundles import BoxSpec, Prior
from ..schemas.pictures import BoxXyxy, Picture, Pixels
from .engines import Engine

# A cell's outputs for each prior: an object's logit, its centre's offset in cells, the log of its size in
# priors, then each class's logit.
OBJECT, OFFSET, LOG_SIZE, OUTPUTS_BEFORE_CLASSES = 0, slice(1, 3), slice(3, 5), 5
_MOST_OVERLAP = 0.2
_FAR_PX = 1e6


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
        smaller = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR), np.uint8)
        pixels = smaller.reshape(*size[::-1], *pixels.shape[2:])
    return pixels


def greyed(pixels: Pixels) -> Pixels:
    """With one channel, and still three axes."""
    if pixels.shape[2] == 1:
        return pixels
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), np.uint8)[..., None]


def by_stride(priors: Sequence[Prior]) -> dict[int, list[Prior]]:
    """In the order of the network's outputs."""
    return {stride: list(alike) for stride, alike in itertools.groupby(priors, lambda each: each.stride_px)}


@functools.lru_cache(maxsize=64)
def anchors(priors: tuple[Prior, ...], grids_hw: tuple[tuple[int, ...], ...]) -> NDArray[np.float64]:
    """A row for each prior of each cell, in the outputs' order: x, y, width, height and stride, in pixels."""
    return np.vstack(
        [
            np.column_stack([places, np.tile([prior.width_px, prior.height_px, stride], (len(places), 1))])
            for (stride, alike), grid_hw in zip(by_stride(priors).items(), grids_hw, strict=True)
            for places in [(np.indices(grid_hw).reshape(2, -1)[::-1].T + 0.5) * stride]
            for prior in alike
        ],
        dtype=np.float64,
    )


def distinct(boxes: Sequence[BoxXyxy], scores: Sequence[float]) -> list[int]:
    """The indices of the boxes that no better one overlaps, best first."""
    boxes_xywh = [(x1, y1, x2 - x1, y2 - y1) for x1, y1, x2, y2 in boxes]
    return [int(index) for index in cv2.dnn.NMSBoxes(boxes_xywh, scores, 0, _MOST_OVERLAP)]


class BoxFinder:
    def __init__(self, spec: BoxSpec, engine: Engine) -> None:
        self.spec, self._engine = spec, engine

    def find(self, pictures: Sequence[Picture]) -> list[list[Found]]:
        """Each picture's boxes in source pixels, best first."""
        small = [shrunk(picture.pixels, self.spec.long_side_px) for picture in pictures]
        small = [greyed(pixels) for pixels in small] if self.spec.grey else small
        outputs = [
            grids
            for _, alike in itertools.groupby(small, key=lambda pixels: pixels.shape)
            for grids in zip(*self._engine.run(np.stack(list(alike))), strict=True)
        ]
        return [
            decoded(self.spec, grids, np.divide(picture.source_size_wh, pixels.shape[1::-1]))
            for grids, picture, pixels in zip(outputs, pictures, small, strict=True)
        ]


def proposals(
    spec: BoxSpec, grids: Sequence[NDArray[np.float32]], scale_xy: ArrayLike, threshold: float
) -> tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.float64]]:
    """The edges, score and class logits of every prediction over the threshold, from one picture's grids."""
    depth = OUTPUTS_BEFORE_CLASSES + len(spec.classes)
    planes = np.hstack([plane for grid in grids for plane in grid.reshape(-1, depth, grid[0].size)])
    (chosen,) = np.nonzero(planes[OBJECT] > math.log(threshold / (1 - threshold)))
    cells = planes[:, chosen].T.astype(float)
    places = anchors(spec.priors, tuple(grid.shape[1:] for grid in grids))[chosen]
    scale = np.asarray(scale_xy, np.float64)
    sizes = np.exp(cells[:, LOG_SIZE]) * places[:, 2:4] * scale
    corners = (places[:, :2] + cells[:, OFFSET] * places[:, 4:]) * scale - sizes / 2
    scores = 1 / (1 + np.exp(-cells[:, OBJECT]))
    return np.hstack([corners, corners + sizes]), scores, cells[:, OUTPUTS_BEFORE_CLASSES:]


def decoded(spec: BoxSpec, grids: Sequence[NDArray[np.float32]], scale_xy: ArrayLike = (1, 1)) -> list[Found]:
    """One picture's boxes, best first, from its grid at each stride."""
    edges, scores, classes = proposals(spec, grids, scale_xy, spec.threshold)
    labels = classes.argmax(axis=1)
    apart = labels[:, None] * (_FAR_PX if spec.suppress_by_class else 0)
    boxes_xywh = np.hstack([edges[:, :2] + apart, edges[:, 2:] - edges[:, :2]])
    ranks = scores
    if spec.suppress_by_class:
        # A cell between two things that overlap is sure of something, but its class and box are a blend.
        ranks = scores / np.exp(classes - classes.max(axis=1, keepdims=True)).sum(axis=1)
    kept = cv2.dnn.NMSBoxes(boxes_xywh.tolist(), ranks.tolist(), 0, spec.most_overlap)
    return [Found(tuple(edges[i].tolist()), spec.classes[labels[i]], float(scores[i])) for i in kept]
