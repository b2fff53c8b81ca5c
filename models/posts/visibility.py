"""Whether a post could have been seen in a frame at all."""

from collections.abc import Sequence

import cv2
import numpy as np

from ...schemas.pictures import Pixels
from ..pixels import fetched, resized

_SAMPLE_WH = (480, 270)
_LIT = 40
"""The grey level that a face in headlights or at dusk still reaches."""
_LEAST_CONTRAST = 12
_NOISE = 3
_LEAST_SHARPNESS = 0.27
"""Fine detail over coarse. Real rides have twice this, and fall below it at a blur of about 8 px at 1080p."""


def why_unseen(pixels: Pixels) -> str | None:
    return whys_unseen([pixels])[0]


def whys_unseen(frames: Sequence[Pixels]) -> list[str | None]:
    samples = fetched([resized(pixels, _SAMPLE_WH) for pixels in frames])
    return [
        "too small" if min(pixels.shape[:2]) < 32 else _fault(cv2.cvtColor(sample, cv2.COLOR_BGR2GRAY))
        for pixels, sample in zip(frames, samples, strict=True)
    ]


def _fault(grey: np.ndarray) -> str | None:
    """Judges by the best-lit and sharpest fiftieth of the frame. That is less than headlights light at night,
    and more than a burnt-in caption covers."""
    darkest, brightest = _extremes(grey)
    if brightest < _LIT:
        return "too dark"
    if brightest - darkest < _LEAST_CONTRAST:
        return "blank: the lens is covered or dazzled"
    # The median filter keeps edges, and drops the sensor noise that would pass for detail.
    grey = cv2.medianBlur(grey, 3)
    _, fine = _extremes(cv2.convertScaleAbs(cv2.Laplacian(grey, cv2.CV_16S)))
    _, coarse = _extremes(cv2.absdiff(grey, cv2.blur(grey, (15, 15))))
    return "too blurred" if fine - _NOISE < _LEAST_SHARPNESS * coarse else None


def _extremes(grey: np.ndarray) -> tuple[int, int]:
    counts = cv2.calcHist([grey], [0], None, [256], [0, 256]).cumsum()
    low, high = np.searchsorted(counts, (0.02 * grey.size, 0.98 * grey.size))
    return int(low), int(high)
