"""Pictures of single things, and the canvas on which they are drawn in metres."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from ...schemas.pictures import Pixels
from ...schemas.rails import ObstacleKind
from ..chance import blotches, log_uniform, pick

Points = ArrayLike | Sequence[ArrayLike]
Colour = Sequence[float] | np.ndarray
"""Blue, green, red and perhaps opacity."""


@dataclass(frozen=True)
class Sprite:
    bgra: Pixels
    """Cut tight. Its lowest row stands on the ground."""
    kind: ObstacleKind | None
    """None is harmless."""
    height_m: float


def tight(bgra: np.ndarray) -> Pixels:
    left, top, width, height = cv2.boundingRect((bgra[..., 3] > 60).astype(np.uint8))
    return bgra[top : top + max(1, height), left : left + max(1, width)]


def paint(rng: Generator, vivid: float = 0.3) -> np.ndarray:
    """Most coats and cars are black, grey or white."""
    if rng.random() < vivid:
        return rng.uniform(15, 250, 3) * rng.uniform(0.4, 1)
    level = pick(rng, (rng.uniform(10, 55), rng.uniform(55, 170), rng.uniform(170, 250)), (4.5, 3, 2.5))
    return level * rng.normal(1, 0.07, 3)


class Canvas:
    """x runs to the right from the middle, and y up from the ground."""

    def __init__(self, width_m: float, height_m: float, height_px: int = 128) -> None:
        self._scale = height_px / height_m
        self._bgra = np.zeros((height_px + 16, round(width_m * self._scale) + 8, 4), np.uint8)

    def _at(self, points_m: Points) -> np.ndarray:
        origin = self._bgra.shape[1] / 2, len(self._bgra) - 12
        return np.rint(np.multiply(np.asarray(points_m), (self._scale, -self._scale)) + origin).astype(
            np.int32
        )

    def _px(self, metres: float) -> int:
        return max(1, round(metres * self._scale))

    def polygon(self, points_m: Points, colour: Colour) -> None:
        cv2.fillPoly(self._bgra, [self._at(points_m)], _opaque(colour))

    def box(self, left: float, bottom: float, right: float, top: float, colour: Colour) -> None:
        self.polygon([(left, bottom), (right, bottom), (right, top), (left, top)], colour)

    def line(self, points_m: Points, thickness_m: float, colour: Colour) -> None:
        cv2.polylines(self._bgra, [self._at(points_m)], False, _opaque(colour), self._px(thickness_m))

    def oval(
        self, centre_m: ArrayLike, radii_m: tuple[float, float], colour: Colour, rim_m: float = 0
    ) -> None:
        radii, rim = [self._px(radius) for radius in radii_m], self._px(rim_m) if rim_m else cv2.FILLED
        cv2.ellipse(self._bgra, self._at(centre_m).tolist(), radii, 0, 0, 360, _opaque(colour), rim)

    def sprite(
        self, kind: ObstacleKind | None, rng: Generator, texture: Pixels, share: float = 0.25
    ) -> Sprite:
        """Flat colours would give a drawing away, so it takes on folds, and some of a real texture."""
        bgra = tight(self._bgra).copy()
        size = bgra.shape[1], len(bgra)
        folds = blotches(rng, size, (int(rng.integers(2, 12)), int(rng.integers(3, 16)))) - 0.5
        light = (
            1 + rng.uniform(0.1, 0.7) * folds + rng.uniform(0, 0.35) * np.linspace(1, -1, size[1])[:, None]
        )
        share *= rng.random() if share < 0.5 else 1
        mixed = cv2.addWeighted(bgra[..., :3], 1 - share, cv2.resize(texture, size), share, 0)
        bgra[..., :3] = np.clip(mixed * light[..., None].astype(np.float32), 0, 255)
        return Sprite(bgra, kind, size[1] / self._scale)


def _opaque(colour: Colour) -> tuple[float, ...]:
    return (*map(float, colour), 255.0)[:4]


def varied(sprite: Sprite, rng: Generator) -> Sprite:
    """A real cut-out in other colours and proportions, since there are so few."""
    bgra = sprite.bgra
    if rng.random() < 0.5:
        bgra = bgra[..., [*rng.permutation(3), 3]]
    if rng.random() < 0.6:
        levels = 255 * np.linspace(0, 1, 256)[:, None] ** (log_uniform(rng, 0.45, 2) * np.array([1, 1, 1, 0]))
        levels[:, 3] = np.arange(256)
        bgra = cv2.LUT(np.ascontiguousarray(bgra), levels.astype(np.uint8)[None])
    width = max(1, round(bgra.shape[1] * log_uniform(rng, 0.8, 1.25)))
    return Sprite(np.asarray(cv2.resize(bgra, (width, len(bgra))), np.uint8), sprite.kind, sprite.height_m)


def _warped(sprite: Sprite, matrix: np.ndarray) -> Sprite:
    """Keeps the scale, and all of the thing."""
    height, width = sprite.bgra.shape[:2]
    corners = np.array([(0, 0), (width, 0), (0, height), (width, height)]) @ matrix.T
    size = np.ceil(np.ptp(corners, axis=0)).astype(int).tolist()
    bgra = tight(cv2.warpAffine(sprite.bgra, np.column_stack([matrix, -corners.min(axis=0)]), size))
    return Sprite(bgra, sprite.kind, sprite.height_m * len(bgra) / height)


def turned(sprite: Sprite, degrees: float) -> Sprite:
    return _warped(sprite, cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2])


def leaning(sprite: Sprite, slope: float) -> Sprite:
    """To the right."""
    return _warped(sprite, np.array([(1, -slope), (0, 1)]))


def fragment(sprite: Sprite, rng: Generator) -> Sprite:
    """With bites taken out of it, and perhaps squeezed thin."""
    height, width = sprite.bgra.shape[:2]
    size = max(4, round(width * pick(rng, (1, log_uniform(rng, 0.15, 1)), (2, 1)))), height
    bgra = cv2.resize(sprite.bgra, size)
    noise = blotches(rng, size, (int(rng.integers(2, 5)), int(rng.integers(2, 5))))
    kept = bgra[..., 3] * (noise >= np.quantile(noise[::4, ::4], rng.uniform(0, 0.5)))
    _, parts, stats, _ = cv2.connectedComponentsWithStats((kept > 60).astype(np.uint8))
    if len(stats) > 1 and (areas := stats[1:, cv2.CC_STAT_AREA]).max() > 0.08 * kept.size:
        bgra[..., 3] = kept * (parts == 1 + areas.argmax())
    return Sprite(tight(bgra), "unknown", sprite.height_m)


def overlaid(back: Sprite, front: Sprite, foot_m: tuple[float, float]) -> Sprite:
    """`front` stands this far to the right of the middle of `back`, and this far above the ground."""
    per_m, layers = len(back.bgra) / back.height_m, list[np.ndarray]()
    side = round(3 * per_m)
    for sprite, (right_m, up_m) in ((back, (0, 0)), (front, foot_m)):
        scale = sprite.height_m * per_m / len(sprite.bgra)
        x = side / 2 + right_m * per_m - scale * sprite.bgra.shape[1] / 2
        matrix = np.array([(scale, 0, x), (0, scale, side - (up_m + sprite.height_m) * per_m)])
        layers.append(cv2.warpAffine(sprite.bgra, matrix, (side, side)))
    bgra = tight(np.where(layers[1][..., 3:] >= layers[0][..., 3:], layers[1], layers[0]))
    return Sprite(bgra, front.kind, len(bgra) / per_m)
