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
from ..schemas.pictures import BoxXyxy, Picture
from .cells import hits, run_by_shape
from .engines import Engine, Outputs
from .pixels import greyed, overview

# A cell's outputs for each prior: an object's logit, its centre's offset in cells, the log of its size in
# priors, then each class's logit.
OBJECT, OFFSET, LOG_SIZE, OUTPUTS_BEFORE_CLASSES = 0, slice(1, 3), slice(3, 5), 5
_MOST_OVERLAP = 0.2
_FAR_PX = 1e6


class Found(NamedTuple):
    box: BoxXyxy
    label: str
    score: float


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


class Proposals(NamedTuple):
    """A picture's predictions over some threshold."""

    edges: NDArray[np.float64]
    scores: NDArray[np.float64]
    class_logits: NDArray[np.float64]


class BoxFinder:
    def __init__(self, spec: BoxSpec, engine: Engine) -> None:
        self.spec, self._engine = spec, engine

    def find(self, pictures: Sequence[Picture]) -> list[list[Found]]:
        """Each picture's boxes in source pixels, best first."""
        spec = self.spec
        small = [overview(picture, spec.long_side_px) for picture in pictures]
        small = [greyed(pixels) for pixels in small] if spec.grey else small
        proposed = run_by_shape(self._engine, small, lambda grids: proposals(spec, grids, spec.threshold))
        return [
            suppressed(spec, own, np.divide(picture.source_size_wh, pixels.shape[1::-1]))
            for own, picture, pixels in zip(proposed, pictures, small, strict=True)
        ]


def proposals(spec: BoxSpec, grids: Outputs, threshold: float) -> list[Proposals]:
    """For each picture of a batch, in the network's pixels, from its grid at each stride."""
    depth = OUTPUTS_BEFORE_CLASSES + len(spec.classes)
    planes = [grid.reshape(len(grid), -1, depth, math.prod(grid.shape[2:])) for grid in grids]
    firsts = list(itertools.accumulate((each.shape[1] * each.shape[3] for each in planes[:-1]), initial=0))
    table = anchors(spec.priors, tuple(tuple(grid.shape[2:]) for grid in grids))
    proposed: list[Proposals] = []
    for own in zip(*(hits(each, threshold) for each in planes), strict=True):
        cells = np.concatenate([each.values for each in own])
        places = table[np.concatenate([first + each.places for first, each in zip(firsts, own, strict=True)])]
        sizes = np.exp(cells[:, LOG_SIZE]) * places[:, 2:4]
        corners = places[:, :2] + cells[:, OFFSET] * places[:, 4:] - sizes / 2
        edges, scores = np.concatenate([corners, corners + sizes], 1), 1 / (1 + np.exp(-cells[:, OBJECT]))
        proposed.append(Proposals(edges, scores, cells[:, OUTPUTS_BEFORE_CLASSES:]))
    return proposed


def decoded(spec: BoxSpec, grids: Sequence[NDArray[np.float32]], scale_xy: ArrayLike = (1, 1)) -> list[Found]:
    """One picture's boxes, best first, from its grid at each stride."""
    return suppressed(spec, proposals(spec, [grid[None] for grid in grids], spec.threshold)[0], scale_xy)


def suppressed(spec: BoxSpec, proposed: Proposals, scale_xy: ArrayLike) -> list[Found]:
    """The boxes that no better one overlaps, best first."""
    edges, scores, classes = proposed
    if not len(scores):
        return []
    edges = edges * np.tile(scale_xy, 2)
    labels = classes.argmax(axis=1)
    apart = labels[:, None] * (_FAR_PX if spec.suppress_by_class else 0)
    boxes_xywh = np.hstack([edges[:, :2] + apart, edges[:, 2:] - edges[:, :2]])
    ranks = scores
    if spec.suppress_by_class:
        # A cell between two things that overlap is sure of something, but its class and box are a blend.
        ranks = scores / np.exp(classes - classes.max(axis=1, keepdims=True)).sum(axis=1)
    kept = cv2.dnn.NMSBoxes(boxes_xywh.tolist(), ranks.tolist(), 0, spec.most_overlap)
    return [Found(tuple(edges[i].tolist()), spec.classes[labels[i]], float(scores[i])) for i in kept]
