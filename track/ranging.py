"""How far ahead a post was at its nearest sighting, for a camera of unknown focal length.

A box's size, and its offset from the vanishing point, are both inversely proportional to range. The
odometer gives the differences in range between sightings, which leaves the nearest range as the one
unknown to search for. Passes that settle it teach their neighbours the vanishing point and the size of a
post at a given range, and with those a single sighting has a range too.
"""

import math
import re
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from ..schemas.mileage import Sighting
from .chainage import Floats
from .trails import KEPT, centre_and_size, count_m, unit_px, usual_range_m

_NEIGHBOURS = 12
_CHUNK = 64
_RANGES_M = np.geomspace(2, 300, 160)
_NOMINAL_RANGES_M = np.geomspace(0.5, 5000, 160)
# For a box's centre x, centre y, width and height, in a picture 1920 wide:
_NOISE_PX = np.array([1.2, 1.2, 0.7, 0.7])
_NOISE_SHARE = np.array([0.01, 0.01, 0.015, 0.015])
_BEND_PX_PER_M = np.array([0.3, 0.05, 0, 0])
"""A curve shifts far things sideways, and a change of gradient up or down."""
_BOX_BIAS_PX = 0.6


class Approach(NamedTuple):
    sightings: Sequence[Sighting]
    heading: int
    """1 if the post lies towards a higher count."""
    face: str | None
    """The text, if the sign is a post. Only posts teach what size a post is."""

    @property
    def nearest(self) -> Sighting:
        return max(reversed(self.sightings), key=lambda sighting: self.heading * count_m(sighting))


class Range(NamedTuple):
    ahead_m: float
    sigma_m: float
    log_size: float
    """The logarithm of box width times range, which is focal length times face width."""
    vanishing_xy: tuple[float, float]

    @property
    def measured(self) -> bool:
        return self.sigma_m < 0.2 * self.ahead_m


class _Prior(NamedTuple):
    log_size: float
    size_spread: float
    vanishing_x: float
    vanishing_y: float
    vanishing_spread_px: float


def _first_guess(approach: Approach) -> _Prior:
    seen = approach.sightings[0]
    width, height = (side / unit_px(seen) for side in seen.size_wh)
    log_size = math.log(usual_range_m(seen) * centre_and_size(seen)[2])
    return _Prior(log_size, 1.2 if seen.odometer_m is None else 0.5, width / 2, height / 2, 250)


def _fit(approaches: Sequence[Approach], priors: Sequence[_Prior], ranges_m: Floats) -> list[Range]:
    """Weigh every candidate range. Arrays run over pass, box measure, candidate and sighting."""
    boxes = np.zeros((len(approaches), 4, KEPT))
    behind_m = np.zeros((len(approaches), KEPT))
    for i, approach in enumerate(approaches):
        counts_m = approach.heading * np.array([count_m(sighting) for sighting in approach.sightings])
        boxes[i, :, : len(counts_m)] = np.transpose([centre_and_size(each) for each in approach.sightings])
        behind_m[i, : len(counts_m)] = counts_m.max() - counts_m
    used = boxes[:, 2] > 0
    log_size, size_spread, vanishing_x, vanishing_y, vanishing_spread = np.array(priors).T
    zero = np.zeros(len(priors))
    origin = np.stack([vanishing_x, vanishing_y, zero, zero], 1)
    origin_spread = np.stack([vanishing_spread] * 2 + [zero + _BOX_BIAS_PX] * 2, 1)

    # What all sightings of a pass share (the vanishing point, a bend, a bias) goes into their covariance.
    variance = _NOISE_PX[:, None] ** 2 + (_NOISE_SHARE[:, None] * boxes[:, 2:3]) ** 2
    bend = _BEND_PX_PER_M[:, None] * np.minimum(behind_m, 150)[:, None]
    covariance = origin_spread[..., None, None] ** 2 + bend[..., None] * bend[..., None, :]
    covariance += np.where(used[:, None], variance, 1e12)[..., None] * np.eye(KEPT)
    precision = np.linalg.inv(covariance)
    seen = (boxes - origin[..., None]) * used[:, None]
    nearness = (used[:, None] / (ranges_m[:, None] + behind_m[:, None]))[:, None]
    weighted = nearness @ precision
    cross = (weighted @ seen[..., None])[..., 0]
    gain = cross / np.einsum("pcgn,pgn->pcg", weighted, nearness[:, 0])
    misfit = (np.einsum("pcn,pcnm,pcm->pc", seen, precision, seen)[..., None] - gain * cross).sum(1)
    # Boxes that fit worse than their assumed noise allows are trusted that much less.
    unruly = np.maximum(misfit.min(1) / np.maximum(4 * used.sum(1) - 5, 1), 1)
    misfit /= unruly[:, None]

    log_sizes = np.log(np.maximum(gain[:, 2], 1e-3))
    surprise = misfit / 2 + 3 * np.log1p(((log_sizes - log_size[:, None]) / size_spread[:, None]) ** 2 / 5)
    weight = np.exp(surprise.min(1, keepdims=True) - surprise)
    weight /= weight.sum(1, keepdims=True)
    ahead_m = np.exp(weight @ np.log(ranges_m))
    grain_m = ahead_m * (ranges_m[1] / ranges_m[0] - 1) / 2
    sigma_m = np.hypot(np.sqrt((weight * (ranges_m - ahead_m[:, None]) ** 2).sum(1)), grain_m)
    best, passes = weight.argmax(1), np.arange(len(approaches))
    rest = seen - gain[passes, :, best][..., None] * nearness[passes, :, best]
    vanishing = origin + origin_spread**2 * (precision @ rest[..., None]).sum((2, 3))
    rows = np.column_stack([ahead_m, sigma_m, (weight * log_sizes).sum(1), vanishing[:, :2]]).tolist()
    return [Range(ahead, sigma, size, (x, y)) for ahead, sigma, size, x, y in rows]


def _pool(values: Sequence[float], floor: float, alone: float) -> tuple[float, float]:
    """The middle of some values, and how far from it another may lie."""
    middle = median(values)
    return middle, math.hypot(1.5 * median(abs(v - middle) for v in values), floor, alone / len(values))


def _learn(approach: Approach, teachers: Sequence[tuple[str, Range]]) -> _Prior:
    guess = _first_guess(approach)
    if not teachers:
        return guess
    alike = [fit.log_size for shape, fit in teachers if shape == _shape(approach.face or "")]
    # With no odometer the size is per unit of speed, and the speed changes.
    floor = 0.3 if approach.sightings[0].odometer_m is None or not alike else 0.04
    log_size, size_spread = _pool(alike or [fit.log_size for _, fit in teachers], floor, 0.25)
    (x, x_spread), (y, y_spread) = (_pool([f.vanishing_xy[i] for _, f in teachers], 8, 100) for i in (0, 1))
    return _Prior(log_size, size_spread, x, y, max(x_spread, y_spread))


def _shape(face: str) -> str:
    return re.sub("[0-9½]", "0", face)


def find_ranges(approaches: Sequence[Approach]) -> list[Range]:
    """For one camera's approaches, in time order, all with an odometer or all without."""
    ranges_m = _NOMINAL_RANGES_M if approaches[0].sightings[0].odometer_m is None else _RANGES_M

    def fit_all(priors: list[_Prior]) -> list[Range]:
        chunks = (slice(start, start + _CHUNK) for start in range(0, len(approaches), _CHUNK))
        return [fit for chunk in chunks for fit in _fit(approaches[chunk], priors[chunk], ranges_m)]

    alone = fit_all([_first_guess(approach) for approach in approaches])
    lessons = [
        (_shape(approach.face), fit) if approach.face and fit.measured else None
        for approach, fit in zip(approaches, alone, strict=True)
    ]
    around = (
        lessons[max(i - _NEIGHBOURS, 0) : i] + lessons[i + 1 : i + 1 + _NEIGHBOURS] for i in range(len(alone))
    )
    return fit_all([_learn(a, [*filter(None, near)]) for a, near in zip(approaches, around, strict=True)])
