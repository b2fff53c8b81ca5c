"""What the fastener and clip detectors share: telling a frame that was inspected from one that was not."""

import numpy as np

from ..schemas.pictures import Picture, Pixels
from ..track.seats.records import Stored
from .detector import Finding

NO_TRACK = "no track in view"
_LEAST_CONTRAST = 5
"""Line-scan pictures are often very dark and still usable, so darkness alone proves nothing."""
_DARK = 40
_SAMPLES = 96


def finding(picture: Picture, stored: Stored, *, shows_track: bool) -> Finding:
    """The rules are shown an unseen frame too, so that they do not wait for it."""
    darkest, brightest = picture.once("extremes", lambda: _extremes(picture.pixels))
    is_blank = brightest - darkest < _LEAST_CONTRAST
    if shows_track and not is_blank:
        return Finding(found=stored.found, measured=stored.measured)
    why = (
        "too dark" if brightest < _DARK else "blank: the lens is covered or dazzled" if is_blank else NO_TRACK
    )
    return Finding(found=[], unseen=why, measured={"rails": []})


def _extremes(pixels: Pixels) -> tuple[int, int]:
    sample = pixels[:: 1 + len(pixels) // _SAMPLES, :: 1 + pixels.shape[1] // _SAMPLES].ravel()
    counts, few = np.bincount(sample).cumsum(), len(sample) // 100
    darkest, brightest = np.searchsorted(counts, (few, len(sample) - 1 - few), "right").tolist()
    return darkest, brightest
