"""What each network is trained to minimise."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss, sigmoid_focal_loss

from ..models.boxes import LOG_SIZE, OBJECT, OFFSET, OUTPUTS_BEFORE_CLASSES, STRIDE_PX
from .samples import EITHER_WAY


def box_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    """Focal loss and GIoU. The cells near a box's centre predict it, and those round them count neither way.

    Labels are rows of box edges and class, padded with class -1.
    """
    grid, (truth,) = outputs[0], labels
    cells = grid.flatten(2).transpose(1, 2)
    rows, columns = (torch.arange(size, device=grid.device) + 0.5 for size in grid.shape[2:])
    places = torch.cartesian_prod(rows, columns).flip(1)
    edges = truth[..., :4] / STRIDE_PX
    centres, sizes = (edges[..., :2] + edges[..., 2:]) / 2, edges[..., 2:] - edges[..., :2]
    away = (places[None, :, None] - centres[:, None]).abs()
    absent = truth[:, None, :, 4] < 0
    distance, nearest = (away / (0.2 * sizes[:, None]).clamp(min=0.7)).amax(-1).masked_fill(absent, 9).min(-1)
    positive = (distance <= 1).float()
    doubtful = ((away <= sizes[:, None] / 2 + 0.5).all(-1) & (truth[:, None, :, 4] == EITHER_WAY)).any(-1)
    counted = positive + ((distance > 2) & ~doubtful).float()
    found = sigmoid_focal_loss(cells[..., OBJECT], positive, alpha=-1, gamma=1.5) * counted

    # Large boxes have more cells, but should weigh no more.
    weight = positive / torch.zeros_like(truth[..., 4]).scatter_add(1, nearest, positive).gather(
        1, nearest
    ).clamp(min=1)
    wanted = truth.gather(1, nearest[..., None].expand(-1, -1, 5))
    middle, half = places + cells[..., OFFSET], cells[..., LOG_SIZE].clamp(-4, 5).exp() / 2
    overlap = generalized_box_iou_loss(
        torch.cat([middle - half, middle + half], -1), wanted[..., :4] / STRIDE_PX
    )
    classes = cells[..., OUTPUTS_BEFORE_CLASSES:].transpose(1, 2)
    named = functional.cross_entropy(classes, wanted[..., 4].long().clamp(min=0), reduction="none")
    found = found * torch.where(positive > 0, 3 * weight, 1)
    return (found.sum() + ((3 * overlap + 0.5 * named) * weight).sum()) / weight.sum().clamp(min=1)


def reader_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    (characters, classes, edges), (true_characters, true_classes, true_edges) = outputs, labels
    is_sign = (true_classes < classes.shape[1] - 1).float()
    misread = functional.cross_entropy(characters.transpose(1, 2), true_characters, reduction="none").sum(1)
    misplaced = (edges - true_edges).abs().sum(1)
    return ((0.5 * misread + 6 * misplaced) * is_sign).mean() + functional.cross_entropy(
        classes, true_classes
    )
