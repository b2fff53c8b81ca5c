"""A day's light and weather on a still scene, and the camera that records it."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ..chance import Floats, blotches, log_uniform, pick
from .scenes import SIZE_WH

DAY_S = 86_400.0
_WIDTH, _HEIGHT = SIZE_WH
_INFRARED_BELOW = 0.06
"""The share of full daylight at which the camera switches over."""
_SPELL_S = 5400.0


class Weather:
    """`clock_s` is the time of day, which may run faster than the frames' own time."""

    def __init__(self, rng: Generator, horizon_row: float) -> None:
        self._spells = [
            (pick(rng, ("fair", "cloud", "rain", "snow", "mist"), (4, 3, 3, 2, 1)), rng.uniform(0.4, 1))
            for _ in range(round(DAY_S / _SPELL_S))
        ]
        self._winds, self._sunshine = rng.uniform(0, 1.3, 48) ** 2, rng.uniform(-1.5, 2.5, 720)
        self._clouds = np.clip(3 * blotches(rng, (3 * _WIDTH, _HEIGHT), (12, 5)) - 1.2, 0, 1)
        self._shadows = _shadows(rng, horizon_row)
        self._puddles = np.clip(4 * blotches(rng, SIZE_WH, (24, 30)) - 2.6, 0, 1)
        rows, columns = np.mgrid[:_HEIGHT, :_WIDTH].astype(np.float32)
        self._near = np.clip((rows - horizon_row) / (_HEIGHT - horizon_row), 0, 1).astype(np.float32)
        self._lamp = (0.12 + self._near**0.8) * (1 - 2 * (columns / _WIDTH - 0.5) ** 2)
        self._puddles *= self._near > 0
        self._shadows *= rows[:, :1] > horizon_row - 40
        self._infrared = np.array([rng.uniform(-0.7, 0), rng.uniform(0.6, 1.5), rng.uniform(0.1, 0.5)])
        self._grain = rng.standard_normal((2 * _HEIGHT, 2 * _WIDTH), np.float32)
        self._quality = int(rng.integers(55, 90))

    def infrared(self, clock_s: float) -> bool:
        return _daylight(clock_s) < _INFRARED_BELOW

    def record(self, pixels: Pixels, clock_s: float, rng: Generator, sway: float = 1) -> bytes:
        """A JPEG. `sway` scales how much the wind shakes the mast."""
        daylight, night = _daylight(clock_s), self.infrared(clock_s)
        kind, strength = self._spells[int(clock_s / _SPELL_S) % len(self._spells)]
        strength *= min(1, 4 * math.sin(math.pi * (clock_s / _SPELL_S % 1)))
        if night:  # Leaves are bright in infrared, and blue paint is dark.
            picture = cv2.transform(pixels, self._infrared[None] / self._infrared.sum())
            light = self._lamp
        else:
            picture, light = pixels, self._sun(clock_s, kind) * min(1, (daylight / 0.4) ** 0.6)
        if kind == "rain":
            light = light * (1 - 0.25 * strength + 0.35 * strength * self._puddles)
        haze = {"rain": 0.3, "snow": 0.35, "mist": 0.7}.get(kind, 0) * strength * (1 - 0.7 * self._near)
        # The camera's exposure makes up for some of the dark, and hunts a little.
        exposure = np.clip((100 / (picture[::9, ::9].mean() * light[::9, ::9].mean() + 1)) ** 0.6, 0.7, 2.2)
        light = light * (1 - haze) * float(exposure * log_uniform(rng, 0.85, 1.18))
        noise = 4.0 if night else 1 + 4 * max(0, 1 - daylight / 0.3)
        top, left = rng.integers(_HEIGHT), rng.integers(_WIDTH)
        added = (
            haze * (70 if night else 60 + 130 * daylight)
            + noise * self._grain[top:, left:][:_HEIGHT, :_WIDTH]
        )
        if night:
            picture = cv2.add(picture * light, added, dtype=cv2.CV_8U)
        else:
            warmth = 0.2 * (1 - daylight) * math.cos(clock_s / 4000)
            channels = zip(cv2.split(picture), (1 - warmth, 1, 1 + warmth), strict=True)
            picture = cv2.merge(
                [cv2.addWeighted(c * light, g, added, 1, 0, dtype=cv2.CV_8U) for c, g in channels]
            )
        picture = _shaken(picture, sway * (0.1 + _wave(self._winds, clock_s)), rng)
        if kind in ("rain", "snow"):
            _precipitate(picture, kind, strength, rng)
        return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, self._quality])[1].tobytes()

    def _sun(self, clock_s: float, kind: str) -> Floats:
        """Hard shadows swing round with the sun and come and go with it. Clouds' soft ones drift."""
        if kind not in ("fair", "cloud"):
            return np.full((_HEIGHT, _WIDTH), 0.9, np.float32)
        shine = float(np.clip(_wave(self._sunshine, clock_s), 0, 1))
        swing = (clock_s / DAY_S % 1 - 0.5) * 3
        slant = np.array([[1, swing, -0.5 * _WIDTH + swing * 100], [0, 1, 0]])
        shade = cv2.warpAffine(self._shadows, slant, SIZE_WH, borderMode=cv2.BORDER_WRAP)
        if kind == "cloud":
            shade = cv2.max(shade, self._clouds[:, int(clock_s * 4) % (2 * _WIDTH) :][:, :_WIDTH])
        return np.asarray(0.9 + shine * (0.25 - 0.6 * shade), np.float32)


def _shaken(picture: np.ndarray, shake_px: float, rng: Generator) -> np.ndarray:
    x, y, turn = rng.normal(0, shake_px, 3)
    motion = cv2.getRotationMatrix2D((_WIDTH / 2, _HEIGHT / 2), 0.1 * turn, 1)
    motion[:, 2] += x, y
    return cv2.warpAffine(picture, motion, SIZE_WH, borderMode=cv2.BORDER_REFLECT)


def _daylight(clock_s: float) -> float:
    return float(np.clip(0.35 - 1.3 * math.cos(2 * math.pi * clock_s / DAY_S), 0, 1))


def _wave(values: np.ndarray, clock_s: float) -> float:
    return float(np.interp(clock_s / DAY_S % 1 * (len(values) - 1), np.arange(len(values)), values))


def _shadows(rng: Generator, horizon_row: float) -> Floats:
    """Of masts, of a building and of trees."""
    size_wh = 2 * _WIDTH, _HEIGHT
    crowns = blotches(rng, size_wh, (9, 5)) + 0.35 * blotches(rng, size_wh, (70, 45))
    shade = (crowns > 0.98).astype(np.uint8)
    for thickness in (*rng.integers(2, 9, 4), 45):
        x, y = int(rng.integers(size_wh[0])), int(rng.uniform(horizon_row, _HEIGHT))
        cv2.line(
            shade, (x, y), (x + int(rng.integers(80, 300)), y + int(rng.integers(-40, 40))), 1, int(thickness)
        )
    return np.asarray(cv2.GaussianBlur(shade.astype(np.float32), (0, 0), rng.uniform(0.7, 1.6)), np.float32)


def _precipitate(picture: np.ndarray, kind: str, strength: float, rng: Generator) -> None:
    """Streaks or flakes. The few that pass close to the lens are large."""
    veil, count = np.zeros((_HEIGHT, _WIDTH), np.uint8), int(160 * strength)
    places, sizes = rng.integers(SIZE_WH, size=(count, 2)).tolist(), rng.pareto(2.5, count).clip(0, 7)
    for (x, y), size, opacity in zip(places, sizes, rng.uniform(50, 200, count).tolist(), strict=True):
        if kind == "rain":
            cv2.line(
                veil, (x, y), (x + int(2 + 2 * size), y + int(9 + 9 * size)), opacity / 2, 1 + int(size / 3)
            )
        else:
            cv2.circle(veil, (x, y), int(0.8 + size), opacity, cv2.FILLED)
    veil = cv2.blur(veil, (2, 2))
    veil = veil if picture.ndim == 2 else cv2.cvtColor(veil, cv2.COLOR_GRAY2BGR)
    cv2.add(picture, cv2.multiply(veil, ~picture, scale=1 / 255), picture)
