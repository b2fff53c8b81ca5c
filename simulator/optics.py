"""What light, lens, sensor and codec do to a whole picture."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from ..schemas.pictures import Pixels
from .chance import log_uniform, pick


def relit(picture: Pixels, rng: Generator, night: bool) -> Pixels:
    """The scene at another exposure and colour temperature."""
    gain = log_uniform(rng, 0.1, 0.45) if night else log_uniform(rng, 0.6, 1.6)
    levels = np.linspace(0, 1, 256)[:, None] ** log_uniform(rng, 0.7, 1.4) * gain * rng.normal(1, 0.08, 3)
    return np.asarray(cv2.LUT(picture, np.clip(levels * 255, 0, 255).astype(np.uint8)[None]), np.uint8)


@dataclass(frozen=True, kw_only=True)
class Optics:
    """One camera's faults."""

    blur_px: float
    """The lens. Signs take it before the sensor clips them; see `place`."""
    shake_px: float
    haze: float
    noise: float
    sharpening: float
    quality: int
    smoothed: bool
    """A video codec smooths its blocks over, where JPEG leaves them."""
    grey: bool

    @classmethod
    def random(cls, rng: Generator, night: bool, scale: float = 1) -> "Optics":
        """`scale` is the size of the picture relative to what the camera took."""
        return cls(
            blur_px=max(0.25, log_uniform(rng, 0.3, 1.15) * scale),
            shake_px=rng.uniform(1, 4) * scale if rng.random() < (0.45 if night else 0.25) else 0,
            haze=rng.uniform(0, 0.35) if rng.random() < 0.15 else 0,
            noise=log_uniform(rng, 1.5 if night else 0.5, 9 if night else 5) * scale,
            sharpening=rng.uniform(0.2, 1.4) if rng.random() < 0.55 else 0,
            quality=int(100 - log_uniform(rng, 6, 65) * scale),
            smoothed=rng.random() < 0.4,
            grey=rng.random() < 0.06,
        )

    def record(self, picture: Pixels, rng: Generator) -> Pixels:
        out = picture
        if self.shake_px > 1:
            out = cv2.filter2D(
                out, -1, _streak(self.shake_px, pick(rng, (rng.normal(0, 0.5), rng.uniform(0, 3.2))))
            )
        cv2.setRNGSeed(int(rng.integers(2**31)))
        grain = np.empty(out.shape[:2], np.uint8)
        cv2.randn(grain, np.array([128.0]), np.array([self.noise]))
        out = cv2.addWeighted(
            out, 1 - self.haze, cv2.cvtColor(grain, cv2.COLOR_GRAY2BGR), 1, 150 * self.haze - 128
        )
        if self.grey:
            out = cv2.cvtColor(cv2.cvtColor(out, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        if self.smoothed:
            out = cv2.GaussianBlur(_compressed(out, self.quality), (3, 3), 0.55)
        if self.sharpening:
            out = cv2.addWeighted(
                out, 1 + self.sharpening, cv2.GaussianBlur(out, (7, 7), 1.2), -self.sharpening, 0
            )
        return _compressed(out, 88 if self.smoothed else self.quality)


def _streak(length_px: float, angle: float) -> np.ndarray:
    reach = math.ceil(length_px / 2)
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    along, across = x * math.cos(angle) + y * math.sin(angle), y * math.cos(angle) - x * math.sin(angle)
    kernel = np.clip(length_px / 2 + 0.5 - abs(along), 0, 1) * np.clip(1 - abs(across), 0, 1)
    return (kernel / kernel.sum()).astype(np.float32)


def _compressed(picture: np.ndarray, quality: int) -> Pixels:
    _, data = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR), np.uint8)
