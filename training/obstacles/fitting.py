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
from ..variation import vary_boxes
from . import recipe
from .materials import Materials
from .samples import samples


class _Together(nn.ModuleDict):
    def forward(self, pictures: Tensor) -> list[Tensor]:
        return [network(pictures)[0] for network in self.values()]


def _loss(grids: Sequence[Tensor], labels: Sequence[Tensor]) -> Tensor:
    return box_loss([torch.cat(list(grids))], [labels[0].repeat(len(grids), 1, 1)])


def train(
    materials: Materials, names: Sequence[str], plan: Plan, start_from: Path | None, work: Path
) -> None:
    """`start_from` is a folder with each network's weights, as `work` will be."""
    torch.manual_seed(plan.seed)
    networks = _Together({name: build_network(recipe.NETWORKS[name], not start_from) for name in names})
    for name, network in networks.items() if start_from else ():
        network.load_state_dict(load_file(f"{start_from}/{name}.safetensors"))
    together = work / "together.safetensors"
    fit(networks, functools.partial(samples, materials), _loss, plan, together, vary_boxes)
    tensors = load_file(together)
    for name, network in networks.items():
        save_file(
            {key: tensors[f"{name}.{key}"] for key in network.state_dict()}, work / f"{name}.safetensors"
        )
    together.unlink()
