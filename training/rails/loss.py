"""What the grid network is trained to minimise."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from ...models.rails.grid import CELL_PX, GAUGE, OFFSET, OUTPUTS, RAIL, ROW_PX, SLOPE, SUB_ROWS

_NARROWEST_GAUGE_PX = 2
_FAR_GAUGE_PX = 24


def grid_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    """The two cells nearest a rail mark it, and the next ones count neither way. So do rows with no label."""
    grid, (x, known, empty) = outputs[0], labels
    cells = grid.unflatten(1, (OUTPUTS, 2, SUB_ROWS)).transpose(3, 4).flatten(3, 4).unbind(1)
    columns = torch.arange(grid.shape[-1], device=grid.device) + 0.5
    offset = x[..., None] / CELL_PX - columns
    gauge = (x[:, 1:] - x[:, :1]).clamp(min=_NARROWEST_GAUGE_PX)
    # The far end has few rows, and is where an obstacle is first seen.
    weight = (known * (1 + (gauge < _FAR_GAUGE_PX)))[..., None]
    away = offset.abs()
    on, near = (away < 1) * weight, (away < 1.6) * weight * (1.2 - 0.5 * away)
    counted = on + (away > 1.6) * weight + empty[..., None]
    marked = functional.binary_cross_entropy_with_logits(
        cells[RAIL], on.clamp(max=1).float(), reduction="none"
    )

    slope = torch.gradient(x, spacing=float(ROW_PX), dim=-1)[0].asinh()
    inner = (known & known.roll(1, -1) & known.roll(-1, -1))[..., None]
    # Beyond a few pixels it is more likely the label that is out, so the pull weakens.
    misplaced = (functional.smooth_l1_loss(cells[OFFSET], offset, reduction="none", beta=0.03) * 3).log1p()
    askew = (cells[SLOPE] - slope[..., None]).abs() * inner
    misjudged = (cells[GAUGE] - (gauge / CELL_PX).log()[..., None]).abs() * known.all(1, True)[..., None]
    placed = (2 * misplaced + 0.5 * askew + 0.5 * misjudged) * near
    return ((marked * counted).sum() + placed.sum()) / on.sum().clamp(min=100)
