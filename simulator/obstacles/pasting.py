"""Setting a thing into a picture, lit and blurred as its surroundings are."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy, Pixels
from ...schemas.rails import PointXy
from ..chance import log_uniform

_MARGIN_PX = 3


class Pasted(NamedTuple):
    box: BoxXyxy
    contrast: float
    """How much it changed the pixels that it covers, in grey levels."""


def matched(bgra: Pixels, around: Pixels, rng: Generator) -> Pixels:
    """In the light of `around`: its exposure, its tint, and the haze that lifts its blacks."""
    mean, spread = (each.ravel() for each in cv2.meanStdDev(around))
    haze = around[::2, ::2, 1].min() * rng.uniform(0.5, 1.25)
    tint = ((mean + 20) / (mean.mean() + 20)) ** rng.uniform(0, 0.8)
    gain = np.clip((mean + 2 * spread).mean() / 170, 0.35, 1) * log_uniform(rng, 0.5, 1.6)
    saturation = rng.uniform(0.45, 1.1)
    mixing = np.eye(4, 5)
    mixing[:3, :3] = (saturation * np.eye(3) + (1 - saturation) / 3) * (gain * tint * (1 - haze / 300))[
        :, None
    ]
    mixing[:3, 4] = haze * tint
    return np.asarray(cv2.transform(bgra, mixing), np.uint8)


def paste(
    picture: Pixels,
    bgra: Pixels,
    foot_xy: PointXy,
    height_px: float,
    blur_xy_px: PointXy,
    light: Generator | None,
) -> Pasted:
    """Draws on `picture`. With `light`, the thing is relit at random to suit the place."""
    width, height = max(2, round(height_px * bgra.shape[1] / len(bgra))), max(2, round(height_px))
    left, top = round(foot_xy[0] - width / 2), round(foot_xy[1]) - height
    box = left, top, left + width, top + height
    x, y = left - _MARGIN_PX, top - _MARGIN_PX
    patch = picture[max(0, y) : max(0, box[3] + _MARGIN_PX), max(0, x) : max(0, box[2] + _MARGIN_PX)]
    if not patch.size:
        return Pasted(box, 0)
    if light:
        around = picture[max(0, y - 12) : box[3] + 24, max(0, x - 24) : box[2] + 24]
        bgra = matched(bgra, around, light)
    # Colours are multiplied by their opacity first, or the unseen ones would bleed into the edge.
    layer = cv2.cvtColor(bgra, cv2.COLOR_RGBA2mRGBA)
    layer = cv2.resize(
        layer, (width, height), interpolation=cv2.INTER_AREA if height < len(bgra) else cv2.INTER_LINEAR
    )
    layer = cv2.copyMakeBorder(layer, _MARGIN_PX, _MARGIN_PX, _MARGIN_PX, _MARGIN_PX, cv2.BORDER_CONSTANT)
    layer = cv2.GaussianBlur(layer, (7, 7), blur_xy_px[0], sigmaY=blur_xy_px[1])
    layer = layer[max(0, -y) :, max(0, -x) :][: len(patch), : patch.shape[1]]
    opacity = cv2.cvtColor(layer[..., 3], cv2.COLOR_GRAY2BGR)
    covered = cv2.add(cv2.multiply(patch, cv2.bitwise_not(opacity), scale=1 / 255), layer[..., :3])
    contrast = cv2.norm(covered, patch, cv2.NORM_L1) / max(1, cv2.norm(opacity, cv2.NORM_L1) / 255)
    patch[:] = covered
    return Pasted(box, contrast)
