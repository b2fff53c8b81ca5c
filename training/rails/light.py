"""Other light, weather and sensors, on the training device."""

import torch
from torch import Tensor
from torch.nn import functional

from .dice import Dice


def relit(pictures: Tensor, dice: Dice) -> Tensor:
    """Takes and gives levels from 0 to 255, channels first."""
    count, _, height, width = pictures.shape
    device = pictures.device

    def sometimes(share: float, amount: Tensor) -> Tensor:
        return (dice.chance(share) * amount)[:, None]

    def field(rows: int, columns: int) -> Tensor:
        coarse = torch.randn(count, 1, rows, columns, device=device)
        return functional.interpolate(coarse, (height, width), mode="bilinear")

    out = pictures / 255
    # From sharpened to soft.
    blurred = functional.avg_pool2d(out, 3, 1, 1, count_include_pad=False)
    out = torch.lerp(out, blurred, sometimes(0.5, dice.uniform(-1, 1)))

    saturation = (dice.log_uniform(0.5, 1.6) * dice.chance(0.82))[:, None]
    tint = 1 + 0.1 * torch.randn(count, 3, 1, 1, device=device) * saturation.clamp(max=1)
    out = (torch.lerp(out.mean(1, keepdim=True), out, saturation) * tint).clamp(0, 1)
    out = out ** dice.log_uniform(0.55, 1.6)[:, None]
    # A negative has what snow has: dark rails on a bright ground.
    out = torch.where(dice.chance(0.06)[:, None], 1 - out, out)

    shadow = 1 - sometimes(0.3, dice.uniform(0.3, 0.8)) * (field(14, 5) * 6 - 2).sigmoid()
    x, y = (torch.linspace(0, 1, side, device=device) for side in (width, height))
    beam = ((x - dice.uniform(0.35, 0.65)) / dice.uniform(0.15, 0.5)) ** 2
    beam = beam + ((y[:, None] - dice.uniform(0.65, 1)) / dice.uniform(0.25, 0.6)) ** 2
    night = 1 - sometimes(0.12, dice.uniform(0.7, 0.96)) * (1 - (-beam[:, None]).exp())
    exposure = torch.where(dice.chance(0.15), dice.log_uniform(0.25, 0.7), dice.log_uniform(0.7, 1.6))
    lit = out * (exposure[:, None] * shadow * night * (0.2 * field(3, 4)).exp())
    # A track that is blacked out or burnt out, but labelled, would teach the network to invent one.
    level = lit[:, :, -height // 3 :, width // 4 : -width // 4].mean((1, 2, 3), keepdim=True) + 1e-4
    out = lit * (level.clamp(0.05, 0.85) / level).clamp(max=4)

    haze = sometimes(0.25, dice.uniform(0.1, 0.7)) * (field(3, 4) + 0.7).sigmoid()
    out = torch.lerp(out, dice.uniform(0.2, 1)[:, None], haze)
    grain = torch.randn(count, 1, height, width, device=device) * dice.log_uniform(0.3, 6)[:, None]
    return (out * 255 + grain).clamp(0, 255).round()
