"""Objects modelled as heights and tones, and lit into sprites.

Lengths are in millimetres: x to the right, y down the picture, z up from the sleeper."""

import math

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from ...schemas.pictures import BoxXyxy
from ..chance import Floats, blotches
from .light import Light
from .sprites import BACKGROUND, Sprite

Window = tuple[slice, slice]
ABSENT = np.float32(-1)
"""The height of a part where there is none of it."""


def rectangle(left: float, top: float, right: float, bottom: float, chamfer: float = 0) -> np.ndarray:
    xs = (left + chamfer, right - chamfer, right, right, right - chamfer, left + chamfer, left, left)
    ys = (top, top, top + chamfer, bottom - chamfer, bottom, bottom, bottom - chamfer, top + chamfer)
    return np.column_stack([xs, ys])


def polygon(x: float, y: float, radius: ArrayLike, sides: int = 20, angle: float = 0) -> np.ndarray:
    angles = angle + np.arange(sides) * math.tau / sides
    return np.column_stack([x + np.cos(angles) * radius, y + np.sin(angles) * radius])


def curve(points: ArrayLike, rounds: int = 2) -> np.ndarray:
    """The line with its corners cut, by Chaikin's rule."""
    line = np.asarray(points, float)
    for _ in range(rounds):
        cut = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], axis=1)
        line = np.vstack([line[:1], cut.reshape(-1, line.shape[1])[1:-1], line[-1:]])
    return line


class Relief:
    def __init__(self, bounds: BoxXyxy, mm: float) -> None:
        """`mm` is the size of a cell. The bounds need room for the shadows."""
        self.mm = mm
        self.left, self.top = math.floor(bounds[0] / mm), math.floor(bounds[1] / mm)
        self.x = (np.arange(self.left, math.ceil(bounds[2] / mm), dtype=np.float32)[None] + 0.5) * mm
        self.y = (np.arange(self.top, math.ceil(bounds[3] / mm), dtype=np.float32)[:, None] + 0.5) * mm
        shape = (self.y.size, self.x.size)
        self.height, self.tone, self.cover = (np.zeros(shape, np.float32) for _ in range(3))
        self.labels = np.zeros(shape, np.uint8)
        self.gloss = 0.0

    def raise_to(self, height: np.ndarray, tone: float, window: Window = np.s_[:, :], label: int = 0) -> None:
        """Adds a part, which shows where nothing is higher."""
        shows = height > self.height[window]
        np.copyto(self.height[window], height, where=shows)
        self.tone[window][shows], self.cover[window][shows], self.labels[window][shows] = tone, 1, label

    def block(self, outline: np.ndarray, z: float, tone: float, bevel: float = 3) -> None:
        window, inside = self._filled(outline)
        if inside.size:
            depth = cv2.distanceTransform(inside, cv2.DIST_L2, 5) * self.mm
            drop = min(bevel, z * 0.9) * (1 - np.minimum(depth / bevel, 1)) ** 2
            self.raise_to(np.where(inside, z - drop, ABSENT), tone, window)

    def bar(self, line: np.ndarray, radius: float, tone: float, label: int = BACKGROUND) -> None:
        """A round bar whose axis runs through these points (x, y, z)."""
        for (x0, y0, z0), (x1, y1, z1) in zip(line[:-1].tolist(), line[1:].tolist(), strict=True):
            window = self._window(
                min(x0, x1) - radius, min(y0, y1) - radius, max(x0, x1) + radius, max(y0, y1) + radius
            )
            x, y, dx, dy = self.x[:, window[1]] - x0, self.y[window[0]] - y0, x1 - x0, y1 - y0
            share = np.minimum(np.maximum((x * dx + y * dy) / (dx * dx + dy * dy + 1e-6), 0), 1)
            room = radius * radius - (x - share * dx) ** 2 - (y - share * dy) ** 2
            top = z0 + share * (z1 - z0) + np.sqrt(np.abs(room))
            self.raise_to(np.where(room > 0, top, ABSENT), tone, window, label)

    def paint(self, outline: np.ndarray, tone: float) -> None:
        window, inside = self._filled(outline)
        self.tone[window][inside > 0] = tone

    def mottle(self, rng: Generator, size_xy: tuple[float, float]) -> Floats:
        """Smooth noise between about -1 and 1, with features of this size."""
        rows, columns = self.height.shape
        across, down = (
            min(cells, 2 + int(cells * self.mm / size))
            for cells, size in zip((columns, rows), size_xy, strict=True)
        )
        return blotches(rng, (columns, rows), (across, down)) * 2 - 1

    def weather(self, rng: Generator, amount: float, size: float = 30) -> None:
        """Rust, dust and pitting."""
        grain = self.mottle(rng, (size / 12, size / 12))
        patches = self.mottle(rng, (size, size)) + 0.6 * self.mottle(rng, (size / 4, size / 4))
        self.tone *= np.maximum(1 + amount * (0.7 * patches + 0.5 * grain), 0.1)
        self.height += grain * self.cover * (amount * min(self.mm, 1.5))

    def lit(self, light: Light, mm_per_px: float, turned: bool = False) -> Sprite:
        """As the camera sees it, if `turned` then half round about its origin."""
        height, tone, cover, labels = (
            np.ascontiguousarray(layer[::-1, ::-1]) if turned else layer
            for layer in (self.height, self.tone, self.cover, self.labels)
        )
        rows, columns = height.shape
        left, top = (-self.left - columns, -self.top - rows) if turned else (self.left, self.top)
        shade, shine = _shading(height, self.mm, light)
        scale = self.mm / mm_per_px
        size = (max(1, round(columns * scale)), max(1, round(rows * scale)))

        def resized(layer: np.ndarray) -> Floats:
            method = cv2.INTER_AREA if scale < 0.6 else cv2.INTER_LINEAR
            return np.asarray(cv2.resize(layer, size, interpolation=method), np.float32)

        return Sprite(
            add=resized(cover * (tone * shade + self.gloss * shine)),
            keep=resized((1 - cover) * shade),
            corner_xy=(round(left * scale), round(top * scale)),
            solid=resized(cover) > 0.5,
            labels=np.asarray(cv2.resize(labels, size, interpolation=cv2.INTER_NEAREST_EXACT), np.uint8),
        )

    def _window(self, left: float, top: float, right: float, bottom: float) -> Window:
        return (
            slice(max(0, int(top / self.mm - self.top) - 1), max(0, int(bottom / self.mm - self.top) + 3)),
            slice(max(0, int(left / self.mm - self.left) - 1), max(0, int(right / self.mm - self.left) + 3)),
        )

    def _filled(self, outline: np.ndarray) -> tuple[Window, np.ndarray]:
        window = self._window(*outline.min(axis=0).tolist(), *outline.max(axis=0).tolist())
        inside = np.zeros(self.height[window].shape, np.uint8)
        if inside.size:
            cells = outline / self.mm - (self.left + window[1].start + 0.5, self.top + window[0].start + 0.5)
            cv2.fillPoly(inside, [np.round(cells * 16).astype(np.int32)], (1,), shift=4)
        return window, inside


def _shading(height: np.ndarray, mm: float, light: Light) -> tuple[np.ndarray, np.ndarray]:
    """How bright each cell is beside level open ground, and its highlight."""
    towards_x, towards_y, rise = math.cos(light.azimuth), math.sin(light.azimuth), math.tan(light.elevation)
    slope_x = cv2.Sobel(height, cv2.CV_32F, 1, 0, scale=1 / (8 * mm))
    slope_y = cv2.Sobel(height, cv2.CV_32F, 0, 1, scale=1 / (8 * mm))
    level = 1 / np.sqrt(1 + slope_x * slope_x + slope_y * slope_y)
    away = slope_x * towards_x + slope_y * towards_y

    rows, columns = height.shape
    reach = float(height.max()) / rise / mm
    pad = math.ceil(reach) + 1
    padded = cv2.copyMakeBorder(height, pad, pad, pad, pad, cv2.BORDER_REPLICATE)
    skyline = height.copy()
    for share in (0.12, 0.25, 0.42, 0.6, 0.8):
        x, y = round(reach * share * towards_x), round(reach * share * towards_y)
        blocker = padded[pad + y : pad + y + rows, pad + x : pad + x + columns]
        np.maximum(skyline, blocker - math.hypot(x, y) * mm * rise, out=skyline)
    soft, wide = int(2.5 / mm) * 2 + 1, int(11 / mm) * 2 + 1
    sunlit = cv2.blur(np.maximum(1 - (skyline - height) / 3, 0), (soft, soft))
    sunk = cv2.blur(cv2.blur(height, (wide, wide)), (wide, wide)) - height
    open_sky = (0.45 + 0.55 * level) / (1 + np.maximum(sunk, 0) / 9)

    direct = np.maximum(1 - away / rise, 0) * level * sunlit
    half = (math.pi / 2 - light.elevation) / 2
    shine = np.maximum((math.cos(half) - away * math.sin(half)) * level, 0.3)
    for _ in range(5):
        shine *= shine
    return light.ambient * open_sky + (1 - light.ambient) * direct, shine * sunlit * (1 - level**8)
