"""From the light that the bed reflects to the camera's grey levels."""

import math

import cv2
import numpy as np

from ...schemas.pictures import Pixels
from ..chance import Floats
from .light import Light
from .sprites import tiled
from .styles import Style
from .views import View

BORDER_PX = 4
"""Drawn round the picture for the blur, and cut off."""


class Sensor:
    def __init__(self, style: Style, view: View, light: Light) -> None:
        self._view, self._light = view, light
        rng = np.random.default_rng([light.seed, 9])
        side = min(max(view.across_px, view.along_px), 512) + 9
        self._noise = rng.standard_normal((side, side), np.float32) * np.float32(light.noise)
        exposure = 255 * light.gain * (0.45 / (0.45 * style.sleeper_tone + 0.55 * style.iron_tone)) ** 0.7
        x = np.linspace(-1, 1, view.across_px + 2 * BORDER_PX, dtype=np.float32)
        lamps = 1 - light.falloff * np.minimum((x - rng.uniform(-0.2, 0.2)) ** 2, 1.2)
        self._lamps = lamps * (1 + 0.07 * np.sin(x * rng.uniform(2, 7) + rng.uniform(0, 7))) * exposure
        self._waves = rng.uniform((0.4, -1.5, 0), (4.5, 1.5, 7), (4, 3))
        self._curve = np.round(255 * np.linspace(0, 1, 256) ** light.gamma).astype(np.uint8)

    def record(self, scene: Floats, along_m: float, shift_xy: tuple[float, float]) -> Pixels:
        """`shift_xy` is the part of a pixel by which the picture lies right of and below the scene's grid."""
        light, view = self._light, self._view
        rng = np.random.default_rng([light.seed, 10, round(along_m * 1e4) % 2**48])
        scene *= self._lamps * np.float32(rng.uniform(0.97, 1.03))
        if light.shadows:
            scene *= self._shadows(along_m, scene.shape)
        sigmas = (light.blur_px, math.hypot(light.blur_px, light.smear_px))
        taps = np.arange(-BORDER_PX + 1, BORDER_PX)
        kernels = [
            np.exp(-0.5 * ((taps - shift) / sigma) ** 2)
            for shift, sigma in zip(shift_xy, sigmas, strict=True)
        ]
        blurred = cv2.sepFilter2D(scene, -1, kernels[0] / kernels[0].sum(), kernels[1] / kernels[1].sum())
        noise = tiled(
            self._noise, (int(rng.integers(999)), int(rng.integers(999))), (view.across_px, view.along_px)
        )
        levels = cv2.add(blurred[BORDER_PX:-BORDER_PX, BORDER_PX:-BORDER_PX], noise, dtype=cv2.CV_8U)
        return np.asarray(cv2.LUT(levels, self._curve), np.uint8)

    def _shadows(self, along_m: float, shape: tuple[int, ...]) -> np.ndarray:
        """Where a few long waves add up, something stands between the sun and the bed."""
        y, x = (np.linspace(-0.5, 0.5, size // 8 + 2) * size * self._view.m_per_px for size in shape)
        waves = sum(np.sin(a * (along_m - y[:, None]) + b * x + phase) for a, b, phase in self._waves)
        lit = 1 - self._light.shadows * np.clip((waves - 0.7) * 6, 0, 1)
        return cv2.resize(np.asarray(lit, np.float32), shape[::-1])
