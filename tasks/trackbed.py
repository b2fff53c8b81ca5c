"""What the fastener and clip detectors share: telling a frame that was inspected from one that was not."""

import numpy as np

from ..schemas.pictures import Picture
from ..track.seats.records import Stored
from .detector import Finding

NO_TRACK = "no track in view"
_LEAST_CONTRAST = 5
"""Line-scan pictures are often very dark and still usable, so darkness alone proves nothing."""
_DARK = 40
_SAMPLES = 96


def finding(picture: Picture, stored: Stored, *, shows_track: bool) -> Finding:
    """The rules are shown an unseen frame too, so that they do not wait for it."""
    rows, columns, _ = picture.pixels.shape
    sample = np.sort(picture.pixels[:: 1 + rows // _SAMPLES, :: 1 + columns // _SAMPLES], axis=None)
    darkest, brightest = int(sample[len(sample) // 100]), int(sample[-1 - len(sample) // 100])
    is_blank = brightest - darkest < _LEAST_CONTRAST
    if shows_track and not is_blank:
        return Finding(found=stored.found, measured=stored.measured)
    why = (
        "too dark" if brightest < _DARK else "blank: the lens is covered or dazzled" if is_blank else NO_TRACK
    )
    return Finding(found=[], unseen=why, measured={"rails": []})
