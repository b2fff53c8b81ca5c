"""A fixed camera's zone, from the rails that its picture shows."""

import numpy as np

from ..schemas.clearance import ClearanceRules
from ..schemas.fixed import Polygon
from ..schemas.rails import RailLines
from .clearance import outline

_NARROWEST = 0.08
"""The zone ends where it is this share of the picture's width. Beyond, a person is too few pixels wide."""
_CORNERS_A_SIDE = 6


def zone_along(rails: RailLines, size_wh: tuple[int, int], rules: ClearanceRules) -> Polygon | None:
    """The clearance zone, as far as a fixed camera can watch it. None with no track."""
    points = np.divide(np.reshape(outline(rails, rules.clearance_m, size_wh, rules), (-1, 2)), size_wh)
    left, right = points[: len(points) // 2], points[len(points) // 2 :][::-1]
    wide = np.flatnonzero(right[:, 0] - left[:, 0] >= _NARROWEST)
    if len(wide) < _CORNERS_A_SIDE:
        return None
    kept = wide[np.linspace(0, len(wide) - 1, _CORNERS_A_SIDE).round().astype(int)]
    corners = np.vstack([left[kept], right[kept][::-1]]).clip(0, 1).round(3)
    return tuple((x, y) for x, y in corners.tolist())
