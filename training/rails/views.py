"""A scene as another camera would see it: mounted elsewhere, with another lens, on another curve.

This runs on the training device, on a whole batch at once.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from ...models.rails.grid import ROW_PX
from .dice import Dice
from .light import relit
from .scenes import SIZE_WH

_SCALE = 2 / 3
"""Of the network's pictures to the scenes."""


class Mounting:
    """A random map for each scene. Coordinates are shaped (scene, any, any)."""

    def __init__(self, perspective: Tensor, size_wh: tuple[int, int], dice: Dice, scale: float = 1) -> None:
        width, height = size_wh
        self._x, self._y, gauge, centre = perspective[..., None, None].unbind(1)
        self._depth = SIZE_WH[1] - self._y
        # Moving a camera sideways shears the ground. Past 1.2 gauges, the next track may be the nearer.
        aside = torch.where(dice.chance(0.3), dice.uniform(-1.15, 1.15), dice.normal(0.25))
        self._shear = (aside * gauge - centre) * dice.chance(0.6)
        self._bend = dice.normal(5) * dice.chance(0.4)
        zoom = _SCALE * torch.where(dice.chance(0.2), dice.log_uniform(1.2, 2.6), dice.log_uniform(0.75, 1.3))
        zoom = zoom * scale
        # A low camera sees the rails spread faster.
        spread = torch.where(
            dice.chance(0.3), dice.log_uniform(0.35, 1.9) / gauge, dice.log_uniform(0.8, 1.25)
        )
        self._scale_x = zoom * spread**0.65 * torch.where(dice.chance(0.5), -1, 1)
        self._scale_y = zoom / spread**0.35
        roll = torch.where(dice.chance(0.15), dice.uniform(-0.22, 0.22), dice.normal(0.025))
        self._cos, self._sin = roll.cos(), roll.sin()
        self._keystone_x, self._keystone_y = dice.uniform(-2e-4, 2e-4), dice.uniform(-4e-4, 2e-4)
        self._to_x = width * torch.where(dice.chance(0.25), dice.uniform(0.15, 0.85), 0.5 + dice.normal(0.06))
        # Mostly the scene reaches the foot of the picture. Where it does not, the gap stands for a bonnet.
        highest = height - self._scale_y * self._depth * torch.where(dice.chance(0.08), 1.25, 0.97)
        self._to_y = torch.maximum(height * dice.uniform(-0.08, 0.6), highest).clamp(max=0.75 * height)
        self.mirrored = self._scale_x < 0

    def hold(self, held: Tensor, size_wh: tuple[int, int], dice: Dice) -> None:
        """Those scenes are shown as their own camera shows them, but for its sway."""

        def either(steady: Tensor | float, moved: Tensor) -> Tensor:
            return torch.where(held, steady, moved)

        across, down, zoom = size_wh[0] / SIZE_WH[0], size_wh[1] / SIZE_WH[1], dice.log_uniform(1, 1.08)
        roll = dice.normal(0.008)
        self._cos, self._sin = either(roll.cos(), self._cos), either(roll.sin(), self._sin)
        self._shear, self._bend = either(dice.normal(0.03), self._shear), either(0.4 * self._bend, self._bend)
        self._keystone_x, self._keystone_y = either(0, self._keystone_x), either(0, self._keystone_y)
        self._scale_x, self._scale_y = (
            either(across * zoom, self._scale_x),
            either(down * zoom, self._scale_y),
        )
        self._to_x = either(self._x * across + dice.normal(8), self._to_x)
        self._to_y = either(self._y * down + dice.uniform(0, 8), self._to_y)
        self.mirrored = self._scale_x < 0

    def _slide(self, below: Tensor) -> Tensor:
        ground = below.clamp(min=0)
        return self._shear * ground + self._bend * (((ground / self._depth) ** 2 + 0.003).rsqrt() - 1)

    def to_view(self, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
        y = y - self._y
        x, y = (x - self._x + self._slide(y)) * self._scale_x, y * self._scale_y
        x, y = self._cos * x - self._sin * y, self._sin * x + self._cos * y
        depth = (1 + self._keystone_x * x + self._keystone_y * y).clamp(min=0.1)
        return x / depth + self._to_x, y / depth + self._to_y

    def to_scene(self, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
        x, y = x - self._to_x, y - self._to_y
        depth = 1 - self._keystone_x * x - self._keystone_y * y
        x, y = (self._cos * x + self._sin * y) / depth, (self._cos * y - self._sin * x) / depth
        y = y / self._scale_y
        return x / self._scale_x - self._slide(y) + self._x, y + self._y


def views(sizes_wh: Sequence[tuple[int, int]], scenes: list[Tensor], scale: float = 1) -> list[Tensor]:
    """Pictures of one of the sizes, then their labels; see `warped`."""
    dice = Dice(len(scenes[0]), scenes[0].device)
    size_wh = sizes_wh[int(torch.randint(len(sizes_wh), ()))]
    pictures, *labels = warped(scenes, size_wh, dice, Mounting(scenes[2], size_wh, dice, scale))
    return [relit(pictures, dice).permute(0, 2, 3, 1), *labels]


def warped(
    scenes: list[Tensor], size_wh: tuple[int, int], dice: Dice, mounting: Mounting | None = None
) -> list[Tensor]:
    """Pictures (channels first), and for each rail and sub-row: x, whether x is known, and whether the
    row is known to have no rail."""
    pixels, rails, perspective, empty_above = scenes
    mounting = mounting or Mounting(perspective, size_wh, dice)
    columns, rows = (torch.arange(side, device=pixels.device) + 0.5 for side in size_wh)
    x, y = mounting.to_scene(columns[None, None], rows[None, :, None])
    places = torch.stack([x * (2 / SIZE_WH[0]) - 1, y * (2 / SIZE_WH[1]) - 1], -1)
    pictures = functional.grid_sample(
        pixels.permute(0, 3, 1, 2).float(), places, padding_mode="reflection", align_corners=False
    )
    pictures = torch.where((y > SIZE_WH[1] + 2)[:, None], dice.log_uniform(4, 120)[:, None], pictures)

    rails = torch.where(mounting.mirrored[..., None], rails.flip(1), rails)
    x, y = mounting.to_view(rails[..., 0], rails[..., 1])
    sub_rows = rows.view(-1, ROW_PX).mean(1).expand(len(pixels), 2, -1).contiguous()
    crossing, known = _crossings(x, y, sub_rows)
    trackless = empty_above.isinf()[:, None, None]
    margin = (rails[..., -1:, 1] - empty_above[:, None, None].float()).clamp(min=0)
    end = y.amin(-1, keepdim=True) + mounting.to_view(rails[..., -1:, 0], rails[..., -1:, 1] - margin)[1]
    empty = trackless | (sub_rows < (end - y[..., -1:]))
    return [pictures, crossing, known & ~empty, empty]


def _crossings(x: Tensor, y: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
    """Where polylines that run up the picture cross each row, and whether they do."""
    up = (-y).cummax(-1).values
    after = torch.searchsorted(up, -rows)
    known = (after > 0) & (after < up.shape[-1])
    after = after.clamp(1, up.shape[-1] - 1)
    start, stop = up.gather(-1, after - 1), up.gather(-1, after)
    share = ((-rows - start) / (stop - start).clamp(min=1e-4)).clamp(0, 1)
    return torch.lerp(x.gather(-1, after - 1), x.gather(-1, after), share), known
