"""What hides the rails of any frame, real or drawn, whose track is known. The rails go on beneath."""

import string
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ...schemas.pictures import Pixels
from ..chance import blotches, log_uniform, pick
from .canvas import tinted

# Width and height in gauges: a person, an animal or a rock, a car, a lorry.
_SIZES = ((0.4, 1.15), (0.8, 0.6), (2.4, 1.0), (4.5, 2.0))


@dataclass(frozen=True)
class Cover:
    pixels: Pixels
    """Painted on in place."""
    rails: NDArray[np.floating]
    """Left and right, points from near to far, x and y."""
    horizon: float

    def _crossings(self, row: float) -> tuple[float, float]:
        left, right = (float(np.interp(row, rail[::-1, 1], rail[::-1, 0])) for rail in self.rails)
        return left, right

    def _row(self, rng: Generator, nearest: float) -> float:
        """`nearest` is a share of the depth between the horizon and the foot of the picture."""
        far = self.rails[:, -1, 1].max() - self.horizon
        return self.horizon + log_uniform(rng, far, max(far, nearest * (len(self.pixels) - self.horizon)))

    def deck(self, rng: Generator) -> None:
        """A level crossing, in which the rails show faintly or not at all."""
        near = self._row(rng, 1.5)
        depth = near - self.horizon
        far = self.horizon + depth / (1 + rng.uniform(0.5, 1.6) * depth / (len(self.pixels) - self.horizon))
        top = max(0, int(far))
        band = self.pixels[top : int(near) + 1]
        if not band.size:
            return
        tone = np.mean(cv2.mean(band)[:3]) * 0.6 + 40
        road = tinted(rng, (tone,) * 3, 0.6, 1.7)
        shade = 0.85 + 0.3 * blotches(rng, band.shape[1::-1], (12, 9))
        band[:] = cv2.merge([cv2.convertScaleAbs(shade, alpha=level) for level in road])
        left, right = self.rails.astype(float) - (0.5, top + 0.5)
        for margin in (rng.uniform(0.2, 0.5), -0.05)[: rng.integers(3)]:
            spread = margin * (right - left) * (1, 0)
            panel = np.concatenate([left - spread, (right + spread)[::-1]])
            cv2.fillPoly(band, [np.rint(panel).astype(np.int32)], tinted(rng, road, 0.6, 1.4).tolist())
        if rng.random() < 0.85 or len(band) > 0.15 * len(self.pixels):
            steel = (road * pick(rng, (rng.uniform(0.3, 0.75), rng.uniform(1.3, 2)))).tolist()
            half = 0.02 * (right - left) * (1, 0)
            for rail in (left, right):
                head = np.rint(np.concatenate([rail - half, (rail + half)[::-1]]) * 8).astype(np.int32)
                cv2.fillPoly(band, [head], steel, cv2.LINE_AA, 3)

    def obstacle(self, photo: Pixels, rng: Generator) -> None:
        """A shape of about a road user's size, cut from a photo."""
        shape = pick(rng, _SIZES, (4, 2, 3, 1))
        row = self._row(rng, 0.8 if shape[0] < 1 else 0.45)
        left, right = self._crossings(row)
        size = np.maximum(np.multiply(shape, (right - left) * rng.uniform(0.7, 1.3, 2)), 3).astype(int)
        x, y = int((left + right - size[0]) / 2 + rng.normal(0, 0.6) * (right - left)), int(row) - size[1]
        angles = np.linspace(0, 2 * np.pi, 14, endpoint=False)
        reach = rng.uniform(0.7, 1.1, (14, 1)) * rng.uniform(1, 1.5)
        outline = (np.clip(np.column_stack([np.cos(angles), np.sin(angles)]) * reach, -1, 1) + 1) * size / 2
        under = self.pixels[max(0, y) : max(0, y + size[1]), max(0, x) : max(0, x + size[0])]
        if not under.size:
            return
        mask = np.zeros(under.shape[:2], np.uint8)
        cv2.fillPoly(mask, [(outline + np.minimum((x, y), 0)).astype(np.int32)], (1,))
        top, start = (int(rng.integers(max(1, side - 40))) for side in photo.shape[:2])
        texture = cv2.resize(photo[top : top + 40, start : start + 60], under.shape[1::-1])
        cv2.copyTo(cv2.transform(texture, np.diag(tinted(rng, rng.normal(1, 0.2, 3), 0.4, 1.3))), mask, under)

    def windscreen(self, rng: Generator) -> None:
        """A wiper, part of the vehicle, or a caption."""
        height, width = self.pixels.shape[:2]
        start, end = (rng.uniform((0.2, low), (0.8, 1)) * (width, height) for low in (0.6, 0))
        x, y = start.astype(int).tolist()
        kind = pick(rng, ("wiper", "body", "caption"))
        if kind == "body":
            axes = (rng.uniform((0.08, 0.05), (0.4, 0.2)) * (width, height)).astype(int).tolist()
            colour = tinted(rng, rng.normal(90, 20, 3), 0.2, 2).tolist()
            cv2.ellipse(self.pixels, (x, height), axes, rng.normal(0, 8), 0, 360, colour, -1)
        elif kind == "wiper":
            thickness, colour = int(rng.integers(3, 18)), tinted(rng, (25, 25, 25), 0.3, 2).tolist()
            cv2.line(self.pixels, (x, height), end.astype(int).tolist(), colour, thickness, cv2.LINE_AA)
        else:
            text = "".join(rng.choice(list(string.ascii_letters + "    "), 24))
            font, size = cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.5, 1.1)
            cv2.putText(self.pixels, text, (x - 150, y), font, size, (240, 240, 240), 2, cv2.LINE_AA)
