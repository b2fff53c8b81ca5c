"""A sign's face while it is painted, and the finished sign on its support."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy
from ...schemas.posts import PostKind
from ..chance import Floats, blotches, pick
from .lettering import DIGIT_PX

Bgr = tuple[float, float, float]
WHITE: Bgr = (0.93, 0.93, 0.93)
BLACK: Bgr = (0.09, 0.09, 0.09)
YELLOW: Bgr = (0.12, 0.82, 0.96)
ORANGE: Bgr = (0.12, 0.55, 0.97)
RED: Bgr = (0.12, 0.1, 0.8)
BLUE: Bgr = (0.65, 0.28, 0.06)
GREEN: Bgr = (0.25, 0.52, 0.08)

Shape = Literal["board", "round", "triangle", "yield", "diamond", "arrow", "stone"]
_AREA_PX = 112
_CORNERS: dict[Shape, list[tuple[float, float]]] = {
    "triangle": [(0.5, 0), (1, 1), (0, 1)],
    "yield": [(0, 0), (1, 0), (0.5, 1)],
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "arrow": [(0, 0), (0.8, 0), (1, 0.5), (0.8, 1), (0, 1)],
}


@dataclass(frozen=True, kw_only=True)
class Layer:
    bgra: Floats
    """Paint colour and opacity, from 0 to 1."""
    box: BoxXyxy
    """Where it lies, with the face as the unit square."""


@dataclass(frozen=True, kw_only=True)
class Sign:
    layers: tuple[Layer, ...]
    """Back to front; the last is the face."""
    kind: PostKind | None
    """None for clutter that is no numbered sign."""
    text: str
    aspect: float
    """The face's width over its height."""
    digit_height: float
    """Of the smallest digits that are read, as a share of the face's height."""
    dark: float
    """The darker of paint and faded ink, from 0 to 1."""


class Plate:
    """Places on it are shares of its width and height."""

    def __init__(self, rng: Generator, aspect: float, paint: Bgr, ink: Bgr, shape: Shape = "board") -> None:
        self.rng, self.aspect = rng, aspect
        self.shape: Shape = shape
        self.size_wh = round(_AREA_PX * aspect**0.5), round(_AREA_PX / aspect**0.5)
        self.paint, self.ink = (np.clip(rng.normal(colour, 0.03), 0, 1) for colour in (paint, ink))
        self.fading = pick(rng, (0, rng.uniform(0, 0.4)))
        self.inked = np.zeros(self.size_wh[::-1], np.float32)
        self.outline = self._outline()
        self.rim: tuple[Floats, Bgr] | None = None
        self.digit_height = 1.0

    def _pixels(self, points: list[tuple[float, float]]) -> np.ndarray:
        return np.rint(np.array(points) * self.size_wh - 0.5).astype(np.int32)

    def _outline(self) -> Floats:
        rng, (width, height) = self.rng, self.size_wh
        if self.shape == "round":
            turn = np.linspace(0, 2 * np.pi, 32, endpoint=False)
            corners = list(zip(0.5 + np.cos(turn) / 2, 0.5 + np.sin(turn) / 2, strict=True))
        elif self.shape == "stone":
            # A flat, gabled or rounded top, and a ragged foot where the ballast covers it.
            rise, curve = pick(rng, (0, rng.uniform(0.05, 0.2))), pick(rng, (1, 2))
            corners = [(x, rise * abs(2 * x - 1) ** curve) for x in np.linspace(0, 1, 9)]
            corners += [(x, 1 - rng.uniform(0, 0.07)) for x in np.linspace(1, 0, 9)]
        elif self.shape == "board":
            y = pick(rng, (0, rng.uniform(0.02, 0.1))) * min(1, self.aspect)
            x = y / self.aspect
            corners = [(x, 0), (1 - x, 0), (1, y), (1, 1 - y), (1 - x, 1), (x, 1), (0, 1 - y), (0, y)]
        else:
            corners = _CORNERS[self.shape]
        mask = cv2.fillPoly(np.zeros((height, width), np.uint8), [self._pixels(corners)], (1,))
        return mask.astype(np.float32)

    def border(self, colour: Bgr, share: float, inset: float = 0) -> None:
        padded = np.pad(self.outline.astype(np.uint8), 1)
        depth = cv2.distanceTransform(padded, cv2.DIST_L2, 3)[1:-1, 1:-1] / min(self.size_wh)
        self.rim = ((depth > inset) & (depth <= inset + share)).astype(np.float32), colour

    def line(self, start: tuple[float, float], end: tuple[float, float], thickness_px: int) -> None:
        cv2.polylines(self.inked, [self._pixels([start, end])], False, (1,), thickness_px)

    def block(self, corners: list[tuple[float, float]]) -> None:
        cv2.fillPoly(self.inked, [self._pixels(corners)], (1,))

    def print(
        self, row: Floats, y: float, height: float, x: float = 0.5, width: float = 0.92, read: bool = True
    ) -> None:
        """Centres a row on (x, y), narrowed and then shrunk until it fits `width`."""
        plate_w, plate_h = self.size_wh
        scale = height * plate_h / DIGIT_PX
        row_w = min(row.shape[1] * scale * self.rng.uniform(0.75, 1.1), width * plate_w)
        scale = min(scale, row_w / row.shape[1] / 0.6)
        small = cv2.resize(
            row, (max(1, round(row_w)), max(1, round(len(row) * scale))), None, 0, 0, cv2.INTER_AREA
        )
        x += self.rng.uniform(-1, 1) * min(0.07, (width - row_w / plate_w) / 2)
        shift = np.array(
            [[1, 0, round(x * plate_w - row_w / 2)], [0, 1, round(y * plate_h - len(small) / 2)]]
        )
        np.maximum(self.inked, cv2.warpAffine(small, shift.astype(float), self.size_wh), out=self.inked)
        if read:
            self.digit_height = min(self.digit_height, scale * DIGIT_PX / plate_h)

    def finish(self, kind: PostKind | None, text: str, harshness: float = 1) -> Sign:
        """`harshness` scales fading, flaking and dirt. At 1, the worst signs are past reading."""
        face = Layer(bgra=self._weathered(harshness), box=(0, 0, 1, 1))
        support = self._flank(face) if self.shape == "stone" else self._pole()
        faded = self.ink + (self.paint - self.ink) * self.fading * harshness
        return Sign(
            layers=(*support, face),
            kind=kind,
            text=text,
            aspect=self.aspect,
            digit_height=self.digit_height,
            dark=float(min(self.paint.mean(), faded.mean())),
        )

    def _weathered(self, harshness: float) -> Floats:
        rng, size = self.rng, self.size_wh
        ink = self.inked * (1 - self.fading * harshness)
        if rng.random() < 0.25:  # Flaking paint.
            kept = np.clip((blotches(rng, size, (30, 30)) - rng.uniform(-0.05, 0.2)) * 8, 0.15, 1)
            ink *= 1 - harshness * (1 - kept)
        if rng.random() < 0.15:  # Scratches and twigs.
            for _ in range(rng.integers(1, 4)):
                cv2.polylines(
                    ink, [self._pixels(rng.random((3, 2)).tolist())], False, (rng.uniform(0, 0.7),), 1
                )
        planes = [
            ink * float(mark - paint) + float(paint) for paint, mark in zip(self.paint, self.ink, strict=True)
        ]
        if self.rim:
            rim, colour = self.rim
            planes = [plane + (value - plane) * rim for plane, value in zip(planes, colour, strict=True)]
        if rng.random() < (0.9 if self.shape == "stone" else 0.5):  # Brake dust, rust streaks and moss.
            cells = pick(rng, ((3, 3), (7, 7), (14, 2), (24, 24)))
            dirt = np.clip(blotches(rng, size, cells) - rng.uniform(0, 0.5), 0, 1) * rng.uniform(0.1, 0.65)
            dirt *= harshness
            stain = pick(rng, ((0.15, 0.27, 0.42), (0.2, 0.35, 0.28), (0.25, 0.25, 0.25)))
            planes = [plane + (value - plane) * dirt for plane, value in zip(planes, stain, strict=True)]
        opacity = self.outline.copy()
        if rng.random() < 0.12:  # Grass before the foot.
            for x in rng.random(rng.integers(2, 12)):
                blade = [(x, 1), (x + rng.normal(0, 0.08), rng.uniform(0.55, 0.95))]
                cv2.polylines(opacity, [self._pixels(blade)], False, (0,), 1)
        return np.asarray(cv2.merge([*planes, opacity]), np.float32)

    def _flank(self, face: Layer) -> tuple[Layer, ...]:
        """The side of a stone, seen past its face."""
        shade, shift = self.rng.uniform(0.35, 0.85), self.rng.uniform(-0.18, 0.18)
        bgra = np.empty_like(face.bgra[::4, ::4])
        bgra[..., :3], bgra[..., 3] = self.paint * shade, self.outline[::4, ::4]
        return (Layer(bgra=bgra, box=(shift, 0.02, 1 + shift, 0.98)),)

    def _pole(self) -> tuple[Layer, ...]:
        rng = self.rng
        mount = pick(rng, ("pole", "legs", "mast", "wall"), (5, 0.6, 2.5, 1.5))
        if mount == "wall":
            return ()
        bgra = np.ones((24, 6, 4), np.float32)
        colour = rng.uniform(0.08, 0.8) * np.array(pick(rng, ((1, 1, 1), (0.7, 0.88, 1), (0.8, 1, 0.95))))
        bgra[..., :3] = (0.6 + 0.5 * blotches(rng, (6, 24), (4, 3)))[..., None] * colour
        half = rng.uniform(0.2, 0.6) if mount == "mast" else rng.uniform(0.025, 0.08)
        top, foot = (
            (-rng.uniform(2, 6), rng.uniform(3, 7)) if mount == "mast" else (0.5, rng.uniform(1.3, 4.5))
        )
        if mount == "pole" and rng.random() < 0.15:
            top = -rng.uniform(0, 2)
        centres = (
            (0.15, 0.85) if mount == "legs" else (0.5 + rng.normal(0, 0.25 if mount == "mast" else 0.02),)
        )
        return tuple(Layer(bgra=bgra, box=(x - half, top, x + half, foot)) for x in centres)
