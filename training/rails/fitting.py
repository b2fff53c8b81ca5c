"""The grid network's lesson."""

import functools
import math

from ...models.rails.predictor import NETWORK
from ...schemas.bundles import GridSpec
from ..lessons import Lesson
from ..samples import Draw
from .loss import grid_loss
from .recipe import GRID, SIZES_WH
from .views import views


def lesson(spec: GridSpec, draw: Draw) -> Lesson:
    scale = scale_of(spec)
    sizes_wh = [
        (32 * round(width * scale / 32), 32 * round(height * scale / 32)) for width, height in SIZES_WH
    ]
    vary = functools.partial(views, sizes_wh, scale=scale)
    return Lesson(networks={NETWORK: spec}, draw=draw, vary=vary, loss=grid_loss)


def scale_of(spec: GridSpec) -> float:
    """Of its pictures to those of the shipped network."""
    return math.sqrt(spec.area_px / GRID.area_px)
