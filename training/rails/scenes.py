"""Real and simulated frames in one form, from which `views` takes training pictures."""

from typing import NamedTuple

import cv2
import numpy as np

from ...models.pixels import shrunk
from ...schemas.pictures import Pixels
from ...schemas.rails import RailLines
from ...simulator.chance import Floats

SIZE_WH = (960, 544)
_POINTS = 64
_LEAST_NARROWING = 0.1
_RISE_PX = 16
"""How far above the near track's vanishing point a line may still be seen climbing."""


class Scene(NamedTuple):
    pixels: Pixels
    rails: Floats
    """Left and right, points from near to far, x and y. Pixel edges are whole numbers."""
    perspective: Floats
    """The near track's vanishing point x and y, then the growth per row of its gauge and its centre's x."""
    empty_above: float
    """No rail is above this row, and rows from it to the rails' end are unknown. Infinite with no track."""


def scene(pixels: Pixels, lines: RailLines, whole: bool = False) -> Scene:
    """`whole` says that the lines go as far as the rails do."""
    scale = np.divide(SIZE_WH, pixels.shape[1::-1])
    pixels = np.asarray(cv2.resize(shrunk(pixels, SIZE_WH[0]), SIZE_WH), np.uint8)
    if not lines.left:
        nominal = np.array([SIZE_WH[0] / 2, SIZE_WH[1] / 2, 0.6, 0], np.float32)
        return Scene(pixels, np.zeros((2, _POINTS, 2), np.float32), nominal, np.inf)
    rails = np.array([_resampled((np.array(rail) + 0.5) * scale) for rail in (lines.left, lines.right)])
    left, right = (np.polyfit(rail[: _POINTS // 3, 1], rail[: _POINTS // 3, 0], 1) for rail in rails)
    gauge, centre = right - left, (left + right) / 2
    gauge[0] = max(gauge[0], _LEAST_NARROWING)
    end = rails[..., 1].min()
    horizon = min(-gauge[1] / gauge[0], end - 2)
    perspective = np.array([np.polyval(centre, horizon), horizon, gauge[0], centre[0]], np.float32)
    return Scene(pixels, rails.astype(np.float32), perspective, end - 2 if whole else horizon - _RISE_PX)


def _resampled(rail: np.ndarray) -> np.ndarray:
    """Closer together at the far end, where a curve shows."""
    y = rail[-1, 1] + (rail[0, 1] - rail[-1, 1]) * np.linspace(1, 0, _POINTS) ** 2
    return np.column_stack([np.interp(y, rail[::-1, 1], rail[::-1, 0]), y])
