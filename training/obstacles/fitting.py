"""Training the finder and the checker together. They share every batch."""

import functools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from ...models.networks import build_network
from ..loop import Plan, fit
from ..losses import box_loss
from . import recipe
from .materials import Materials
from .samples import samples
from .staging import staged

_EARLY = re.compile(r"(finder|checker)\.backbone\.stages\.(conv_stem|bn1|blocks\.0)|checker.*blocks\.[12]")


class _Together(nn.ModuleDict):
    frozen = False

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        for name, module in self.named_modules():
            if self.frozen and _EARLY.fullmatch(name):
                module.requires_grad_(False).eval()
        return self

    def forward(self, pictures: Tensor) -> list[Tensor]:
        return [network(pictures)[0] for network in self.values()]


def _loss(grids: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    return box_loss([torch.cat(list(grids))], [labels[0].repeat(len(grids), 1, 1)], ring_weight=0.3)


def train(
    materials: Materials,
    names: Sequence[str],
    plan: Plan,
    start_from: Path | None,
    work: Path,
    frozen: bool = False,
) -> None:
    """`start_from` is a folder with each network's weights, as `work` will be."""
    torch.manual_seed(plan.seed)
    networks = _Together({name: build_network(recipe.NETWORKS[name], not start_from) for name in names})
    networks.frozen = frozen
    for name, network in networks.items() if start_from else ():
        network.load_state_dict(load_file(f"{start_from}/{name}.safetensors"))
    together = work / "together.safetensors"
    fit(networks, functools.partial(samples, materials), _loss, plan, together, staged)
    tensors = load_file(together)
    for name, network in networks.items():
        save_file(
            {key: tensors[f"{name}.{key}"] for key in network.state_dict()}, work / f"{name}.safetensors"
        )
    together.unlink()
