"""How far the mast has swayed since the reference picture was taken."""

import cv2
import numpy as np

from .views import Floats, View

_LEAST_AGREEING = 8
_AGREES_PX = 0.7
_FLAT_PX = 2
"""A camera that turns by more than this changes the picture's perspective too."""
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
        points = 2 * before[kept] + 0.5, 2 * after[kept] + 0.5
        motion, agreeing = cv2.estimateAffinePartial2D(
            *points, ransacReprojThreshold=_AGREES_PX, maxIters=200
        )
        if motion is None or agreeing.sum() < max(_LEAST_AGREEING, len(before) * (0.2 if levels else 0.5)):
            continue
        motion = np.vstack([motion, (0, 0, 1)])
        if _shift_px(motion, frame.size_wh) > _FLAT_PX:
            turned, fitting = cv2.findHomography(*points, cv2.RANSAC, _AGREES_PX, maxIters=200)
            motion = turned if turned is not None and fitting.sum() > 1.1 * agreeing.sum() else motion
        if _shift_px(motion, frame.size_wh) <= _MOST_SHIFT * frame.size_wh[0]:
            return motion.astype(np.float32)
    return None


def _shift_px(motion: np.ndarray, size_wh: tuple[int, int]) -> float:
    corners = np.array([[(0, 0), size_wh]], float)
    return float(abs(cv2.perspectiveTransform(corners, motion) - corners).max())


def moved(plane: np.ndarray, motion: Floats, behind: np.ndarray, scale: float = 1) -> np.ndarray:
    """A plane of the reference, as the frame would show it. `scale` is its size relative to the view's."""
    scaled = motion * np.outer((scale, scale, 1), (1 / scale, 1 / scale, 1))
    warp, scaled = (cv2.warpPerspective, scaled) if motion[2, :2].any() else (cv2.warpAffine, scaled[:2])
    return warp(plane, scaled, plane.shape[1::-1], behind.copy(), borderMode=cv2.BORDER_TRANSPARENT)
