"""Small pictures of signs, for reports."""

import cv2

from ..schemas.pictures import BoxXyxy, Pixels

CROP_WH = (168, 112)
SIGN_SHARE = 0.6
"""Of the crop's width or height. The rest shows what the sign stands on."""


def crop_jpeg(pixels: Pixels, box: BoxXyxy) -> bytes:
    left, top, right, bottom = box
    scale = max((right - left) / CROP_WH[0], (bottom - top) / CROP_WH[1]) / SIGN_SHARE
    size_wh = (max(round(CROP_WH[0] * scale), 1), max(round(CROP_WH[1] * scale), 1))
    patch = cv2.getRectSubPix(pixels, size_wh, ((left + right) / 2, (top + bottom) / 2))
    crop = cv2.resize(patch, CROP_WH, interpolation=cv2.INTER_AREA if scale > 1 else cv2.INTER_CUBIC)
    return cv2.imencode(".jpg", crop, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
