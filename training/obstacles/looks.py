"""Other light, cloth and cameras, on the training device. Levels run from 0 to 1, channels first."""

import functools
import math

import torch
from torch import Tensor
from torch.nn import functional

from ..rails.dice import Dice

_BLOCK_PX = 8
_BGR_TO_YCC = (0.114, 0.587, 0.299), (0.5, -0.331, -0.169), (-0.081, -0.419, 0.5)


def _field(like: Tensor, rows: int, columns: int, channels: int = 1) -> Tensor:
    coarse = torch.randn(len(like), channels, rows, columns, device=like.device)
    return functional.interpolate(coarse, like.shape[2:], mode="bilinear")


def _smoothed(pictures: Tensor, cell_px: int) -> Tensor:
    coarse = functional.avg_pool2d(pictures, cell_px)
    return functional.interpolate(coarse, pictures.shape[2:], mode="bilinear")


def _sometimes(dice: Dice, share: float, amount: Tensor) -> Tensor:
    return (dice.chance(share) * amount)[:, None]


def _mixed(pictures: Tensor, matrix: Tensor) -> Tensor:
    return (matrix @ pictures.flatten(2)).view(pictures.shape)


def _recoloured(pictures: Tensor, dice: Dice, share: float) -> Tensor:
    """Other hues and saturation. Grey stays grey."""
    same = torch.eye(3, device=pictures.device)
    twist = torch.randn(len(pictures), 3, 3, device=pictures.device) * dice.chance(share) * 0.4
    return _mixed(pictures, 1 / 3 + (same + twist) @ (same - 1 / 3) * dice.log_uniform(0.5, 1.3))


def bell(squares: Tensor) -> Tensor:
    """Ends its tails, since a CPU is very slow on numbers that are nearly zero."""
    return torch.threshold_(squares.clamp_(max=12).neg_().exp_(), 1e-4, 0)


def gaussians(places: Tensor, spread: Tensor, length: int) -> Tensor:
    """Matrices that read a line of `length` pixels at `places`, through a blur. Outside it is nothing."""
    away = places[..., None] - (torch.arange(length, device=places.device) + 0.5)
    return bell((away / (spread * 2**0.5)).square_()).div_(spread * math.tau**0.5)


def other_scene(pictures: Tensor) -> Tensor:
    """So few real frames would be learnt by heart, and then anything new would be an obstacle."""
    dice = Dice(len(pictures), pictures.device)
    out = _recoloured(pictures, dice, 0.35).clamp_(1e-3, 1) ** dice.log_uniform(0.6, 1.5)[:, None]
    detail = out - _smoothed(out, 4)
    out = out.addcmul(detail, _sometimes(dice, 0.4, dice.uniform(-0.4, 1.2)))
    exposure = torch.where(dice.chance(0.07), dice.log_uniform(0.25, 0.6), dice.log_uniform(0.75, 1.5))
    dapple = _sometimes(dice, 0.08, dice.uniform(0.2, 0.6)) * (_field(out, 24, 7) * 6 - 2).sigmoid()
    light = (0.15 * _field(out, 3, 4) + 0.05 * _field(out, 2, 2, 3)).exp() * (
        exposure[:, None] * (1 - dapple)
    )
    return (out * light).clamp_(0, 1)


def other_thing(tiles: Tensor, textures: Tensor) -> Tensor:
    """Bends, recolours, creases and lights tiles, whose colours are multiplied by their opacity."""
    dice, side = Dice(len(tiles), tiles.device), tiles.shape[-1]
    x = torch.linspace(-1, 1, side, device=tiles.device)
    bend = _field(tiles, 4, 4, 2) * dice.uniform(0, 0.05)[:, None]
    across = x * (1 - 2 * dice.chance(0.5)) + x[:, None] * dice.normal(0.04)
    grid = torch.stack([across + bend[:, 0], x[:, None] + bend[:, 1]], -1)
    tiles = functional.grid_sample(tiles, grid, align_corners=True)
    colour, opacity = _recoloured(tiles[:, :3], dice, 0.4), tiles[:, 3:]
    # An outline's slope says which way the surface faces.
    rounded = _smoothed(opacity, 6)
    facing = (rounded.roll(3, 3) - rounded.roll(-3, 3)) * dice.normal(0.6)[:, None]
    facing += (rounded.roll(-3, 2) - rounded.roll(3, 2)) * dice.uniform(0, 0.7)[:, None]
    textures = textures.mean(1, keepdim=True) + 0.05
    creases = (textures / textures.mean((2, 3), keepdim=True)).log() * dice.uniform(-0.6, 0.6)[:, None]
    light = facing + creases + _field(tiles, 7, 5) * dice.uniform(0, 0.35)[:, None]
    light -= x[:, None] * _sometimes(dice, 0.4, dice.normal(0.5))
    colour = (colour + opacity * 0.03) * light.exp() - opacity * 0.03
    return torch.cat([colour.clamp_(min=0).minimum(opacity), opacity], 1)


def _blurred(pictures: Tensor, across_px: Tensor, down_px: Tensor) -> Tensor:
    down, across = (
        functional.normalize(
            gaussians(torch.arange(length, device=spread.device) + 0.5, spread, length), p=1, dim=-1
        )[:, None]
        for length, spread in zip(pictures.shape[2:], (down_px, across_px), strict=True)
    )
    return down @ pictures @ across.mT


@functools.cache
def _codec(height: int, width: int, device: torch.device) -> list[Tensor]:
    """The colour transform and its inverse, the cosine transforms down and across, and each term's step."""
    order, colours = torch.arange(_BLOCK_PX), torch.tensor(_BGR_TO_YCC)
    waves = functional.normalize(torch.cos(math.pi * order[:, None] * (order + 0.5) / _BLOCK_PX), dim=1)
    down, across = (torch.block_diag(*[waves] * (side // _BLOCK_PX)) for side in (height, width))
    fineness = (torch.arange(height) % _BLOCK_PX)[:, None] + torch.arange(width) % _BLOCK_PX
    steps = torch.stack([1 + 0.5 * fineness, *[1.2 + 0.6 * fineness**1.7] * 2])
    return [each.to(device) for each in (colours, colours.inverse(), down, across, steps)]


def _compressed(pictures: Tensor, coarseness: Tensor) -> Tensor:
    """As JPEG does it."""
    colours, back, down, across, steps = _codec(pictures.shape[2], pictures.shape[3], pictures.device)
    # Its blocks must not always line up with the network's cells.
    y, x = torch.randint(_BLOCK_PX, (2,)).tolist()
    terms = down @ _mixed(pictures.roll((y, x), (2, 3)), colours) @ across.T
    steps = steps * coarseness[:, None]
    return _mixed(down.T @ (terms / steps).round_().mul_(steps) @ across, back).roll((-y, -x), (2, 3))


def recorded(pictures: Tensor) -> Tensor:
    """Through a lens, a sensor and a codec."""
    dice = Dice(len(pictures), pictures.device)
    lens_px = dice.log_uniform(0.2, 0.75)
    soft = _blurred(pictures, *(lens_px + dice.chance(0.12) * dice.uniform(0, 1) for _ in range(2)))
    rough = _smoothed(soft, 2)
    out = torch.lerp(soft, rough, _sometimes(dice, 0.4, dice.uniform(-1.2, 0)))
    out = torch.lerp(out, dice.uniform(0.4, 0.9)[:, None], _sometimes(dice, 0.15, dice.uniform(0, 0.4)))
    out = torch.lerp(out, out.mean(1, keepdim=True), dice.chance(0.1)[:, None].float())
    grain = torch.randn_like(out[:, :1]) * dice.log_uniform(0.001, 0.018)[:, None]
    out = _compressed(out.mul_(dice.log_uniform(0.8, 1.25)[:, None]) + grain, dice.log_uniform(0.004, 0.06))
    # A video codec smooths its blocks over.
    return torch.lerp(out, _smoothed(out, 2), _sometimes(dice, 0.4, dice.uniform(0.2, 0.8))).clamp_(0, 1)
