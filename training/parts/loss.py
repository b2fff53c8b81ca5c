"""What the finder is trained to minimise, and how its batches are varied."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from ...models.parts.rail_lines import CELL_PX, LOG_WIDTH, ON_RAIL, TO_CENTRE, UPRIGHT
from ..losses import box_loss
from ..samples import EITHER_WAY
from ..trackbed.light import relit
from ..trackbed.views import Views

_VIEWS = [
    Views(size_px=size_px, zoom=(0.8, 1.25), aspect=1.5, turn_degrees=20)
    for size_px in (160, 192, 192, 192, 256)
]


def vary(batch: list[Tensor], scale: float = 1) -> list[Tensor]:
    """Views differ in size, since a small picture is nearly all edge to the network's deepest cells."""
    (pictures, boxes, bands), views = batch, _VIEWS[int(torch.randint(len(_VIEWS), ()))].scaled(scale)
    maps = views.choose(pictures)
    vectors = (maps[:, None, None, :, :2] * bands[..., :6].unflatten(2, (3, 1, 2))).sum(-1)
    vectors[:, :, 0] += maps[:, None, :, 2]
    moved = torch.cat([vectors.flatten(2), bands[..., 6:]], -1)
    return [relit(views.warp(pictures, maps), 0.85), views.move(boxes, maps), moved]


def part_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    return box_loss(outputs[:1], labels[:1], ring_weight=0.3) + _rail_loss(outputs[1], labels[1])


def _rail_loss(grid: Tensor, bands: Tensor) -> Tensor:
    """A band is a parallelogram: its centre, half its length and half its width as vectors, and its class."""
    rows, columns = ((torch.arange(size, device=grid.device) + 0.5) * CELL_PX for size in grid.shape[2:])
    x, y, long_x, long_y, wide_x, wide_y, kinds = bands[..., None, None].unbind(2)
    area = long_x * wide_y - long_y * wide_x + 1e-6
    x, y = columns - x, rows[:, None] - y
    along, across = (x * wide_y - y * wide_x) / area, (y * long_x - x * long_y) / area
    upright = long_y.abs() > long_x.abs()
    half = area / torch.where(upright, -long_y, long_x + 1e-6)  # Signed, along a row or a column.
    away_px = (across * half).abs()
    beside = (along.abs() <= 1) & (kinds == 0)
    on = beside & (away_px <= (0.85 * half.abs()).clamp(min=0.6 * CELL_PX))
    near = beside & (away_px <= 1.1 * half.abs() + 0.75 * CELL_PX)
    unknown = (along.abs() <= 1) & (across.abs() <= 1) & (kinds == EITHER_WAY)
    positive, close = on.any(1), near.any(1)
    counted = positive | ~(close | unknown.any(1))
    found = functional.binary_cross_entropy_with_logits(grid[:, ON_RAIL], positive.float(), reduction="none")

    which = near.byte().argmax(1, keepdim=True)
    to_centre, half, upright = (
        each.expand_as(near).gather(1, which)[:, 0] for each in (-across * half, half.abs(), upright)
    )
    width = (2 * half).clamp(min=2)
    guess = grid[:, LOG_WIDTH].clamp(-3, 4).exp() * CELL_PX
    misplaced = (grid[:, TO_CENTRE] * guess.detach() - to_centre).abs() / width
    missized = (grid[:, LOG_WIDTH] - (width / CELL_PX).log()).abs()
    turned = functional.binary_cross_entropy_with_logits(grid[:, UPRIGHT], upright.float(), reduction="none")
    weight = close / (width + CELL_PX)  # A wide rail has more cells, but should weigh no more.
    placed = ((2 * misplaced + 1.5 * missized + 0.3 * turned) * weight).sum() / weight.sum().clamp(min=1e-3)
    return (found * counted).sum() / positive.sum().clamp(min=100) + placed
