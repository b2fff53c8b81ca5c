"""A seat's crop, as the network takes it."""

import cv2
import numpy as np

from ...schemas.pictures import BoxXyxy, Pixels
from ..pixels import shrunk

CONTEXT = 1.4
"""A crop's side, in its box's longer side. It takes in the rail's edge."""
MID_GREY, SPREAD, FLAT_SPREAD = 128, 44, 3
"""A crop is brought to this mean and standard deviation, less so if it is nearly flat."""


def square(box: BoxXyxy, context: float) -> BoxXyxy:
    """Round the box's centre, on whole pixels."""
    x1, y1, x2, y2 = box
    side = max(2, round(context * max(x2 - x1, y2 - y1)))
    left, top = round((x1 + x2 - side) / 2), round((y1 + y2 - side) / 2)
    return left, top, left + side, top + side


def placed(size_wh: tuple[int, int], region: BoxXyxy, side_px: int) -> list[tuple[slice, slice]]:
    """The rows and columns of a picture that lie in a square region, then their place in its crop."""
    spans = []
    for start, end, size in ((region[1], region[3], size_wh[1]), (region[0], region[2], size_wh[0])):
        first = int(min(max(start, 0), size - 1))
        last = int(max(min(end, size), first + 1))
        near, far = (round((each - start) * side_px / (end - start)) for each in (first, last))
        near = min(max(near, 0), side_px - 1)
        spans.append((slice(first, last), slice(near, min(max(far, near + 1), side_px))))
    return list(zip(*spans, strict=True))


def resized(part: Pixels, to: tuple[slice, slice]) -> Pixels:
    height, width = (each.stop - each.start for each in to)
    return np.asarray(cv2.resize(shrunk(part, 2 * max(height, width) - 1), (width, height)), np.uint8)


def seat_crop(pixels: Pixels, box: BoxXyxy, side_px: int, context: float = CONTEXT) -> Pixels:
    """Grey, on two axes, with the light evened out. What lies outside the picture is mid-grey."""
    source, target = placed((pixels.shape[1], len(pixels)), square(box, context), side_px)
    part = pixels[source]
    grey = cv2.cvtColor(part, cv2.COLOR_BGR2GRAY) if part.shape[2] == 3 else part
    part = resized(np.asarray(grey, np.uint8), target)
    mean, spread = (each.item() for each in cv2.meanStdDev(part))
    gain = SPREAD / (spread + FLAT_SPREAD)
    crop = np.full((side_px, side_px), MID_GREY, np.uint8)
    crop[target] = cv2.addWeighted(part, gain, part, 0, MID_GREY - gain * mean)
    return crop
