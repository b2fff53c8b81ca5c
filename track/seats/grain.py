"""Which way the track moves through a camera's pictures.

Sleepers and seats repeat, so they fit either way. The grain of the ground between them does not.
"""

import base64

import cv2
import numpy as np
from numpy.typing import NDArray

from ...schemas.pictures import Pixels

_SAMPLES = 64
_BANDS = (0.04, 0.35, 0.5, 0.65, 0.96)
"""Where across the picture the grain is taken."""
_BAND = 0.02
_UNIT = 40
_LEAST_SHARED = 12
_SCALE_DOUBT = 0.3
_SAME = 0.15
_LEAST_FIT, _LEAST_LEAD = 0.55, 0.2


def grain(pixels: Pixels, *, upright: bool) -> str:
    """A few lines of fine detail along the track, in base64."""
    along = pixels[..., 0] if upright else pixels[..., 0].T
    width = along.shape[1]
    bands = [along[:, int((at - _BAND) * width) : int((at + _BAND) * width) + 1] for at in _BANDS]
    means = np.stack([band.mean(axis=1, dtype=np.float32) for band in bands])
    lines = cv2.resize(means, (_SAMPLES, len(_BANDS)), interpolation=cv2.INTER_AREA)
    detail = lines - cv2.blur(lines, (5, 1))
    # A sleeper's edge, which the next sleeper repeats, must count for no more than a stone.
    detail /= cv2.blur(np.abs(detail), (7, 1)) + 0.05
    return base64.b64encode(np.clip(detail * _UNIT, -127, 127).astype(np.int8).tobytes()).decode()


def shift(earlier: str, later: str, expected: float) -> float | None:
    """How far the ground moved down or right, as a share of the picture. None if it cannot be told.

    `expected` is roughly that share, without its sign.
    """
    old, new = _lines(earlier), _lines(later)
    steps = np.arange(1 - _SAMPLES, _SAMPLES)
    shared = _SAMPLES - np.abs(steps)
    products = np.sum([np.correlate(b, a, "full") for a, b in zip(old, new, strict=True)], axis=0)
    fits = products / (shared * len(old) * old.std() * new.std() + 1e-6)
    plausible = (np.abs(np.abs(steps) / _SAMPLES - expected) <= _SCALE_DOUBT * expected) & (
        shared >= _LEAST_SHARED
    )
    fits = np.where(plausible & (np.abs(steps) > 2), fits, 0)
    best = int(fits.argmax())
    other_way = fits[steps * steps[best] < 0].max()
    return float(steps[best] / _SAMPLES) if fits[best] >= max(_LEAST_FIT, other_way + _LEAST_LEAD) else None


def repeats(earlier: str, later: str) -> bool:
    """Whether both show the same ground in the same place, as no two frames of a moving camera do."""
    old, new = _lines(earlier), _lines(later)
    return bool(np.abs(new - old).mean() < _SAME * np.abs(old).mean())


def _lines(text: str) -> NDArray[np.float32]:
    return np.frombuffer(base64.b64decode(text), np.int8).reshape(-1, _SAMPLES).astype(np.float32)
