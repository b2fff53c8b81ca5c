"""Taking a picture's signature."""

import zlib
from collections.abc import Sequence

from ..schemas.pictures import Pixels
from ..schemas.signatures import Signature
from .pixels import fetched, greyed, resized


def signature(pixels: Pixels) -> Signature:
    return signatures([pixels])[0]


def signatures(frames: Sequence[Pixels]) -> list[Signature]:
    # Spots, not averages: ballast that has moved on is another picture at a spot, and the same on average.
    taken = fetched([each for pixels in frames for each in (pixels[::16], resized(pixels, (16, 9)))])
    return [
        Signature(digest=zlib.crc32(rows.tobytes()), samples=greyed(spots).tobytes().hex())
        for rows, spots in zip(taken[::2], taken[1::2], strict=True)
    ]
