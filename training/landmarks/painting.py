"""Stripes and odd objects, painted on pictures of the whole bed. The rails run up the picture."""

import string

import cv2
import numpy as np
from numpy.random import Generator

from ...simulator.chance import blotches, log_uniform, pick
from .scenes import Scene

_FOUR_FOOT, _SLEEPER = (0.33, 0.7), (0.135, 0.905)
"""Where the real pictures of the whole bed show those, as shares of their width."""


def with_stripes(scene: Scene, rng: Generator) -> Scene:
    """On a plain sleeper of a real picture, which is a band of rows that is lighter than the ballast."""
    levels = scene.pixels[..., 0].astype(np.float32)
    height, width = levels.shape
    profile = np.median(levels[:, round(_FOUR_FOOT[0] * width) : round(_FOUR_FOOT[1] * width) : 3], axis=1)
    ballast, concrete = np.percentile(profile, (35, 90))
    edges = np.flatnonzero(np.diff(profile > (ballast + concrete) / 2, prepend=False, append=False))
    left, right = (share * width for share in _SLEEPER)
    bands = [(left, top - 5, right, bottom + 5) for top, bottom in edges.reshape(-1, 2).tolist()]
    plain = [box for box in bands if 0.07 < (box[3] - box[1]) / width < 0.16 and scene.is_free(box)]
    if not plain or concrete < 1.3 * ballast:
        return scene
    _, top, _, bottom = pick(rng, plain)
    top, bottom = max(top, 0), min(bottom, height)
    band, (y, x) = levels[top:bottom], np.indices((bottom - top, width))

    def wear(cells: int) -> np.ndarray:
        return blotches(rng, (width, len(band)), (cells, 2 + cells // 10))

    lit = cv2.blur(band, (3, 3)) / np.maximum(np.median(levels[::8], axis=0), 0.6 * ballast)
    face = np.clip((lit - 1) * ballast / (concrete - ballast) * 4 - 0.8, 0, 1) * (x > left) * (x < right)
    period = width * log_uniform(rng, 0.04, 0.16)
    phase = (x + y * rng.uniform(0.15, 1.1)) / period + rng.uniform(0, 0.5) * wear(10) + 0.06 * wear(150)
    dark = cv2.blur((phase % 1 < rng.uniform(0.3, 0.6)).astype(np.float32), (2, 2))
    paint = dark * rng.uniform(0.2, 0.7) + (1 - dark) * rng.uniform(1.05, 1.8)
    face *= np.clip((wear(14) + 0.6 * wear(120) - rng.uniform(0, 0.6)) * 4, 0, 1)
    band *= 1 + (paint - 1) * face
    return scene.repainted(levels, ((left, top, right, bottom), "striped_sleeper", False))


def with_spill(scene: Scene, rng: Generator) -> Scene:
    """Ballast from the next crib lies on the sleepers in patches, which are not stripes."""
    levels = scene.pixels[..., 0]
    height, width = levels.shape
    heaps, stones = (
        blotches(rng, (width, height), (width // px, height // px)) for px in (rng.integers(14, 45), 5)
    )
    crib = np.roll(levels, round(0.12 * width), 0)
    return scene.repainted(
        np.where(heaps + 0.6 * stones > rng.uniform(0.85, 1.15), np.minimum(crib, levels), levels)
    )


def with_object(scene: Scene, rng: Generator) -> Scene:
    """A lettered board, a plain pale box, or any shape with any pattern, so that `other` is an open class."""
    height, width = scene.pixels.shape[:2]
    kind = pick(rng, ("marker", "balise", "other"), (1, 0.6, 2))
    size = np.exp(rng.uniform(np.log(0.12), np.log(0.34 if kind == "other" else 0.24), 2))
    w, h = (round(share * side) for share, side in zip(size, (width, height), strict=True))
    left = int(np.clip(rng.normal(0.5, 0.12) * width - w / 2, 0, width - w))
    top = int(rng.integers(height - h))
    if kind != "balise" and not scene.is_free((left, top, left + w, top + h)):
        return scene
    levels = scene.pixels[..., 0].astype(np.float32)
    face = cv2.resize(_face(kind, rng), (w, h), interpolation=cv2.INTER_AREA)
    face = face * (0.85 + 0.2 * blotches(rng, (w, h), (4, 4)) + 0.1 * blotches(rng, (w, h), (w // 2, h // 2)))
    cover = np.zeros_like(levels)
    cover[top : top + h, left : left + w] = cv2.resize(_outline(kind, rng), (w, h))
    levels *= 1 - rng.uniform(0.2, 0.7) * np.roll(
        cv2.blur(cover, (5, 5)), tuple(rng.integers(-3, 4, 2)), (0, 1)
    )
    under, shown = (layer[top : top + h, left : left + w] for layer in (levels, cover))
    under += (face * levels.mean() * rng.uniform(2, 3.2) - under) * shown
    return scene.repainted(levels, ((left, top, left + w, top + h), kind, False))


def _outline(kind: str, rng: Generator) -> np.ndarray:
    """It touches all four sides of its square."""
    corners = 4 if kind != "other" else pick(rng, (3, 4, 4, 4, 5, 6, 8, 40, 40))
    angles = (
        (np.arange(corners) + 0.5 + rng.normal(0, 0.1 if kind == "other" else 0.02)) * 2 * np.pi / corners
    )
    points = np.column_stack([np.cos(angles), np.sin(angles)])
    points = 99 * (points - points.min(0)) / np.ptp(points, axis=0)
    return cv2.fillPoly(np.zeros((100, 100), np.float32), [points.round().astype(np.int32)], (1,))


def _face(kind: str, rng: Generator) -> np.ndarray:
    """Reflectances on a square of 100 pixels."""

    def point() -> list[int]:
        return rng.integers(8, 92, 2).tolist()

    ground = rng.uniform(170, 255) if kind == "balise" else rng.uniform(10, 255)
    face, ink = np.full((100, 100), ground, np.uint8), (10.0 if ground > 130 else 245.0,)
    if kind == "marker":
        letters = "".join(rng.choice(list(string.ascii_uppercase + 3 * string.digits), rng.integers(1, 4)))
        scale = 3.6 / len(letters) ** 0.9
        cv2.putText(face, letters, (10, round(50 + 11 * scale)), 0, scale, ink, int(rng.integers(3, 9)))
    for _ in range(rng.integers(2, 9) if kind == "other" else rng.integers(4)):
        shade = (rng.uniform(0, 255) if kind == "other" else ground * rng.uniform(0.6, 0.95),)
        thickness = pick(rng, (-1, 2, 4, 7)) if kind == "other" else 2
        if rng.random() < 0.4:
            cv2.circle(face, point(), round(log_uniform(rng, 3, 30)), shade, thickness)
        elif rng.random() < 0.5:
            cv2.rectangle(face, point(), point(), shade, thickness)
        else:
            cv2.line(face, point(), point(), shade, abs(thickness) + 1)
    return np.rot90(face, int(rng.integers(4))).astype(np.float32) / 255
