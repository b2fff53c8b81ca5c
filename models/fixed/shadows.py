"""A second opinion on a change: could light alone have made it?

The network knows a shadow by the texture that shows through it. Snow has none.
"""

import cv2
import numpy as np

from ...schemas.pictures import Pixels
from .patches import Box

_DEEPEST, _MOST_SPREAD, _MOST_TINT = 70, 9, 32
"""In the units of the network's planes. The first is a little over a halving of the light."""
_LEAST_PIXELS = 6


def could_be_shade(planes: Pixels, box: Box) -> bool:
    """Whether it is an even, moderate step of brightness with no change of colour."""
    shifts = planes[box[1] : box[3], box[0] : box[2], 2:].astype(np.float32) - 128
    step = shifts[..., 0]
    depth = max(np.percentile(step, (10, 90)), key=abs)
    inner = cv2.erode((step * depth > depth**2 / 2).astype(np.uint8), np.ones((3, 3))) > 0
    return bool(
        inner.sum() >= _LEAST_PIXELS
        and abs(np.median(step[inner])) < _DEEPEST
        and step[inner].std() < _MOST_SPREAD
        and np.hypot(*shifts[inner][:, 1:].mean(axis=0)) < _MOST_TINT
    )
