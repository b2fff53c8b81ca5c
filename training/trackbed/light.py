"""A batch of grey pictures under other light and through other cameras, on the training device."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from .views import uniform

_BLUR_PX = 7


def relit(pictures: Tensor, strength: float = 1) -> Tensor:
    """Takes (batch, rows, columns, 1) from 0 to 255, and gives floats of that range."""
    planes = pictures.permute(0, 3, 1, 2).float() / 255

    def dice(spread: float, chance: float = 1) -> Tensor:
        return (
            uniform(planes, -spread, spread, 1, 1, 1) * strength * (uniform(planes, 0, 1, 1, 1, 1) < chance)
        )

    shadow = torch.sigmoid(
        (_clouds(planes, 5) + 0.25 * _clouds(planes, 17)) * uniform(planes, 4, 40, 1, 1, 1)
    )
    planes = planes * (dice(0.4) * _clouds(planes, 4) - dice(1.3, 0.35).abs() * shadow).exp()
    surroundings = functional.interpolate(
        functional.avg_pool2d(planes, 16), planes.shape[2:], mode="bilinear"
    )
    planes = (planes + dice(0.6, 0.6) * (planes - surroundings)).clamp(1e-3, 1) ** dice(0.6).exp()
    # A bent tone curve, since other paint, rust and wetness change which surface is the lighter.
    planes = planes + dice(0.08, 0.4) * torch.sin(planes * uniform(planes, 4, 11, 1, 1, 1) + dice(math.pi))
    mean = planes.mean((2, 3), keepdim=True).clamp(min=0.05)
    planes = mean + (planes - mean) * dice(0.4).exp()
    planes = (
        planes * (0.4 / mean) ** uniform(planes, 0, 1, 1, 1, 1) * (dice(0.4) - dice(0.9, 0.2).abs()).exp()
    )
    planes = planes + (dice(1, 0.4).abs() - dice(1, 0.2).abs()) * (_blurred(planes) - planes)
    planes = planes + dice(0.04, 0.5) * torch.randn_like(planes)
    return (255 * planes).clamp(0, 255).permute(0, 2, 3, 1)


def _clouds(planes: Tensor, knots: int) -> Tensor:
    noise = torch.randn((len(planes), 1, knots, knots), device=planes.device)
    return functional.interpolate(noise, planes.shape[2:], mode="bilinear", align_corners=True)


def _blurred(planes: Tensor) -> Tensor:
    """By a different amount along each axis, as motion does."""
    steps = torch.arange(_BLUR_PX, device=planes.device) - _BLUR_PX // 2
    across, down = (-((steps / uniform(planes, 0.3, 2, 2, 1)) ** 2) / 2).softmax(-1).unbind(1)
    padded = functional.pad(planes.transpose(0, 1), [_BLUR_PX // 2] * 4, mode="replicate")
    kernels = (down[:, :, None] * across[:, None])[:, None]
    return functional.conv2d(padded, kernels, groups=len(planes)).transpose(0, 1)
