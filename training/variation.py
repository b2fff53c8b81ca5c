"""Changes to a batch that cost a GPU nothing. Without them a network learns reused samples by heart."""

import torch
from torch import Tensor

_SHIFT_PX = 16


def _tinted(pictures: Tensor) -> Tensor:
    dice = torch.randn((len(pictures), 1, 1, 6), device=pictures.device)
    pictures = pictures.lerp(pictures.mean(-1, keepdim=True), 0.2 * dice[..., 5:])
    return (pictures * (0.04 * dice[..., :3] + 0.12 * dice[..., 3:4]).exp() + 4 * dice[..., 4:5]).clamp(
        0, 255
    )


def vary_boxes(batch: list[Tensor]) -> list[Tensor]:
    """Shifts, mirrors and tints, with the boxes moved to match."""
    pictures, boxes = batch
    x, y, mirrored = torch.randint(_SHIFT_PX, (3,)).tolist()
    pictures = pictures[:, y : y - _SHIFT_PX, x : x - _SHIFT_PX].float()
    left, top, right, bottom, kind = boxes.unbind(-1)
    left, right = left - x, right - x
    if mirrored % 2:
        pictures, left, right = pictures.flip(2), pictures.shape[2] - right, pictures.shape[2] - left
    return [_tinted(pictures), torch.stack([left, top - y, right, bottom - y, kind], -1)]


def vary_crops(batch: list[Tensor]) -> list[Tensor]:
    """Shifts, stretches and tints, with the faces' edges moved to match."""
    crops, characters, classes, edges = batch
    dice = torch.rand((len(crops), 2, 2), device=crops.device) * 2 - 1
    scale, shift = 1 + 0.05 * dice[..., 0], 0.05 * dice[..., 1]
    planes = crops.permute(0, 3, 1, 2).float()
    matrix = torch.cat([scale.diag_embed(), shift[..., None]], 2)
    grid = torch.nn.functional.affine_grid(matrix, list(planes.shape), align_corners=False)
    planes = torch.nn.functional.grid_sample(planes, grid, padding_mode="border", align_corners=False)
    edges = ((2 * edges - 1 - shift.repeat(1, 2)) / scale.repeat(1, 2) + 1) / 2
    return [_tinted(planes.permute(0, 2, 3, 1)), characters, classes, edges]
