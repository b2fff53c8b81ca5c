"""Setting things into pictures on the training device, so that no two that the networks see are alike.

Obstacles and harmless things go through the same steps, or the networks would learn to find the steps.
"""

import torch
from torch import Tensor
from torch.nn import functional

from ..rails.dice import Dice
from ..samples import EITHER_WAY
from . import looks
from .cast import TILE_PX
from .recipe import KINDS
from .samples import CHOICES, SLOTS

SHOWN_WH = 224, 192
_SIZES_PX, _LEAST_OBJECT_PX = (11, 210), 15
"""The longer side of a thing that must be found."""
_LEAST_CONTRAST = 0.04


def staged(batch: list[Tensor]) -> list[Tensor]:
    """From `samples`: pictures, and rows of box edges and class, padded with class -1."""
    pixels, real, spots, tiles, facts = batch
    scenes = pixels.permute(0, 3, 1, 2).contiguous() / 255
    textures = scenes[..., -TILE_PX:, :TILE_PX].repeat(tiles.shape[1], 1, 1, 1)
    things = looks.other_thing(tiles.flatten(0, 1).permute(0, 3, 1, 2).contiguous() / 255, textures)
    choice = torch.randint(CHOICES, (*spots.shape[:2], 1, 1), device=spots.device)
    scenes, real, spots = reframed(scenes, real, spots.take_along_dim(choice, 2)[:, :, 0])
    # Each slot is filled from another sample, and they are set from far to near.
    index, order = torch.arange(len(tiles), device=spots.device), spots[..., 1].argsort(1)
    chosen = [(index + slot) % len(tiles) * tiles.shape[1] + role for slot, role in enumerate(SLOTS)]
    chosen = torch.stack(chosen, 1).gather(1, order)
    labels = _placed(spots.take_along_dim(order[..., None], 1), facts.flatten(0, 1)[chosen])
    pictures, labels = with_things(looks.other_scene(scenes), things[chosen], labels)
    pictures = looks.recorded(pictures).mul_(255).round_().permute(0, 2, 3, 1).contiguous()
    return [pictures, _judged(torch.cat([real, labels], 1), len(SLOTS))]


def reframed(scenes: Tensor, labels: Tensor, spots: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Zooms, stretches, shifts, rolls and mirrors."""
    dice, (height, width) = Dice(len(scenes), scenes.device), scenes.shape[2:]
    zoom_y = dice.log_uniform(0.95, 1.25)
    zoom_x = zoom_y * dice.log_uniform(0.95, 1.12) * (1 - 2 * dice.chance(0.5))
    middle_x = width / 2 + dice.uniform(-0.5, 0.5) * (width - SHOWN_WH[0] / zoom_x.abs())
    middle_y = height / 2 + dice.uniform(-0.5, 0.5) * (height - SHOWN_WH[1] / zoom_y)
    roll = dice.normal(0.02)
    x, y = (torch.arange(side, device=scenes.device) + 0.5 - side / 2 for side in SHOWN_WH)
    x, y = x / zoom_x, y[:, None] / zoom_y
    grid = torch.stack([(middle_x + x + roll * y) / width, (middle_y + y - roll * x) / height], -1)
    scenes = functional.grid_sample(scenes, 2 * grid - 1, "bicubic", "reflection", align_corners=False)

    def moved(points: Tensor) -> Tensor:
        x, y = points[..., :1] - middle_x, points[..., 1:2] - middle_y
        return torch.cat(
            [(x - roll * y) * zoom_x + SHOWN_WH[0] / 2, (y + roll * x) * zoom_y + SHOWN_WH[1] / 2], -1
        )

    centres = moved((labels[..., :2] + labels[..., 2:4]) / 2)
    halves = (labels[..., 2:4] - labels[..., :2]) / 2 * torch.cat([zoom_x.abs(), zoom_y], -1)
    return (
        scenes,
        torch.cat([centres - halves, centres + halves, labels[..., 4:]], -1),
        torch.cat([moved(spots), spots[..., 2:3] * zoom_y, spots[..., 3:] * zoom_x.sign()], -1),
    )


def _placed(spots: Tensor, facts: Tensor) -> Tensor:
    """An empty slot's box lies far outside the picture."""
    (x, row, per_m, side), (width_m, height_m, kind) = spots.unbind(-1), facts.unbind(-1)
    per_m = per_m * (0.1 * torch.randn_like(x)).exp()
    width, height = (width_m * per_m * (0.08 * torch.randn_like(x)).exp()), height_m * per_m
    empty = (height < 2) | (width.maximum(height) > 1.3 * _SIZES_PX[1]) | (torch.rand_like(x[:, :1]) < 0.08)
    x, width, height = (x + side * width / 2).masked_fill(empty, -9999), width + 0.5, height + 0.5
    return torch.stack([x - width / 2, row - height, x + width / 2, row, kind.masked_fill(empty, -1)], -1)


def with_things(scenes: Tensor, things: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """Each thing fills its box. One that barely changes the picture need not be found."""
    count, slots = labels.shape[:2]
    dice, boxes = Dice(count * slots, scenes.device), labels.flatten(0, 1)[:, None, :4]
    things = _matched(things.flatten(0, 1), scenes, labels, dice)
    softness_px = dice.log_uniform(0.28, 1)
    moving_px = dice.chance(0.15) * dice.uniform(0, 1.5)
    solid = things[:, 3] > 0.2
    across = _stretcher(solid.any(1), boxes[..., 0::2], scenes.shape[3], softness_px + moving_px)
    down = _stretcher(solid.any(2), boxes[..., 1::2], scenes.shape[2], softness_px)
    wide = things.flatten(1, 2).bfloat16() @ across.bfloat16().mT
    layers = (down.bfloat16()[:, None] @ wide.unflatten(1, (4, -1))).unflatten(0, (count, slots))
    scenes, changes = scenes * _shadows(boxes, scenes, dice), list[Tensor]()
    for layer in (each.float() for each in layers.unbind(1)):
        change = layer[:, :3].addcmul(layer[:, 3:], scenes, value=-1)
        scenes += change
        changes.append(change.abs_().sum((1, 2, 3)))
    faint = torch.stack(changes, 1) < 3 * _LEAST_CONTRAST * layers[:, :, 3].sum((2, 3))
    kinds = labels[..., 4].masked_fill(faint & (labels[..., 4] >= 0), EITHER_WAY)
    return scenes, torch.cat([labels[..., :4], kinds[..., None]], -1)


def _stretcher(solid: Tensor, edges: Tensor, length: int, blur_px: Tensor) -> Tensor:
    """Matrices that take the solid part of each tile's lines to between `edges`."""
    first, after = (each.byte().argmax(1)[:, None, None] for each in (solid, solid.flip(1)))
    step = (solid.shape[1] - after - first) / (edges[..., 1:] - edges[..., :1])
    places = first + (torch.arange(length, device=solid.device) + 0.5 - edges[..., :1]) * step
    return looks.gaussians(places[:, 0], (blur_px * step).clamp(min=0.55), solid.shape[1])


def _matched(things: Tensor, scenes: Tensor, labels: Tensor, dice: Dice) -> Tensor:
    """Most take on the exposure, tint and haze of their surroundings, and some the very colour."""
    small = functional.avg_pool2d(scenes, 4)
    means = functional.avg_pool2d(small, 12, 4, 4, count_include_pad=False)
    extremes = functional.max_pool2d(torch.stack([small[:, 1], -small[:, 1]], 1), 12, 4, 4).abs()
    x, y = ((labels[..., at] + labels[..., at + 2]) / scenes.shape[3 - at] - 1 for at in (0, 1))
    around = functional.grid_sample(
        torch.cat([means, extremes], 1), torch.stack([x, y], -1)[:, None], "bilinear", "border", False
    )
    mean, brightest, darkest = around.permute(0, 3, 1, 2).flatten(0, 1).split((3, 1, 1), 1)
    tint = ((mean + 0.08) / (mean.mean(1, keepdim=True) + 0.08)) ** dice.uniform(0, 0.8)
    haze, relit = darkest * dice.uniform(0.1, 1), dice.chance(0.75)
    gain = (1.5 * brightest).clamp(0.3, 1) * dice.log_uniform(0.45, 1.5) * (1 - haze)
    blending = dice.chance(0.15) * dice.uniform(0.1, 0.6)
    gain = torch.where(relit, gain * tint, 1) * (1 - blending)
    lift = torch.lerp(haze * tint * relit, mean, blending)
    opacity = things[:, 3:]
    colour = (things[:, :3] * gain[..., None]).addcmul_(opacity, lift[..., None])
    return torch.cat([colour.minimum(opacity), opacity], 1)


def _shadows(boxes: Tensor, scenes: Tensor, dice: Dice) -> Tensor:
    """A real thing darkens the ground at its foot, and that is no part of its box."""
    left, top, right, bottom = boxes.split(1, -1)
    y, x = (torch.arange(side, device=boxes.device) + 0.5 for side in scenes.shape[2:])
    thrown = (bottom - top) * dice.normal(0.5) * dice.chance(0.5)
    across = (x - (left + right + thrown) / 2) / ((right - left + thrown.abs()) / 2)
    down = (y - bottom) / ((bottom - top) * dice.uniform(0.02, 0.07) + 0.5)
    depth = dice.uniform(0.15, 0.7) * dice.chance(0.5)
    across, down = (
        looks.bell(each.square().square()).view(len(scenes), -1, each.shape[-1]) for each in (across, down)
    )
    return (1 - (down * depth.view(len(scenes), -1, 1)).mT @ across).clamp_(min=0.25)[:, None]


def _judged(labels: Tensor, pasted: int) -> Tensor:
    """What is tiny, huge, cut off or mostly behind one of the last `pasted` things need not be found."""
    starts, ends, kinds = labels[..., :2], labels[..., 2:4], labels[..., 4]
    width, height = (ends - starts).unbind(-1)
    shared = ends[:, :, None].minimum(ends[:, None]) - starts[:, :, None].maximum(starts[:, None])
    hidden = shared.clamp(min=0).prod(-1).triu(1)[..., -pasted:].amax(-1) > 0.6 * width * height
    shown_x, shown_y = (
        ends[..., at].clamp(0, side) - starts[..., at].clamp(0, side) for at, side in enumerate(SHOWN_WH)
    )
    longer = width.maximum(height)
    plain = (shown_x * shown_y > 0.7 * width * height) & (height >= 7) & (longer <= _SIZES_PX[1])
    plain &= longer >= torch.where(kinds == KINDS.index("unknown"), _LEAST_OBJECT_PX, _SIZES_PX[0])
    kinds = kinds.masked_fill((kinds >= 0) & (hidden | ~plain), EITHER_WAY)
    return torch.cat([starts, ends, kinds[..., None]], -1)
