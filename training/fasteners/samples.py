"""Windows into crops, on the training device, and what the network is to make of them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from ...models.fasteners.crops import FLAT_SPREAD, MID_GREY, SPREAD
from ...models.fasteners.texture import SURFACES
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS
from ..samples import Samples, stacked
from ..trackbed.light import relit
from ..trackbed.views import Views, uniform
from .drawn import drawn_clutter, drawn_seats
from .real import RealSeats
from .recipe import SEAT
from .windows import WINDOW_PX, window

_REAL_SHARE, _CLUTTER_SHARE, _FROM_ONE_SOURCE = 0.36, 0.04, 16
_VIEWS = Views(size_px=SEAT.size_px, zoom=(0.76, 1.2), aspect=1.35, turn_degrees=35)
_JITTER_PX, _LIGHT_STRENGTH = 6.5, 0.7


def windows(
    real: RealSeats, count: int, rng: Generator, real_share: float = _REAL_SHARE, scale: int = 1
) -> Samples:
    """With their classes, and whether each is real. A stretch is costly to set up, so they come in runs.

    `scale` is for a network that takes crops so many times as large.
    """
    rows = []
    while len(rows) < count:
        fate, seed = rng.random(), int(rng.integers(DEVELOPMENT_SEEDS))
        if fate < real_share:
            patches = iter(lambda: real.draw(rng), None)
        else:
            patches = (drawn_clutter if fate > 1 - _CLUTTER_SHARE else drawn_seats)(seed, rng)
        wanted = min(_FROM_ONE_SOURCE, count - len(rows))
        rows += [(*window(patch, scale * WINDOW_PX), fate < real_share) for patch in islice(patches, wanted)]
    return stacked(rows)


def crops(batch: list[Tensor]) -> list[Tensor]:
    """Cut as the predictor cuts them round a box that is somewhat off, under other light.
    Gives the crops, their allowed surfaces at half size, their classes, and whether each is real."""
    layers, classes, real = batch
    grey, bits = layers[..., :1], layers[..., 1:]
    allowed = torch.cat([bits >> surface & 1 for surface in SURFACES], -1)
    scale = layers.shape[1] // WINDOW_PX
    views = replace(_VIEWS, size_px=scale * _VIEWS.size_px)
    linear = views.choose(grey)[..., :2]
    jitter = scale * _JITTER_PX * uniform(grey, 0.2, 1, 1) * torch.randn_like(linear[..., 0])
    maps = torch.cat(
        [linear, (views.size_px / 2 + jitter - linear.sum(2) * layers.shape[1] / 2)[..., None]], 2
    )
    warped = views.warp(torch.cat([grey, bits.clamp(max=1), allowed], -1), maps)
    grey, inside = warped[..., :1], warped[..., 1:2] > 0.99
    grey = grey.where(inside, _mean(grey, inside))
    # Simulated crops more often keep their light, which is already varied.
    changed = uniform(grey, 0, 1) < 0.4 + 0.45 * real
    grey = relit(grey, _LIGHT_STRENGTH).where(changed[:, None, None, None], grey)
    grey = (grey - _mean(grey, inside)) * inside
    grey = MID_GREY + grey * SPREAD / (_mean(grey**2, inside).sqrt() + FLAT_SPREAD)
    surfaces = functional.avg_pool2d((warped[..., 2:] * inside).permute(0, 3, 1, 2), 2)
    return [grey.clamp(0, 255), surfaces, classes, real]


def seat_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    """Where a real photo leaves a pixel's surface open, any of those allowed is right."""
    (surfaces, _, logits), (allowed, classes, real) = outputs, labels
    total = allowed.sum(1)
    logs = surfaces.log_softmax(1)
    either = -((logs.exp() * allowed).sum(1) + 1e-6).log() * (total > 0.99)
    by_pixel = either.where(real[:, None, None], -(logs * allowed).sum(1))
    return functional.cross_entropy(logits, classes, label_smoothing=0.03) + 6 * by_pixel.mean()


def _mean(grey: Tensor, inside: Tensor) -> Tensor:
    return (grey * inside).sum((1, 2), keepdim=True) / inside.sum((1, 2), keepdim=True).clamp(min=1)
