"""Training the finder and the checker together. Drawing is the slow part, so they share every batch."""

import functools
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from ...models.networks import build_network
from ..loop import Plan, fit
from ..losses import box_loss
from . import recipe
from .materials import Materials
from .samples import samples

_SHIFT_PX = 16


class _Together(nn.ModuleDict):
    def forward(self, pictures: Tensor) -> list[Tensor]:
        return [network(pictures)[0] for network in self.values()]


def _loss(grids: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    return box_loss([torch.cat(list(grids))], [labels[0].repeat(len(grids), 1, 1)])


def vary(batch: list[Tensor]) -> list[Tensor]:
    """Shifts, mirrors and tints, with the boxes moved to match."""
    pictures, boxes = batch
    x, y, mirrored = torch.randint(_SHIFT_PX, (3,)).tolist()
    pictures = pictures[:, y : y - _SHIFT_PX, x : x - _SHIFT_PX].float()
    left, top, right, bottom, kind = boxes.unbind(-1)
    left, right = left - x, right - x
    if mirrored % 2:
        pictures, left, right = pictures.flip(2), pictures.shape[2] - right, pictures.shape[2] - left
    dice = torch.randn((len(pictures), 1, 1, 6), device=pictures.device)
    pictures = pictures.lerp(pictures.mean(-1, keepdim=True), 0.2 * dice[..., 5:])
    pictures = pictures * (0.04 * dice[..., :3] + 0.12 * dice[..., 3:4]).exp() + 4 * dice[..., 4:5]
    return [pictures.clamp(0, 255), torch.stack([left, top - y, right, bottom - y, kind], -1)]


def train(
    materials: Materials, names: Sequence[str], plan: Plan, start_from: Path | None, work: Path
) -> None:
    """`start_from` is a folder with each network's weights, as `work` will be."""
    torch.manual_seed(plan.seed)
    networks = _Together({name: build_network(recipe.NETWORKS[name], not start_from) for name in names})
    for name, network in networks.items() if start_from else ():
        network.load_state_dict(load_file(f"{start_from}/{name}.safetensors"))
    together = work / "together.safetensors"
    fit(networks, functools.partial(samples, materials), _loss, plan, together, vary)
    tensors = load_file(together)
    for name, network in networks.items():
        save_file(
            {key: tensors[f"{name}.{key}"] for key in network.state_dict()}, work / f"{name}.safetensors"
        )
    together.unlink()
