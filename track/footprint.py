"""Where a downward camera's pixels lie on the track bed.

Ahead and right are taken facing the way the odometer rises.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from ..schemas.config import Camera
from ..schemas.pictures import BoxXyxy
from ..schemas.seats import Hand, Side
from ..schemas.trackbed import Travel

STANDARD_GAUGE_M = 1.435
_HEAD_M, _FOOT_M = 0.07, 0.15
"""A rail's widths. Its box is that of its head."""
_STRIP = 2.0
"""A picture this many times as long as it is wide is taken for a line-scan strip."""
_SPACING_IN_WIDTHS = 6.0
"""Rails closer than this are one rail and its check rail, or two pieces of one."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Footprint:
    size_wh: tuple[int, int]
    travel: Travel
    is_strip: bool
    reversing: bool
    """The strip was scanned while the odometer fell, which turns it end for end but not side for side."""
    mirrored: bool
    across_m_per_px: float | None
    along_m_per_px: float | None
    rails_px: tuple[float, ...]
    """Each rail's centre line, from left to right."""
    only_rail: Hand | None
    spacing_m: float
    """Between the rails' centre lines."""

    @property
    def length_px(self) -> int:
        return self.size_wh[1 if self.travel in ("up", "down") else 0]

    def along_m(self, box: BoxXyxy) -> float:
        """Ahead of the frame's odometer value, before the camera's `offset_m`. 0 with no scale."""
        axis = 1 if self.travel in ("up", "down") else 0
        from_px = 0 if self.is_strip else self.size_wh[axis] / 2
        sign = (1 if self.travel in ("down", "right") else -1) * (-1 if self.reversing else 1)
        return sign * ((box[axis] + box[axis + 2]) / 2 - from_px) * (self.along_m_per_px or 0)

    def across_m(self, box: BoxXyxy) -> float | None:
        """Right of the track's centre. None unless it is known which rail is which."""
        rail, _ = self.seat(box)
        if rail is None or self.across_m_per_px is None:
            return None
        return (1 if rail == "right" else -1) * self.spacing_m / 2 + self.beside_px(
            box
        ) * self.across_m_per_px

    def beside_px(self, box: BoxXyxy) -> float:
        """Right of the nearest rail's centre line, or of the picture's middle if it shows no rail."""
        right_px = self.right_px(box)
        return min((right_px - rail_px for rail_px in self.rails_px), key=abs, default=right_px)

    def right_px(self, box: BoxXyxy) -> float:
        """Right of the picture's middle."""
        return _right_px(box, self.size_wh, self.travel, self.mirrored)

    def seat(self, box: BoxXyxy) -> tuple[Hand | None, Side | None]:
        """Which rail the box is beside, and on which side of it, as far as the picture tells."""
        rail = self.only_rail
        if len(self.rails_px) == 2:
            rail = "left" if self.right_px(box) < sum(self.rails_px) / 2 else "right"
        elif rail is None and self._sees_both():
            rail = "left" if self.right_px(box) < 0 else "right"
            beside_m = abs(self.beside_px(box)) * (self.across_m_per_px or 0)
            if beside_m > self.spacing_m / 2:
                return rail, None
        if rail is None or not self.rails_px:
            return rail, None
        return rail, "field" if (self.beside_px(box) > 0) == (rail == "right") else "gauge"

    def _sees_both(self) -> bool:
        width_px = self.size_wh[0 if self.travel in ("up", "down") else 1]
        return width_px * (self.across_m_per_px or 0) > self.spacing_m + 2 * _FOOT_M


def footprint(
    camera: Camera,
    size_wh: tuple[int, int],
    rails: Sequence[BoxXyxy] = (),
    gauge_m: float = STANDARD_GAUGE_M,
    *,
    reversing: bool = False,
) -> Footprint:
    """The rails' boxes supply what the camera's settings lack. `reversing`: the odometer is falling."""
    upright = camera.travel in ("up", "down") if camera.travel else runs_upright(size_wh, rails)
    width_px, length_px = size_wh if upright else size_wh[::-1]
    is_strip = length_px >= _STRIP * width_px if camera.line_scan is None else camera.line_scan
    travel = camera.travel or ("right" if not upright else "down" if is_strip else "up")
    axis = 0 if upright else 1
    rail_px = median([box[axis + 2] - box[axis] for box in rails] or [0])
    centres: list[float] = []
    for right_px in sorted(_right_px(box, size_wh, travel, camera.mirrored) for box in rails):
        if not centres or right_px - centres[-1] > _SPACING_IN_WIDTHS * rail_px:
            centres.append(right_px)
    spacing_m, scale = gauge_m + _HEAD_M, camera.metres_per_pixel
    if scale is None and rail_px > 0:
        scale = spacing_m / (centres[1] - centres[0]) if len(centres) == 2 else _HEAD_M / rail_px
    return Footprint(
        size_wh=size_wh,
        travel=travel,
        is_strip=is_strip,
        reversing=reversing and is_strip,
        mirrored=camera.mirrored,
        across_m_per_px=scale,
        along_m_per_px=camera.metres_per_line or scale,
        rails_px=tuple(centres),
        only_rail=camera.rail,
        spacing_m=spacing_m,
    )


def runs_upright(size_wh: tuple[int, int], rails: Sequence[BoxXyxy]) -> bool:
    """Whether the track runs up and down the picture. With no rail, it does unless that is a wide strip."""
    width, height = size_wh
    if not rails:
        return width < 2 * _STRIP * height
    return sum((y2 - y1) / height - (x2 - x1) / width for x1, y1, x2, y2 in rails) >= 0


def _right_px(box: BoxXyxy, size_wh: tuple[int, int], travel: Travel, mirrored: bool) -> float:
    axis = 0 if travel in ("up", "down") else 1
    sign = (1 if travel in ("up", "right") else -1) * (-1 if mirrored else 1)
    return sign * ((box[axis] + box[axis + 2]) / 2 - size_wh[axis] / 2)
