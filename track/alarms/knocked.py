"""A camera that no longer points where it did."""

import math
from collections.abc import Iterator

import numpy as np

from ...schemas.config import Config
from ...schemas.evidence import Gone, Look, Mark
from ..corridor import Corridor
from .faults import CameraFault
from .views import rails_of, travelled_m

_LEARNING_SAMPLES = 20
_TURNED = 0.08
"""Of the picture's width or height: 5° with a usual lens. A car body yaws 1.5° in a tight curve."""
_ROUNDING = 0.02
_STRAIGHT_GAUGES = 0.5
_LASTS_S, _LASTS_M = 30.0, 200.0
_FIXED_LASTS_S = 300.0
"""A train that stands close to a fixed camera also changes its whole view, but not for as long."""


class Knocked(CameraFault):
    """On straight track the rails meet at one spot of the picture, which is learnt as the run begins."""

    VIEWS = ("forward", "fixed")
    DETECTORS = ("rails",)
    CAUSE = "knocked"

    second: int | None = None
    learnt: list[tuple[float, float]] = []  # noqa: RUF012
    usual_xy: tuple[float, float] | None = None

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        at, is_fixed = look.at, look.view == "fixed"
        turned = _view_changed(look) if is_fixed else self._turned(look)
        if turned:
            since = self.ill(at)
            gone_m, lasted_s = travelled_m(since, at), at.time_s - since.time_s
            is_due = lasted_s >= _LASTS_S and (gone_m is None or gone_m >= _LASTS_M)
            is_due = lasted_s >= _FIXED_LASTS_S if is_fixed else is_due
            yield from self.report(at, is_due, "The camera no longer points where it did", config)
        elif turned is not None:
            yield from self.well(at)

    def _turned(self, look: Look) -> bool | None:
        """None if the frame does not tell. One frame a second is enough."""
        second, self.second = self.second, math.floor(look.at.time_s)
        if second == self.second or (spot_xy := _vanishing_point(look)) is None:
            return None
        if self.usual_xy is not None:
            return math.dist(spot_xy, self.usual_xy) > _TURNED
        self.learnt.append(spot_xy)
        if len(self.learnt) == _LEARNING_SAMPLES:
            # Rounded, so that a late frame among these seldom changes the memory of all that follow.
            x, y = (np.round(np.median(self.learnt, axis=0) / _ROUNDING) * _ROUNDING).tolist()
            self.usual_xy, self.learnt = (x, y), []
        return None


def _view_changed(look: Look) -> bool | None:
    return False if look.unseen is None else look.unseen.startswith("view changed") or None


def _vanishing_point(look: Look) -> tuple[float, float] | None:
    """As shares of the picture's size. None in a curve."""
    track = Corridor.between(rails_of(look))
    if track is None:
        return None
    (drift, bend), far_px = track.course, track.rows[0] - track.horizon_row
    if abs(bend) / far_px > _STRAIGHT_GAUGES * track.spacings[0]:
        return None
    near_px = track.rows[-1] - track.horizon_row
    column = float(track.centres[-1] - drift * near_px - bend / near_px)
    return column / look.size_wh[0], track.horizon_row / look.size_wh[1]
