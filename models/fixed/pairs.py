"""A frame and its reference picture as the planes that the network takes."""

import cv2
import numpy as np

from ...schemas.pictures import Pixels
from .registration import moved
from .views import Floats, View

CELL_PX, PLANES = 4, 5
_SIDE_MULTIPLE_PX = 16


def pair(reference: View, frame: View, motion: Floats) -> Pixels:
    """Log brightness now and before, then how brightness and two tints differ beyond what the light does."""
    # Where the sway shows ground that the reference lacks, the frame stands in for it.
    before = moved(reference.levels, motion, frame.levels)
    planes = [frame.levels, before, _beyond_the_light(frame.levels, before)]
    for then, now in zip(reference.tints, frame.tints, strict=True):
        if "grey" in (reference.light, frame.light):
            planes.append(np.full_like(before, 128))
        else:
            planes.append(cv2.resize(_beyond_the_light(now, moved(then, motion, now, 0.5), 2), frame.size_wh))
    right, below = (-side % _SIDE_MULTIPLE_PX for side in frame.size_wh)
    padded = [cv2.copyMakeBorder(plane, 0, below, 0, right, cv2.BORDER_REFLECT) for plane in planes]
    return np.asarray(cv2.merge(padded), np.uint8)


def _beyond_the_light(now: np.ndarray, before: np.ndarray, gain: float = 1) -> np.ndarray:
    """The difference less its median over a quarter of the picture's width, about 128."""
    step = cv2.addWeighted(now, 1, before, -1, 128)
    light = cv2.medianBlur(cv2.resize(step, (20, 12)), 5)
    return cv2.addWeighted(step, gain, cv2.resize(light, step.shape[::-1]), -gain, 128)
