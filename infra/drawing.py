"""Boxes, lines and labels on a picture. Each function draws in place."""

from collections.abc import Sequence

import cv2
import numpy as np

from ..schemas.clearance import Zone
from ..schemas.pictures import BoxXyxy, Pixels
from ..schemas.rails import PointXy

Colour = tuple[int, int, int]
Plate = tuple[int, int, int, int]
"""A label's left, top, right and bottom."""
ZONE_BGR: dict[Zone, Colour] = {
    "clearance": (80, 80, 255),
    "warning": (40, 200, 255),
    "outside": (210, 210, 210),
}


def draw_line(pixels: Pixels, points: Sequence[PointXy], colour: Colour) -> None:
    if points:
        cv2.polylines(pixels, [np.rint(points).astype(np.int32)], False, colour, 2, cv2.LINE_AA)


def draw_box(
    pixels: Pixels, box: BoxXyxy, label: str, colour: Colour, taken: list[Plate] | None = None
) -> None:
    """The label keeps clear of those in `taken`, and joins them."""
    x1, y1, x2, y2 = (round(edge) for edge in box)
    cv2.rectangle(pixels, (x1 - 3, y1 - 3), (x2 + 3, y2 + 3), colour, 2)
    if label:
        _label(pixels, label, x1 - 4, y1 - 5, colour, [] if taken is None else taken)


def draw_caption(pixels: Pixels, text: str) -> None:
    """Writes in the top left corner."""
    _label(pixels, text, 0, 0, (255, 255, 255), [])


def _label(pixels: Pixels, text: str, left: int, bottom: int, colour: Colour, taken: list[Plate]) -> None:
    font, scale = cv2.FONT_HERSHEY_SIMPLEX, max(0.45, len(pixels) / 1400)
    (width, height), _ = cv2.getTextSize(text, font, scale, 2)
    left, bottom = max(0, min(left, pixels.shape[1] - width - 10)), max(bottom, height + 12)
    right, tall = left + width + 10, height + 12
    beside = [(y1, y2) for x1, y1, x2, y2 in taken if x1 <= right and left <= x2]
    rows = (*range(bottom, tall - 1, -tall - 1), *range(bottom, len(pixels), tall + 1))
    bottom = next((y for y in rows if all(y < y1 or y2 < y - tall for y1, y2 in beside)), bottom)
    taken.append((left, bottom - tall, right, bottom))
    cv2.rectangle(pixels, (left, bottom - tall), (right, bottom), colour, cv2.FILLED)
    cv2.putText(pixels, text, (left + 5, bottom - 7), font, scale, (0, 0, 0), 2, cv2.LINE_AA)
