"""Taking a picture's signature."""

import zlib

import cv2

from ..schemas.pictures import Pixels
from ..schemas.signatures import Signature


def signature(pixels: Pixels) -> Signature:
    # Spots, not averages: ballast that has moved on is another picture at a spot, and the same on average.
    spots = cv2.cvtColor(cv2.resize(pixels, (16, 9), interpolation=cv2.INTER_LINEAR), cv2.COLOR_BGR2GRAY)
    return Signature(digest=zlib.crc32(pixels[::16].tobytes()), samples=spots.tobytes().hex())
