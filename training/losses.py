"""What each network is trained to minimise."""

import functools
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import sigmoid_focal_loss

from ..models.boxes import LOG_SIZE, OBJECT, OFFSET, OUTPUTS_BEFORE_CLASSES, anchors, by_stride
from ..schemas.bundles import ONE_CELL, Prior
from .samples import EITHER_WAY, NOTHING

_NEARLY_AS_GOOD = 0.6


def box_loss(
    outputs: Sequence[Tensor],
    labels: Sequence[Tensor],
    priors: tuple[Prior, ...] = ONE_CELL,
    ring_weight: float = 0,
) -> Tensor:
    """Focal loss and GIoU. The cells near a box's centre predict it, with the priors that fit it best.

    The ring of cells round them counts neither way, but learns the box with `ring_weight`. That stops second
    finds beside a box that is thinner than a cell.

    Labels are rows of box edges and class, padded with class -1. A second label may say, for each picture and
    class, whether the class is labelled there. If it is not, finding it costs nothing.
    """
    truth, *labelled = labels
    cells = torch.cat(
        [
            grid.flatten(2).unflatten(1, (len(alike), -1)).transpose(2, 3).flatten(1, 2)
            for grid, alike in zip(outputs, by_stride(priors).values(), strict=True)
        ],
        1,
    )
    places, usual, stride = _anchors(priors, tuple(tuple(grid.shape[2:]) for grid in outputs), cells.device)
    kinds = truth[:, None, :, 4]
    centres, sizes = (truth[..., :2] + truth[..., 2:4]) / 2, (truth[..., 2:4] - truth[..., :2])[:, None]
    shared = sizes.minimum(usual[:, None]).clamp(min=0).prod(-1)
    fit = shared / (sizes.prod(-1).abs() + usual.prod(-1)[:, None] - shared)
    unsuited = (kinds < 0) | (fit < _NEARLY_AS_GOOD * fit.amax(1, keepdim=True))
    away = (places[:, None] - centres[:, None]).abs()
    reach = (0.2 * sizes).maximum(0.7 * stride[:, None])
    distance, nearest = (away / reach).amax(-1).masked_fill(unsuited, 9).min(-1)
    positive, near = distance <= 1, distance <= 2
    within = (away <= (sizes + stride[:, None]) / 2).all(-1)
    doubtful = (within & (kinds == EITHER_WAY)).any(-1) & ~(within & (kinds == NOTHING)).any(-1)

    logits, classes = cells[..., OBJECT], cells[..., OUTPUTS_BEFORE_CLASSES:]
    if labelled:
        logits = torch.where(positive, logits, _labelled_logits(logits, classes, labelled[0]))
    found = sigmoid_focal_loss(logits, positive.float(), alpha=-1, gamma=1.5)
    weight = _shares(positive, nearest, truth)
    found = found * torch.where(positive, 3 * weight, (~near & ~doubtful).float())

    wanted = truth.gather(1, nearest[..., None].expand(-1, -1, 5))
    middle, half = places + cells[..., OFFSET] * stride, cells[..., LOG_SIZE].clamp(-4, 5).exp() * usual / 2
    overlap = _giou_loss(middle - half, middle + half, wanted[..., :2], wanted[..., 2:4])
    named = functional.cross_entropy(
        classes.transpose(1, 2), wanted[..., 4].long().clamp(min=0), reduction="none"
    )
    placed = (3 * overlap + 0.5 * named) * (weight + ring_weight * _shares(near & ~positive, nearest, truth))
    return (found.sum() + placed.sum()) / weight.sum().clamp(min=1)


@functools.cache
def _anchors(
    priors: tuple[Prior, ...], grids_hw: tuple[tuple[int, ...], ...], device: torch.device
) -> tuple[Tensor, ...]:
    return torch.tensor(anchors(priors, grids_hw), dtype=torch.float32, device=device).split(2, 1)


def _shares(chosen: Tensor, nearest: Tensor, truth: Tensor) -> Tensor:
    """Large boxes have more cells, but should weigh no more."""
    counts = torch.zeros_like(truth[..., 4]).scatter_add(1, nearest, chosen.float())
    return chosen / counts.gather(1, nearest).clamp(min=1)


def _labelled_logits(logits: Tensor, classes: Tensor, labelled: Tensor) -> Tensor:
    """The log-odds that a cell holds an object of one of the labelled classes."""
    each = logits[..., None] + classes.log_softmax(-1)
    known = labelled[:, None].bool()
    inside, outside = (each.masked_fill(left_out, -1e4).logsumexp(-1) for left_out in (~known, known))
    return inside - functional.softplus(outside)


def _giou_loss(low: Tensor, high: Tensor, true_low: Tensor, true_high: Tensor) -> Tensor:
    """Of corners. torchvision's indexes by a mask, which makes the host wait for the GPU."""
    shared = _area(high.minimum(true_high) - low.maximum(true_low))
    union = _area(high - low) + _area(true_high - true_low) - shared
    return 2 - shared / union - union / _area(high.maximum(true_high) - low.minimum(true_low))


def _area(sizes: Tensor) -> Tensor:
    return sizes[..., 0].clamp(min=1e-3) * sizes[..., 1].clamp(min=1e-3)


def reader_loss(outputs: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    (characters, classes, edges), (true_characters, true_classes, true_edges) = outputs, labels
    is_sign = (true_classes < classes.shape[1] - 1).float()
    misread = functional.cross_entropy(characters.transpose(1, 2), true_characters, reduction="none").sum(1)
    misplaced = (edges - true_edges).abs().sum(1)
    return ((0.5 * misread + 6 * misplaced) * is_sign).mean() + functional.cross_entropy(
        classes, true_classes
    )
