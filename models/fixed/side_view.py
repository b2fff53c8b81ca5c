"""A rough zone for a track that is seen from the side, where the rail-line model finds none."""

import cv2
import numpy as np

from ...schemas.fixed import Polygon
from ...schemas.pictures import Pixels
from .views import View

_SHORTEST = 0.25
"""Of the picture's width."""
_STEEPEST, _PARALLEL = np.radians(50), np.radians(9)
_ROUGH = 4
"""Grey levels of fine texture. Rails lie in ballast, and wires hang against the sky."""
_LEAST_LINES = 3
_MARGIN = 0.035


def zone_of_lines(pixels: Pixels) -> Polygon | None:
    """Round the largest bundle of long, straight, nearly parallel edges on rough ground."""
    grey = View(pixels).grey
    height, width = grey.shape
    edges = cv2.Canny(cv2.blur(grey, (5, 1)), 120, 240)
    found = cv2.HoughLinesP(edges, 1, np.pi / 360, 70, minLineLength=_SHORTEST * width, maxLineGap=6)
    rough = cv2.medianBlur(cv2.absdiff(grey, cv2.medianBlur(grey, 5)), 21) >= _ROUGH
    lines = np.reshape([] if found is None else found, (-1, 2, 2))
    along = np.linspace(lines[:, 0], lines[:, 1], 16).astype(int)
    across, down = (lines[:, 1] - lines[:, 0]).T
    angles, lengths = np.arctan(down / (across + 1e-6)), np.hypot(across, down)
    railish = (abs(angles) < _STEEPEST) & (rough[along[..., 1], along[..., 0]].mean(axis=0) > 0.5)
    bundles = (abs(angles - angles[:, None]) < _PARALLEL) & railish & railish[:, None]
    if not railish.any() or (bundle := bundles[np.argmax(bundles @ lengths)]).sum() < _LEAST_LINES:
        return None
    ends = lines[bundle].reshape(-1, 2) / (width, height)
    grown = np.vstack([ends + np.multiply(_MARGIN, way) for way in ((1, 1), (1, -1), (-1, 1), (-1, -1))])
    hull = cv2.approxPolyDP(cv2.convexHull(grown.clip(0, 1).astype(np.float32)), 0.005, True)
    return tuple((round(x, 3), round(y, 3)) for x, y in hull.reshape(-1, 2).tolist())
