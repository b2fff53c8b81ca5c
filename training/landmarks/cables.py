"""Track-circuit cables, painted on real pictures of the whole bed. The rails run up the picture."""

import cv2
import numpy as np
from numpy.random import Generator

from ...simulator.chance import blotches, log_uniform, pick
from .scenes import CLASSES, Scene

_BOND, _LEADS = (0.284, 0.748), ((0.778, 0.95), (0.23, 0.075))
"""From rail to rail, and from a rail outwards, as shares of the real pictures' width."""
_MARGIN_PX = 4


def with_cable(scene: Scene, rng: Generator) -> Scene:
    """Real ones mostly follow a striped sleeper, so both must be found in one place."""
    height, width = scene.pixels.shape[:2]
    striped = scene.boxes[scene.boxes[:, 4] == CLASSES.index("striped_sleeper")]
    is_bond, way = rng.random() < 0.45, pick(rng, (-1, 1))
    row = rng.uniform(0, height)
    if len(striped) and rng.random() < 0.7:
        _, top, _, bottom, _ = striped[rng.integers(len(striped))]
        aside = rng.uniform(0.9, 1.5) if is_bond else rng.uniform(0, 1.2)
        row = (top + bottom + way * aside * (bottom - top)) / 2
    start, end = np.multiply(_BOND if is_bond else pick(rng, _LEADS, (2, 1)), width)
    x = np.linspace(start, end if is_bond else start + (end - start) * rng.uniform(0.75, 1), 40)
    strands = [row + (_bond if is_bond else _lead)(len(x), way, rng) for _ in range(pick(rng, (1, 1, 2, 3)))]
    low, high = np.min(strands) - _MARGIN_PX, np.max(strands) + _MARGIN_PX
    box = float(x.min()), max(0, low), float(x.max()), min(height, high)
    cables = scene._replace(boxes=scene.boxes[scene.boxes[:, 4] != CLASSES.index("striped_sleeper")])
    if box[3] - box[1] < 0.7 * (high - low) or not cables.is_free(box):
        return scene

    is_pale = rng.random() < (0.8 if is_bond else 0.3)
    thickness = pick(rng, (2, 3, 3, 4) if is_pale else (3, 4, 5, 7))
    lines = [np.column_stack([x, y]).round().astype(np.int32) for y in strands]
    cover = cv2.polylines(np.zeros((height, width), np.uint8), lines, False, (255,), thickness, cv2.LINE_AA)
    buried = blotches(rng, (width, height), (width // 12, height // 12)) < rng.uniform(0, 0.3)
    cover = cover * ~buried / np.float32(255)
    levels = scene.pixels[..., 0].astype(np.float32)
    shade = levels.mean() * (rng.uniform(1.6, 3.4) if is_pale else rng.uniform(0.2, 0.6))
    levels *= 1 - rng.uniform(0.1, 0.6) * np.roll(cv2.blur(cover, (3, 3)), int(rng.integers(-3, 4)), 0)
    levels += (shade * (0.7 + 0.6 * blotches(rng, (width, height), (30, 30))) - levels) * cover
    return scene.repainted(levels, (box, "cable", False))


def _bond(points: int, way: int, rng: Generator) -> np.ndarray:
    """It lies along a sleeper, and curls away to each rail."""
    along = np.linspace(-1, 1, points)
    curl = log_uniform(rng, 6, 32) * rng.uniform(0.5, 1, 2)[(along > 0).astype(int)]
    return way * pick(rng, (1, 1, -1)) * curl * along ** pick(rng, (12, 24, 40)) + _slack(points, rng)


def _lead(points: int, way: int, rng: Generator) -> np.ndarray:
    along = np.linspace(0, 1, points)
    return way * log_uniform(rng, 4, 50) * (1 - along) ** log_uniform(rng, 0.7, 3) + _slack(points, rng)


def _slack(points: int, rng: Generator) -> np.ndarray:
    return log_uniform(rng, 4, 22) * (blotches(rng, (points, 1), (int(rng.integers(3, 8)), 1))[0] - 0.5)
