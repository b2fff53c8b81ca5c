"""Training the finder and the describer: how a batch is varied on the device, and what is minimised."""

import functools
from collections.abc import Sequence
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...models.landmarks.inputs import tone
from ...models.networks.appearance_network import AppearanceNetwork
from ...schemas.bundles import BoxSpec
from ..lessons import Lesson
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


def vary_frames(batch: list[Tensor], scale: float = 1) -> list[Tensor]:
    """Joins the half frames in pairs first."""
    halves, boxes = batch
    boxes[1::2, :, 1:4:2] += halves.shape[1]
    pictures, boxes = (each.unflatten(0, (-1, 2)).flatten(1, 2) for each in (halves, boxes))
    views = _VIEWS.scaled(scale)
    maps = views.choose(pictures)
    return [_lit(views.warp(pictures, maps), 0.8), views.move(boxes, maps)]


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


def finder_lesson(spec: BoxSpec, real: RealScenes | None, real_share: float) -> Lesson:
    return Lesson(
        networks={"finder": spec},
        draw=dealt(functools.partial(half_frames, real, real_share)),
        vary=functools.partial(vary_frames, scale=spec.long_side_px / FINDER.long_side_px),
        loss=functools.partial(box_loss, priors=spec.priors, ring_weight=0.3),
    )


def describer_lesson(real: RealScenes | None, every_turn: bool) -> Lesson:
    """With `every_turn` it is slower, but as the describer is used."""

    def prepare(network: nn.Module) -> None:
        cast(AppearanceNetwork, network).every_turn = every_turn

    draw = dealt(functools.partial(look_alikes, real))
    return Lesson(
        networks={"describer": DESCRIBER}, draw=draw, vary=vary_pairs, loss=pair_loss, prepare=prepare
    )
