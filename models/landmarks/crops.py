"""What the register keeps of a landmark's picture: enough of it for any model to describe."""

import math

import cv2
import numpy as np

from ...schemas.landmarks import Crop
from ...schemas.pictures import BoxXyxy, Picture
from ..pixels import greyed

_LONG_SIDE_PX = 1024


def crop(picture: Picture, box: BoxXyxy, file: str = "") -> Crop:
    """In grey, with a margin of the box's longer side. The picture is at full resolution."""
    (x1, y1, x2, y2), (width, height) = box, picture.source_size_wh
    if not (0 <= x1 < x2 <= width and 0 <= y1 < y2 <= height):
        edges = ",".join(f"{edge:g}" for edge in box)
        raise ValueError(f"the box {edges} is not x1,y1,x2,y2 within a picture of {width}×{height} pixels")
    margin = max(x2 - x1, y2 - y1)
    left, top = max(int(x1 - margin), 0), max(int(y1 - margin), 0)
    pixels = greyed(picture.pixels[top : math.ceil(y2 + margin), left : math.ceil(x2 + margin)])
    if (scale := min(_LONG_SIDE_PX / max(pixels.shape), 1)) < 1:
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    x1, y1, x2, y2 = (scale * edge for edge in (x1 - left, y1 - top, x2 - left, y2 - top))
    jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 95])[1].tobytes()
    return Crop(jpeg=jpeg, box=(x1, y1, x2, y2), file=file)


def opened(kept: Crop) -> tuple[Picture, BoxXyxy]:
    pixels = cv2.imdecode(np.frombuffer(kept.jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)
    return Picture.full(np.asarray(pixels, np.uint8)[..., None]), kept.box
