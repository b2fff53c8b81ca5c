"""Joints, and flaws that are not joints, painted on real pictures of one upright rail."""

import cv2
import numpy as np
from numpy.random import Generator

from ...simulator.chance import blotches, log_uniform
from .scenes import Scene

_HEAD_WIDTH = 0.12, 0.22
"""As shares of the picture. Outside them, what was measured is not a rail's head."""


def _head(scene: Scene, y: float) -> tuple[float, float] | None:
    """Its centre and half its width, near this row."""
    profile = np.median(scene.pixels[max(0, int(y) - 24) : int(y) + 24 : 4, :, 0], axis=0)
    (lit,) = np.nonzero(profile > 0.17 * profile.max())
    if not len(lit) or not _HEAD_WIDTH[0] < (lit[-1] - lit[0]) / len(profile) < _HEAD_WIDTH[1]:
        return None
    return (lit[0] + lit[-1] + 1) / 2, (lit[-1] - lit[0]) / 2


def _wander(rng: Generator, length: int, knots: int) -> np.ndarray:
    return blotches(rng, (length, 1), (knots, 1)) - 0.5


def with_joint(scene: Scene, rng: Generator) -> Scene:
    """Anything from a hairline to a wide gap, across the whole head, perhaps with a battered, shining lip."""
    height, width = scene.pixels.shape[:2]
    row = rng.uniform(4, height - 4)
    head = _head(scene, row)
    if head is None or not scene.is_free((0, row - 60, width, row + 60)):
        return scene
    (centre, half), levels = head, scene.pixels[..., 0].astype(np.float32)
    x = (np.arange(width, dtype=np.float32) - centre) / half
    y = np.arange(height, dtype=np.float32)[:, None] + 0.5 - row
    y = (y - rng.normal(0, 0.5) * x - rng.uniform(0, 1.5) * _wander(rng, width, 24)) * rng.choice((-1, 1))
    on_head = np.clip((1.15 - abs(x)) * 8, 0, 1)
    gap = log_uniform(rng, 0.33, 3.5) * (1 + 0.8 * _wander(rng, width, 30)) * (1 - rng.uniform(0, 0.4) * x**2)
    lip = log_uniform(rng, 1, 9) if rng.random() < 0.5 else 0

    # Wheels run on another band of the next rail, and miss the dip just behind the gap.
    other = np.roll(levels, round(rng.normal(0, 0.08 * half)), 1) * np.exp(0.5 * _wander(rng, width, 30))
    levels += (
        (other - levels) * on_head * (y > 0) * rng.uniform(0, 1) * np.exp(-abs(y) / rng.uniform(20, 300))
    )
    dip = np.exp(-((y / rng.uniform(3, 22)) ** 2)) * np.where(y < 0, *rng.uniform(0, 1, 2))
    levels *= 1 - rng.uniform(-0.1, 0.7) * on_head * dip * np.clip(0.7 + _wander(rng, width, 20), 0, 1)
    if lip:
        reach = lip * np.clip(1.2 - ((x - rng.normal(0, 0.25)) / rng.uniform(0.5, 1.1)) ** 2, 0.01, 1)
        levels *= 1 + rng.uniform(0.3, 1.6) * on_head * (y > 0) * np.clip((gap + reach - y) / 2, 0, 1)
    open_share = np.clip(gap + 0.5 - abs(y), 0, np.minimum(1, 2 * gap))
    levels *= 1 - rng.uniform(0.65, 0.97) * np.clip((1.4 - abs(x)) * 8, 0, 1) * open_share
    if rng.random() < 0.35:
        glint = np.clip(1 - abs(y - gap - 0.5), 0, 1) * np.clip(0.6 + 2 * _wander(rng, width, 90), 0, 1)
        levels *= 1 + rng.uniform(0.4, 1.5) * on_head * glint
    if rng.random() < 0.6:
        inner = rng.uniform(1.15, 1.5)
        plates = (abs(x) > inner) & (abs(x) < inner + 0.3) & (abs(y) < rng.uniform(1.8, 3.4) * half)
        levels += plates * np.where(x > 0, *rng.uniform(0, 7, 2))

    thick = half * min(0.33, 0.14 + 0.03 * float(gap[0, int(centre)]) + 0.014 * lip)
    box = centre - 1.22 * half, max(0, row - thick), centre + 1.22 * half, min(height, row + thick)
    return scene.repainted(levels, (box, "joint", False))


def with_flaw(scene: Scene, rng: Generator) -> Scene:
    """Squats, cracks or a wheel burn: they are dark, but do not run unbroken across the head."""
    height, width = scene.pixels.shape[:2]
    row = rng.uniform(0, height)
    head = _head(scene, row)
    if head is None or not scene.is_free((0, row - 20, width, row + 20)):
        return scene
    (centre, half), marks = head, np.zeros((height, width), np.float32)
    apart, scatter = rng.uniform(0.1, 0.75), log_uniform(rng, 0.5, 8)
    for _ in range(rng.integers(1, 4)):
        middle = centre + rng.uniform(-1, 1) * apart * half, row + rng.normal(0, scatter)
        size = half * rng.uniform(0.2, 1.3 - apart), log_uniform(rng, 1.2, 12)
        cv2.ellipse(marks, (middle, size, rng.normal(0, 8)), (rng.uniform(0.3, 0.9),), -1)
    marks = cv2.blur(marks * (0.5 + blotches(rng, (width, height), (width // 4, height // 3))), (3, 2))
    shine = rng.uniform(0, 1) * np.roll(marks, rng.integers(-5, 6), 0)
    return scene.repainted(scene.pixels[..., 0] * np.clip(1 - marks, 0.05, 1) * (1 + shine))
