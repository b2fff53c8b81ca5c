"""The paper's steps from a post's box to its characters, and what other faces than its own need as well:
light ink, a lean, several rows, and characters that have run together."""

from collections.abc import Iterator

import cv2
import numpy as np

from ...schemas.pictures import BoxXyxy, Pixels

SIDE_PX = 32
_FACE_PX, _RIM_PX = 80, 8
"""The shorter side at which a face is worked on."""
_STROKE_PX = 25
"""Wider than any stroke at that size."""
_LEVELS = (1, 1.3)
"""Times Otsu's threshold. The higher parts what blur has joined."""
_WIDTHS = (0.85, 0.68, 0.55)
"""A character's usual width, in its own height."""


def splittings(pixels: Pixels, box: BoxXyxy, light_ink: bool) -> list[list[Pixels]]:
    """A few ways to cut the face into characters: in reading order, 32 px square and light on black.
    Points and small print are left out."""
    face = _face(pixels, box)
    ink = _ink(255 - face if light_ink else face)
    upright = _levelling(_text(ink))
    ways: list[list[Pixels]] = []
    for level in _LEVELS:
        text, turned = (
            cv2.warpAffine(each, upright, ink.shape[::-1])
            for each in (_text(ink, level).astype(np.uint8), ink)
        )
        rows = list(_runs(text.sum(axis=1) > 0.03 * text.sum(axis=1).max()))
        tallest = max((row.stop - row.start for row in rows), default=0)
        rows = [row for row in rows if row.stop - row.start > 0.55 * tallest]
        ways += [
            [_square(turned[row, part]) for row in rows for part in _columns(text[row], turned[row], width)]
            for width in _WIDTHS
        ]
    return [way for way in ways if way]


def _face(pixels: Pixels, box: BoxXyxy) -> Pixels:
    x1, y1, x2, y2 = box
    crop = cv2.getRectSubPix(pixels, (round(x2 - x1), round(y2 - y1)), ((x1 + x2 - 1) / 2, (y1 + y2 - 1) / 2))
    scale = _FACE_PX / min(crop.shape[:2])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    face = cv2.resize(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY), None, fx=scale, fy=scale, interpolation=method)
    return np.asarray(
        cv2.normalize(cv2.GaussianBlur(face, (0, 0), 0.8), face, 40, 215, cv2.NORM_MINMAX), np.uint8
    )


def _ink(face: Pixels) -> Pixels:
    """Closing paints dark strokes out, so what it changes is ink, in sun or shade."""
    stroke = np.ones((_STROKE_PX, _STROKE_PX), np.uint8)
    return np.asarray(cv2.morphologyEx(face, cv2.MORPH_BLACKHAT, stroke), np.uint8)


def _text(ink: Pixels, level: float = 1) -> np.ndarray:
    """Otsu's threshold, less the face's border, its surroundings, bolts and specks."""
    otsu, _ = cv2.threshold(ink[_RIM_PX:-_RIM_PX, _RIM_PX:-_RIM_PX], 0, 1, cv2.THRESH_OTSU)
    _, blobs, stats, _ = cv2.connectedComponentsWithStats((ink > level * otsu).astype(np.uint8))
    (height, width), (left, top, wide, tall, area) = ink.shape, stats.T
    inside = (np.minimum(top, height - top - tall) > 0) & (np.minimum(left, width - left - wide) > 0)
    border = (wide > 0.7 * width) & (tall > 0.7 * height) & (area < 0.3 * wide * tall)
    return (inside & ~border & (area > 25) & (tall > 0.08 * height))[blobs] & (blobs > 0)


def _levelling(text: np.ndarray) -> np.ndarray:
    """The turn at which the rows' projection is sharpest."""
    (height, width), marked = text.shape, text.astype(np.float32)
    turns = [cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1) for angle in range(-10, 11, 2)]
    return max(turns, key=lambda turn: (cv2.warpAffine(marked, turn, (width, height)).sum(axis=1) ** 2).sum())


def _columns(text: np.ndarray, ink: np.ndarray, usual_width: float) -> Iterator[slice]:
    """By vertical projection. Characters that have run together are parted where the ink is thinnest."""
    depth = (ink * text).sum(axis=0)
    for run in _runs(text.sum(axis=0) > 0):
        height = np.count_nonzero(text[:, run].any(axis=1))
        if height < 0.45 * len(text):
            continue
        width, start = run.stop - run.start, run.start
        count = max(1, round(width / len(text) / usual_width))
        for index in range(1, count):
            first, last = (run.start + round((index + aside) * width / count) for aside in (-0.3, 0.3))
            cut = max(first + int(depth[first : last + 1].argmin()), start + 1)
            yield slice(start, cut)
            start = cut
        yield slice(min(start, run.stop - 1), run.stop)


def _runs(inked: np.ndarray) -> Iterator[slice]:
    edges = np.flatnonzero(np.diff(inked, prepend=False, append=False)).reshape(-1, 2)
    return (slice(start, stop) for start, stop in edges.tolist())


def _square(ink: np.ndarray) -> Pixels:
    height = SIDE_PX - 4
    width = int(np.clip(round(height * ink.shape[1] / len(ink)), 2, height))
    square, left = np.zeros((SIDE_PX, SIDE_PX), np.uint8), (SIDE_PX - width) // 2
    small = cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA)
    square[2:-2, left : left + width] = cv2.convertScaleAbs(small, alpha=255 / max(1, int(small.max())))
    return square
