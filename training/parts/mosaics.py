"""Canvases tiled with real photos, some with seats from other photos pasted in."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ...models.pixels import shrunk
from ...schemas.pictures import Pixels
from .pieces import CLASSES, Piece

CANVAS_PX = 288
_PASTED_SHARE = 0.35
_PASTED_MARGIN = 0.25

Canvas = tuple[Pixels, NDArray[np.float64], NDArray[np.float64]]
"""Pixels, boxes and bands."""


class Shelf(NamedTuple):
    """One set of photos."""

    pieces: Sequence[Piece]
    weight: float
    sides_px: tuple[int, int]
    """How small and how large its photos are shown."""


class Mosaics:
    def __init__(self, shelves: Sequence[Shelf]) -> None:
        self._pieces = [piece for shelf in shelves for piece in shelf.pieces]
        self._sides_px = np.array([shelf.sides_px for shelf in shelves for _ in shelf.pieces])
        self._weights = np.concatenate(
            [shelf.weight * _shares(shelf.pieces) for shelf in shelves if shelf.pieces]
        )

    @property
    def names(self) -> list[str]:
        return [piece.photo.name for piece in self._pieces]

    def draw(self, rng: Generator) -> Canvas:
        side_px = round(math.exp(rng.uniform(*np.log(self._sides_px[self._choice(rng)]))))
        suited = (self._sides_px[:, 0] <= side_px) & (side_px <= self._sides_px[:, 1])
        count = math.ceil(CANVAS_PX / side_px)
        corner = -rng.integers(0, count * side_px - CANVAS_PX + 1, 2)
        pixels = np.empty((count * side_px, count * side_px, 1), np.uint8)
        boxes: list[NDArray[np.float64]] = []
        bands: list[NDArray[np.float64]] = []
        for x, y in side_px * np.indices((count, count)).reshape(2, -1).T:
            piece = self._pieces[self._choice(rng, suited)]
            tile = _resized(piece.photo.greyed(rng), (side_px, side_px))
            own = piece.boxes * (*[side_px] * 4, 1)
            while rng.random() < _PASTED_SHARE:
                own = np.vstack([own, *self._paste(tile, own, rng)])
            pixels[y : y + side_px, x : x + side_px, 0] = tile
            left, top = corner + (x, y)  # noqa: RUF005
            boxes.append(own + np.array([left, top, left, top, 0]))
            bands.append(piece.bands * (*[side_px] * 6, 1) + np.array([left, top, 0, 0, 0, 0, 0]))
        left, top = -corner
        return pixels[top : top + CANVAS_PX, left : left + CANVAS_PX], np.vstack(boxes), np.vstack(bands)

    def _choice(self, rng: Generator, suited: NDArray[np.bool_] | bool = True) -> int:
        weights = self._weights * suited
        return int(rng.choice(len(weights), p=weights / weights.sum()))

    def _paste(self, tile: Pixels, taken: NDArray[np.float64], rng: Generator) -> list[NDArray[np.float64]]:
        """A seat amid other surroundings, so that one site's plates and sleepers are no cue to it.

        As often it is a patch with no seat, so that pasting is no cue either.
        """
        donor = self._pieces[self._choice(rng)]
        if not len(donor.boxes):
            return []
        *edges, kind = rng.choice(donor.boxes)
        low, size = np.array(edges[:2]), np.subtract(edges[2:], edges[:2])
        decoy = kind < 0 or rng.random() < 0.35
        low = rng.uniform(0, 1 - size) if decoy else low
        if decoy and _touches(low, size, donor.boxes):
            return []
        source = donor.photo.greyed(rng)[..., 0]
        sizes_px = np.sqrt((taken[:, 2:4] - taken[:, :2]).prod(1))
        usual_px = min(float(np.median(sizes_px)) if len(taken) else math.inf, 0.22 * len(tile))
        size_px = size / math.sqrt(size.prod()) * max(18, usual_px * rng.uniform(0.7, 1.3))
        patch_wh = (size_px * (1 + 2 * _PASTED_MARGIN)).astype(int)
        if patch_wh.max() >= len(tile):
            return []
        corner = rng.integers(0, len(tile) - patch_wh)
        if _touches(corner, patch_wh, taken):
            return []
        scale = source.shape[::-1]
        window = ((size * (1 + 2 * _PASTED_MARGIN) * scale).astype(int) + 1).tolist()
        cutting = cv2.getRectSubPix(source, window, ((low + size / 2) * scale).tolist())
        patch = _resized(np.asarray(cutting, np.uint8), patch_wh.tolist())
        under = tile[corner[1] : corner[1] + patch_wh[1], corner[0] : corner[0] + patch_wh[0]]
        across, down = (abs(np.linspace(-1, 1, side)) ** 3.5 for side in patch_wh)
        alpha = np.clip((1 - across - down[:, None]) * 2, 0, 1)
        gain = ((under.mean() + 5) / (patch.mean() + 5)) ** rng.uniform(0.5, 1)
        under[:] = np.clip(under + alpha * (gain * patch - under), 0, 255)
        middle = corner + patch_wh / 2
        return [] if decoy else [np.array([*(middle - size_px / 2), *(middle + size_px / 2), kind])]


def _shares(pieces: Sequence[Piece]) -> NDArray[np.float64]:
    """Many photos of one scene teach less than as many of different scenes. Empty seats are few."""
    counts = Counter(piece.photo.scene for piece in pieces)
    weights = np.array([counts[piece.photo.scene] ** -0.25 for piece in pieces])
    weights *= [1.7 if CLASSES.index("empty_seat") in piece.boxes[:, 4] else 1 for piece in pieces]
    return weights / weights.sum()


def _touches(low: NDArray[np.number], size: NDArray[np.number], boxes: NDArray[np.float64]) -> bool:
    return bool(((boxes[:, :2] < low + size) & (boxes[:, 2:4] > low)).all(1).any())


def _resized(pixels: Pixels, size_wh: Sequence[int]) -> Pixels:
    return np.asarray(cv2.resize(shrunk(pixels, 2 * max(size_wh)), size_wh), np.uint8)
