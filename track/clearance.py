"""Whether a thing is in the train's way, judged by where it stands."""

import math

import numpy as np

from ..schemas.clearance import ClearanceRules, Placement
from ..schemas.pictures import BoxXyxy
from ..schemas.rails import PointXy, RailLines
from .corridor import Corridor

_RAIL_HEAD_M = 0.07
"""Rail lines follow the middle of each head, so they lie this much further apart than the gauge."""
_LEAST_SPACING_PX = 8
"""Further off, a pixel or two of error would move a thing from one track to the next."""
_OVERHANG, _MOST_OVERHANG_M = 0.2, 0.4
"""A box is wider than what it stands on: by arms, or by the far corner of a vehicle that runs alongside."""
_OUTLINE_ROWS = 24


def place(rails: RailLines, box: BoxXyxy, size_wh: tuple[int, int], rules: ClearanceRules) -> Placement:
    """The box's lower edge is taken to be on the ground. What stands on a platform thus seems further
    from the track than it is, and a head that merely appears in front of the rails counts for nothing."""
    return place_on(Corridor.between(rails), box, size_wh, rules)


def on_ground(corridor: Corridor, box: BoxXyxy, rules: ClearanceRules) -> tuple[float, float, float]:
    """A box's left and right edge in metres from the track centre, and the metres in a pixel there."""
    left, _, right, row = box
    metres_per_px = (rules.gauge_m + _RAIL_HEAD_M) / float(corridor.spacing_px(row))
    centre = float(corridor.centre_px(row))
    return (left - centre) * metres_per_px, (right - centre) * metres_per_px, metres_per_px


def place_on(
    corridor: Corridor | None, box: BoxXyxy, size_wh: tuple[int, int], rules: ClearanceRules
) -> Placement:
    """As `place`, for a track whose course has been worked out."""
    if corridor is None or box[3] < _last_row(corridor, rules):
        return Placement(zone="outside")
    left_m, right_m, metres_per_px = on_ground(corridor, box, rules)
    overhang_m = min(_OVERHANG * (right_m - left_m), _MOST_OVERHANG_M)
    offset_m = min(max(0.0, left_m + overhang_m), right_m - overhang_m)
    focal_px = size_wh[0] / 2 / math.tan(math.radians(rules.field_of_view_deg) / 2)
    away_m = abs(offset_m)
    return Placement(
        zone="clearance"
        if away_m <= rules.clearance_m
        else "warning"
        if away_m <= rules.warning_m
        else "outside",
        offset_m=round(offset_m, 2),
        distance_m=round(focal_px * metres_per_px, 1),
    )


def outline(
    rails: RailLines, half_width_m: float, size_wh: tuple[int, int], rules: ClearanceRules
) -> tuple[PointXy, ...]:
    """A zone on the ground as a polygon: up its left edge and down its right. Empty with no track."""
    corridor = Corridor.between(rails)
    if corridor is None or (far := _last_row(corridor, rules)) >= size_wh[1]:
        return ()
    rows = far + (size_wh[1] - far) * np.linspace(1, 0, _OUTLINE_ROWS) ** 2
    centres = corridor.centre_px(rows)
    halves = corridor.spacing_px(rows) * half_width_m / (rules.gauge_m + _RAIL_HEAD_M)
    columns = np.concatenate([centres - halves, (centres + halves)[::-1]])
    return tuple(zip(columns.tolist(), np.concatenate([rows, rows[::-1]]).tolist(), strict=True))


def _last_row(corridor: Corridor, rules: ClearanceRules) -> float:
    return max(corridor.far_row(rules.reach), corridor.row_of(_LEAST_SPACING_PX))
