"""A tunnel as the forward camera sees it: its portal, and its lining in the headlights."""

import cv2
import numpy as np

from ..schemas.pictures import Pixels
from .drives import Camera

_DEPTHS_M = np.geomspace(2, 500, 128)
"""A pixel is known by the nearest of these, and by whether it shows the ground or the lining."""
_LAMP_REACH_M, _DAYLIGHT_M, _RING_M = 55.0, 25.0, 12.0


class Tunnel:
    def __init__(
        self, camera: Camera, span_m: tuple[float, float], half_width_m: float = 3, height_m: float = 6.2
    ) -> None:
        self._camera, self._span_m = camera, span_m
        (width, height), (centre_x, centre_y) = camera.size_wh, camera.vanishing_xy
        x = (np.arange(width)[None] + 0.5 - centre_x) / camera.focal_px
        y = (np.arange(height)[:, None] + 0.5 - centre_y) / camera.focal_px
        to_ground_m = camera.height_m / np.maximum(y, 1e-4)
        to_lining_m = 1 / (np.hypot(x / half_width_m, np.minimum(y, 0) / (height_m - camera.height_m)) + 1e-6)
        steps = np.searchsorted(_DEPTHS_M[:-1], np.minimum(to_ground_m, to_lining_m))
        self._places = (steps + len(_DEPTHS_M) * (to_lining_m < to_ground_m)).astype(np.uint8)

    def draw(self, background: Pixels, distance_m: float) -> None:
        near_m, far_m = (end_m - distance_m for end_m in self._span_m)
        if far_m <= 0 or near_m > _DEPTHS_M[-1] / 2:
            return
        depth_m, lining = np.tile(_DEPTHS_M, 2), np.repeat([False, True], len(_DEPTHS_M))
        within = (near_m < depth_m) & (depth_m < far_m)
        from_portal_m = np.maximum(np.minimum(depth_m - near_m, far_m - depth_m), 0)
        light = np.minimum(
            0.75 / (1 + (depth_m / _LAMP_REACH_M) ** 2) + np.exp(-from_portal_m / _DAYLIGHT_M), 1
        )
        concrete = (85 + 14 * np.sin((distance_m + depth_m) / _RING_M * 2 * np.pi)) * light
        portal = lining & (depth_m <= near_m) & (depth_m > near_m / 2.5)
        keep = np.where(portal | (within & lining), 0, np.where(within, light, 1)) * 255
        add = np.where(portal, 135, concrete * (within & lining))
        # What lies nearer than the portal's foot is in the open.
        rows = slice(round(self._camera.point(0, 0, near_m)[1]) if near_m > 1 else None)
        keep, add = (
            cv2.cvtColor(cv2.LUT(self._places[rows], table.astype(np.uint8)), cv2.COLOR_GRAY2BGR)
            for table in (keep, add)
        )
        background[rows] = cv2.add(cv2.multiply(background[rows], keep, scale=1 / 255), add)
