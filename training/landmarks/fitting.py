"""Training the finder and the describer: how a batch is varied on the device, and what is minimised."""

import functools
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from ...models.landmarks.inputs import tone
from ...models.networks import build_network
from ...schemas.bundles import NetworkSpec
from ..loop import Plan, fit
from ..losses import box_loss
from ..trackbed.light import relit
from ..trackbed.views import Views, uniform
from .real import RealScenes
from .recipe import DESCRIBER, FINDER
from .samples import describer_samples, finder_samples

_VIEWS = Views(size_px=FINDER.long_side_px, zoom=(0.72, 0.98), aspect=1.25, turn_degrees=4)
_TEMPERATURE, _MARGIN = 0.08, 0.15


def levelled(pictures: Tensor) -> Tensor:
    return tone(pictures, pictures.square().mean((1, 2, 3), keepdim=True).sqrt())


def _lit(pictures: Tensor, strength: float) -> Tensor:
    """Only partly relit, since that can burn out a dark picture's rail together with its joint."""
    pictures = 255 * (pictures / 255) ** uniform(pictures, -0.3, 0.25, 1, 1, 1).exp()
    share = uniform(pictures, -0.3, 1.2, 1, 1, 1).clamp(0, 0.9)
    return levelled(pictures).lerp(levelled(relit(pictures, strength)), share)


def vary_frames(batch: list[Tensor]) -> list[Tensor]:
    pictures, boxes = batch
    maps = _VIEWS.choose(pictures)
    return [_lit(_VIEWS.warp(pictures, maps), 0.8), _VIEWS.move(boxes, maps)]


def vary_pairs(batch: list[Tensor]) -> list[Tensor]:
    """Both views of a landmark are mirrored or inverted alike, which makes another landmark of it."""
    pairs, names = batch[0].flatten(0, 1).float(), batch[1].flatten()
    mirrored, inverted = (uniform(pairs, 0, 1, 1, 1, 1, 1) < chance for chance in (0.5, 0.15))
    pairs = pairs.where(~mirrored, pairs.flip(3))
    pairs = pairs.where(~inverted, pairs.amax((1, 2, 3, 4), keepdim=True) - pairs)
    planes = pairs.flatten(0, 1).permute(0, 3, 1, 2)
    place = torch.eye(2, 3, device=planes.device) + uniform(planes, -0.025, 0.025, 2, 3)
    grid = functional.affine_grid(place, list(planes.shape), align_corners=False)
    planes = functional.grid_sample(planes, grid, padding_mode="border", align_corners=False)
    singly = planes.flatten(0, 1)[..., None]
    singly = singly.lerp(relit(singly, 0.7), uniform(singly, -0.3, 1.2, 1, 1, 1).clamp(0, 0.9))
    return [singly.view(planes.shape).permute(0, 2, 3, 1), names.repeat_interleave(2)]


def pair_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    """Each view must be nearer its partner, by a margin, than any other landmark in the batch."""
    vectors, (names,) = functional.normalize(outputs[0]), labels
    same = (vectors[::2] * vectors[1::2]).sum(1).repeat_interleave(2)
    others = (vectors @ vectors.T).masked_fill(names[:, None] == names, -9)
    lead = (others / _TEMPERATURE).logsumexp(1) - (same - _MARGIN) / _TEMPERATURE
    return (functional.softplus(lead) + 2 * (1 - same)).mean()


def _network(spec: NetworkSpec, start_from: Path | None, seed: int) -> nn.Module:
    torch.manual_seed(seed)
    network = build_network(spec, pretrained=start_from is None)
    if start_from:
        network.load_state_dict(load_file(start_from))
    return network


def train_finder(
    real: RealScenes | None, real_share: float, plan: Plan, start_from: Path | None, weights: Path
) -> None:
    draw = functools.partial(finder_samples, real, real_share)
    loss = functools.partial(box_loss, priors=FINDER.priors, ring_weight=0.3)
    fit(_network(FINDER, start_from, plan.seed), draw, loss, plan, weights, vary_frames)


def train_describer(real: RealScenes | None, plan: Plan, start_from: Path | None, weights: Path) -> None:
    draw = functools.partial(describer_samples, real)
    fit(_network(DESCRIBER, start_from, plan.seed), draw, pair_loss, plan, weights, vary_pairs)
