"""Training the finder and the describer: how a batch is varied on the device, and what is minimised."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from ...models.landmarks.inputs import tone
from ...models.networks import build_network
from ...models.networks.appearance_network import AppearanceNetwork
from ...schemas.bundles import NetworkSpec
from ..loop import Plan, fit
from ..losses import box_loss
from ..trackbed.light import relit
from ..trackbed.views import Views, uniform
from .real import RealScenes
from .recipe import DESCRIBER, FINDER
from .samples import dealt, half_frames, look_alikes

_VIEWS = Views(size_px=FINDER.long_side_px, zoom=(0.72, 0.98), aspect=1.25, turn_degrees=4)
_TEMPERATURE, _MARGIN = 0.08, 0.15


def levelled(pictures: Tensor, gain: Tensor | float = 1) -> Tensor:
    return tone(gain * pictures, pictures.square().mean((1, 2, 3), keepdim=True).sqrt())


def _lit(pictures: Tensor, strength: float) -> Tensor:
    """Only partly relit, since that can burn out a dark picture's rail together with its joint."""
    pictures = 255 * (pictures / 255) ** uniform(pictures, -0.3, 0.25, 1, 1, 1).exp()
    share = uniform(pictures, -0.3, 1.2, 1, 1, 1).clamp(0, 0.9)
    gain = uniform(pictures, -0.3, 0.45, 1, 1, 1).exp()
    return levelled(pictures, gain).lerp(levelled(relit(pictures, strength), gain), share)


def vary_frames(batch: list[Tensor]) -> list[Tensor]:
    """Joins the half frames in pairs first."""
    halves, boxes = batch
    boxes[1::2, :, 1:4:2] += halves.shape[1]
    pictures, boxes = (each.unflatten(0, (-1, 2)).flatten(1, 2) for each in (halves, boxes))
    maps = _VIEWS.choose(pictures)
    return [_lit(_VIEWS.warp(pictures, maps), 0.8), _VIEWS.move(boxes, maps)]


def vary_pairs(batch: list[Tensor]) -> list[Tensor]:
    """Both views of a landmark are turned, mirrored or inverted alike."""
    pairs, names = batch[0].flatten(0, 1).float(), batch[1].flatten()

    def sometimes(chance: float, changed: Tensor) -> Tensor:
        return changed.where(uniform(pairs, 0, 1, 1, 1, 1, 1) < chance, pairs)

    pairs = sometimes(0.5, pairs.flip(2))
    pairs = sometimes(0.5, pairs.flip(3))
    pairs = sometimes(0.5, pairs.transpose(2, 3))
    pairs = sometimes(0.15, pairs.amax((1, 2, 3, 4), keepdim=True) - pairs)
    planes = pairs.flatten(0, 1).permute(0, 3, 1, 2)
    place = torch.eye(2, 3, device=planes.device) + uniform(planes, -0.02, 0.02, 2, 3)
    grid = functional.affine_grid(place, list(planes.shape), align_corners=False)
    planes = functional.grid_sample(planes, grid, padding_mode="border", align_corners=False)
    singly = planes.flatten(0, 1)[..., None]
    singly = singly.lerp(relit(singly, 0.55), uniform(singly, -0.3, 1.2, 1, 1, 1).clamp(0, 0.9))
    return [singly.view(planes.shape).permute(0, 2, 3, 1), names.repeat_interleave(2)]


def pair_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    """Each view must be nearer its partner, by a margin, than any other landmark in the batch."""
    vectors, (names,) = functional.normalize(outputs[0]), labels
    same = (vectors[::2] * vectors[1::2]).sum(1).repeat_interleave(2)
    others = (vectors @ vectors.T).masked_fill(names[:, None] == names, -9)
    lead = (others / _TEMPERATURE).logsumexp(1) - (same - _MARGIN) / _TEMPERATURE
    return (functional.softplus(lead) + 4 * (1 - same)).mean()


def _network(spec: NetworkSpec, start_from: Path | None, seed: int) -> nn.Module:
    torch.manual_seed(seed)
    network = build_network(spec, pretrained=start_from is None)
    if start_from:
        network.load_state_dict(load_file(start_from))
    return network


def train_finder(
    real: RealScenes | None, real_share: float, plan: Plan, start_from: Path | None, weights: Path
) -> None:
    draw = dealt(functools.partial(half_frames, real, real_share))
    loss = functools.partial(box_loss, priors=FINDER.priors, ring_weight=0.3)
    fit(_network(FINDER, start_from, plan.seed), draw, loss, plan, weights, vary_frames)


def train_describer(
    real: RealScenes | None, every_turn: bool, plan: Plan, start_from: Path | None, weights: Path
) -> None:
    network = cast(AppearanceNetwork, _network(DESCRIBER, start_from, plan.seed))
    network.every_turn = every_turn
    fit(network, dealt(functools.partial(look_alikes, real)), pair_loss, plan, weights, vary_pairs)
