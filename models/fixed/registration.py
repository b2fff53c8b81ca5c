"""How far the mast has swayed since the reference picture was taken."""

import cv2
import numpy as np

from .views import Floats, View

_LEAST_AGREEING = 8
_MOST_SHIFT = 0.04
"""As a share of the picture's width. A camera that has turned further no longer watches its zone."""


def register(reference: View, frame: View) -> Floats | None:
    """The motion from the reference's pixels to the frame's. None if they do not show the same view."""
    before = reference.corners
    if reference.size_wh != frame.size_wh or len(before) < _LEAST_AGREEING:
        return None
    # Coarse levels follow a larger sway, but a train drags them along.
    for levels in (0, 2):
        after, followed, _ = cv2.calcOpticalFlowPyrLK(
            reference.texture,
            frame.texture,
            before,
            before.copy(),
            winSize=(11, 11),
            maxLevel=levels,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.02),
        )
        kept = followed.ravel() > 0
        if kept.sum() < _LEAST_AGREEING:
            continue
        motion, agreeing = cv2.estimateAffinePartial2D(
            2 * before[kept] + 0.5, 2 * after[kept] + 0.5, ransacReprojThreshold=0.7, maxIters=200
        )
        needed = max(_LEAST_AGREEING, len(before) * (0.2 if levels else 0.5))
        if motion is not None and agreeing.sum() >= needed and _slight(motion, frame.size_wh):
            return motion.astype(np.float32)
    return None


def _slight(motion: np.ndarray, size_wh: tuple[int, int]) -> bool:
    corners = np.array([(0, 0, 1), (*size_wh, 1)])
    return bool(abs(corners @ (motion - np.eye(2, 3)).T).max() <= _MOST_SHIFT * size_wh[0])


def moved(plane: np.ndarray, motion: Floats, behind: np.ndarray, scale: float = 1) -> np.ndarray:
    """A plane of the reference, as the frame would show it. `scale` is its size relative to the view's."""
    scaled = motion * np.array((1, 1, scale))
    return cv2.warpAffine(plane, scaled, plane.shape[1::-1], behind.copy(), borderMode=cv2.BORDER_TRANSPARENT)
