"""The course and scale of the track in a picture, row by row."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..schemas.rails import PointXy, RailLines

Floats = NDArray[np.float64]
_SAMPLES = 32
_LEAST_TAPER = 0.02
"""Pixels of spacing lost with each row. Rails that converge less are not seen from a cab."""
_SPAN_FOR_A_BEND = 2.5
"""A bend is carried on only if the rails' far end is this many times as distant as their near end."""


@dataclass(frozen=True)
class Corridor:
    """On level ground the rails' spacing falls in a straight line to nothing at the horizon, and a track
    of constant radius lies at a + b·d + c/d, d rows below it. Both carry the track on past the rails' ends.
    """

    rows: Floats
    """Where both rails were seen, from far to near."""
    centres: Floats
    spacings: Floats
    horizon_row: float
    course: tuple[float, float]
    """b and c."""

    @classmethod
    def between(cls, rails: RailLines) -> "Corridor | None":
        """None unless the rails run side by side and draw together."""
        if min(len(rails.left), len(rails.right)) < 2:
            return None
        left, right = _by_row(rails.left), _by_row(rails.right)
        far, near = max(left[0, 1], right[0, 1]), min(left[-1, 1], right[-1, 1])
        if near - far < 2:
            return None
        rows = far + (near - far) * np.linspace(0, 1, _SAMPLES) ** 2
        lefts, rights = (np.interp(rows, rail[:, 1], rail[:, 0]) for rail in (left, right))
        apart = rights - lefts > 1
        if apart.sum() < _SAMPLES / 4:
            return None
        rows, centres, spacings = rows[apart], (lefts + rights)[apart] / 2, (rights - lefts)[apart]
        taper, at_row_0 = np.polyfit(rows, spacings, 1)
        if taper < _LEAST_TAPER:
            return None
        # The fit steadies a ragged far end, but over a crest it would put the horizon below that end.
        horizon = min(-at_row_0 / taper, rows[0] - 0.5 * spacings[0] / taper)
        below = rows - horizon
        bends = below[-1] > _SPAN_FOR_A_BEND * below[0]
        terms = np.stack([np.ones_like(below), below, bends / below], axis=1)
        _, drift, bend = np.linalg.lstsq(terms, centres)[0]
        return cls(rows, centres, spacings, float(horizon), (float(drift), float(bend)))

    def spacing_px(self, rows: ArrayLike) -> Floats:
        """From one rail's middle to the other's."""
        seen = np.clip(rows, self.rows[0], self.rows[-1])
        return np.interp(seen, self.rows, self.spacings) * self._below(rows) / self._below(seen)

    def centre_px(self, rows: ArrayLike) -> Floats:
        seen = np.clip(rows, self.rows[0], self.rows[-1])
        (drift, bend), here, there = self.course, self._below(rows), self._below(seen)
        return np.interp(seen, self.rows, self.centres) + drift * (here - there) + bend / here - bend / there

    def far_row(self, reach: float) -> float:
        """Where the track is `reach` times as distant as the rails' far end."""
        return self.horizon_row + float(self.rows[0] - self.horizon_row) / reach

    def row_of(self, spacing_px: float) -> float:
        """About where the rails are this far apart."""
        return self.horizon_row + spacing_px * float((self.rows[-1] - self.horizon_row) / self.spacings[-1])

    def _below(self, rows: ArrayLike) -> Floats:
        return np.maximum(np.asarray(rows, float) - self.horizon_row, 1e-3)


def _by_row(rail: tuple[PointXy, ...]) -> Floats:
    points = np.array(rail, float)
    return points[np.argsort(points[:, 1], kind="stable")]
