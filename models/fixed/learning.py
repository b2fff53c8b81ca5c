"""A camera's first reference picture, from its first frames."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...schemas.fixed import Polygon
from ...schemas.pictures import Pixels
from .ground import Ground
from .patches import joined, patches
from .predictor import FixedPredictor
from .registration import moved, register
from .views import View

SPACING_S, LEAST_SAMPLES, MOST_SAMPLES = 1.0, 4, 60
_MARGIN_PX = 12
_PROBES = 5


@dataclass(frozen=True, kw_only=True)
class Learnt:
    pixels: Pixels
    complete: bool
    """Whether all of the zone was seen at rest, or there are as many samples as are worth waiting for."""


def learn(predictor: FixedPredictor, samples: Sequence[View], zone: Polygon | None = None) -> Learnt:
    """Each part as it first stood still for `LEAST_SAMPLES` running, or else its median.

    That leaves out a train that was passing. A median alone would take in a rock that fell early on.
    """
    views = _aligned(samples)
    picture = np.zeros_like(views[0].pixels)
    missing = np.ones(picture.shape[:2], bool)
    for first in range(len(views) - LEAST_SAMPLES + 1):
        taken = missing & _at_rest(predictor, views[first], views[first + 1 : first + LEAST_SAMPLES])
        picture[taken], missing = views[first].pixels[taken], missing & ~taken
        if not missing.any():
            return Learnt(pixels=picture, complete=True)
    picture[missing] = np.median([view.pixels[missing] for view in views], axis=0)
    unknown = missing & (Ground(zone, 1, views[0].size_wh).mask > 0)
    return Learnt(pixels=picture, complete=len(samples) >= MOST_SAMPLES or not unknown.any())


def _aligned(samples: Sequence[View]) -> list[View]:
    """Those that show the commonest view, moved on to the earliest of them."""
    probes = samples[:: -(-len(samples) // _PROBES)]
    base = max(probes, key=lambda probe: sum(register(probe, other) is not None for other in probes))
    views = []
    for sample in samples:
        if sample is base:
            views.append(base)
        elif (motion := register(base, sample)) is not None:
            back = np.linalg.inv(motion).astype(np.float32)
            views.append(View(np.asarray(moved(sample.pixels, back, base.pixels), np.uint8)))
    return views


def _at_rest(predictor: FixedPredictor, view: View, later: Sequence[View]) -> np.ndarray:
    """Whole boxes are left out, since the plain side of a moving train looks the same from frame to frame."""
    resting = np.ones(view.size_wh[::-1], bool)
    for other in later:
        for compared in (predictor.compare(view, other), predictor.compare(other, view)):
            if compared is None:
                return np.zeros_like(resting)
            for patch in joined(patches(compared.scores, view.size_wh)):
                x1, y1, x2, y2 = patch.box
                resting[
                    max(0, y1 - _MARGIN_PX) : y2 + _MARGIN_PX, max(0, x1 - _MARGIN_PX) : x2 + _MARGIN_PX
                ] = False
    return resting
