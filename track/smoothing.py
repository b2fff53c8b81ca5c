"""The best line through a chain's fixes, and how far it can be trusted.

A Kalman smoother follows position and scale along the odometer. How well the posts are placed, how much
the wheel slips and how fast the scale drifts are not known, so it runs once for each of a range of
answers, and these are weighed at each fix by how well they predict the fixes nearby.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from .chainage import Floats

_PLACEMENT, _SLIP_M2_PER_M, _DRIFT_PER_M = np.array(
    list(product([0.02, 0.15, 0.35, 0.65, 1.2], [1e-5, 1e-3, 0.03, 0.5], [1e-11, 1e-8, 2.5e-6]))
).T
"""Placement is a deviation, as a share of the rules' tolerance. The other two are variances."""
_SURVEY_M = 0.1
_SCALE_SIGMA = 0.06
_NEIGHBOURS = 12
_TO_BOUND = 2.2
"""Deviations in a 95 % bound: a little over the normal 1.96, as a mixture has heavier tails."""


class Points(NamedTuple):
    """Fixes and reversals in time order. The first is a fix."""

    odometer_m: Floats
    post_m: Floats
    """Where along the line the post stands. NaN at a reversal."""
    ahead_m: Floats
    """On the odometer, from the point to the post."""
    sigma_m: Floats
    tolerance_m: Floats
    """How far the post may stand from `post_m`. 0 if it was surveyed."""


class Course(NamedTuple):
    along_m: Floats
    uncertainty_m: Floats
    slack_m: Floats
    rate: Floats
    growth: Floats


def _smooth_each(points: Points, direction: int) -> tuple[Floats, Floats, Floats]:
    """States, covariances and log-likelihoods. Arrays run over point and then model."""
    count, models = len(points.odometer_m), len(_PLACEMENT)
    steps_m = np.diff(points.odometer_m, prepend=points.odometer_m[0])
    moves = np.tile(np.eye(2), (count, 1, 1))
    moves[:, 0, 1] = steps_m
    drift = np.array([[steps_m**2 / 3, steps_m / 2], [steps_m / 2, np.ones(count)]]).transpose(2, 0, 1)
    noise = _DRIFT_PER_M[:, None, None] * drift[:, None]
    noise[..., 0, 0] += _SLIP_M2_PER_M
    noise *= np.abs(steps_m)[:, None, None, None]
    errors = points.sigma_m[:, None] ** 2 + (points.tolerance_m[:, None] * _PLACEMENT) ** 2 + _SURVEY_M**2

    states, covariances = np.empty((count, models, 2, 1)), np.empty((count, models, 2, 2))
    likelihoods = np.zeros((count, models))
    state = np.tile([[points.post_m[0] - direction * points.ahead_m[0]], [direction]], (models, 1, 1))
    covariance = np.tile(np.diag([300.0**2, _SCALE_SIGMA**2]), (models, 1, 1))
    for i, move in enumerate(moves):
        state, covariance = move @ state, move @ covariance @ move.T + noise[i]
        if not np.isnan(points.post_m[i]):
            sight = np.array([[1, points.ahead_m[i]]])
            shared = covariance @ sight.T
            variance = sight @ shared + errors[i, :, None, None]
            surprise = points.post_m[i] - sight @ state
            state, covariance = (
                state + shared * surprise / variance,
                covariance - shared @ shared.mT / variance,
            )
            likelihoods[i] = -(np.log(variance) + surprise**2 / variance).ravel() / 2
        states[i], covariances[i] = state, covariance
    for i in range(count - 2, -1, -1):
        move = moves[i + 1]
        predicted = move @ covariances[i] @ move.T + noise[i + 1]
        gain = np.linalg.solve(predicted, move @ covariances[i]).mT
        states[i] += gain @ (states[i + 1] - move @ states[i])
        covariances[i] += gain @ (covariances[i + 1] - predicted) @ gain.mT
    return states[..., 0], covariances, likelihoods


def _unexplained_m(points: Points, along_m: Floats, rate: Floats) -> tuple[Floats, Floats]:
    """What the smoother spreads thinly may have happened in one spot. For each point, and each step between.

    A post that the line misses may be the one that is right. And what the scale does not explain between
    two fixes may all have slipped anywhere between them, before a reversal or after it.
    """
    fix = ~np.isnan(points.post_m)
    steps_m = np.diff(along_m) - np.diff(points.odometer_m) * (rate[1:] + rate[:-1]) / 2
    gap = np.cumsum(fix)[:-1] - 1
    slipped_m = np.bincount(gap, steps_m).astype(np.float64)[gap]
    return np.where(fix, points.post_m - along_m - rate * points.ahead_m, np.append(slipped_m, 0)), slipped_m


def smooth(points: Points, direction: int) -> Course:
    states, covariances, likelihoods = _smooth_each(points, direction)
    count = len(states)
    summed = np.cumsum(np.pad(likelihoods, ((1, 0), (0, 0))), 0)
    first = np.clip(np.arange(count) - _NEIGHBOURS, 0, max(count - 2 * _NEIGHBOURS, 0))
    nearby = summed[np.minimum(first + 2 * _NEIGHBOURS + 1, count)] - summed[first]
    weight = np.exp(nearby - nearby.max(1, keepdims=True))
    weight /= weight.sum(1, keepdims=True)

    mean = np.einsum("pm,pms->ps", weight, states)
    variance = np.einsum("pm,pms->ps", weight, covariances.diagonal(0, 2, 3) + (states - mean[:, None]) ** 2)
    (along_m, rate), (uncertainty_m, growth) = mean.T, _TO_BOUND * np.sqrt(np.maximum(variance, 0)).T
    lengths_m = np.abs(np.diff(points.odometer_m))[:, None]
    midway = (weight[1:] * (_SLIP_M2_PER_M * lengths_m / 4 + _DRIFT_PER_M * lengths_m**3 / 48)).sum(1)
    at_point_m, slipped_m = _unexplained_m(points, along_m, rate)
    slack_m = np.append(np.hypot(_TO_BOUND * np.sqrt(midway), slipped_m), 0)
    return Course(along_m, np.hypot(uncertainty_m, at_point_m), slack_m, rate, growth)
