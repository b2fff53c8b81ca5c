"""What a network learns from, in the one form that the loop, the export and fine-tuning all take."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from ..schemas.bundles import NetworkSpec
from .samples import Draw

Loss = Callable[[Sequence[Tensor], Sequence[Tensor]], Tensor]
"""Of a network's outputs and a batch's labels."""
Vary = Callable[[list[Tensor]], list[Tensor]]
"""Alters a batch on the training device, so that a sample that is reused never looks the same twice."""

STEM = r"\w+\.backbone\.stages\.(conv_stem|bn1|blocks\.0)"
"""A mobile backbone's first layers, which take a third of a CPU's time."""
_SHOWN_AT_ONCE = 32


@dataclass(frozen=True, kw_only=True)
class Lesson:
    networks: Mapping[str, NetworkSpec]
    """By their names in the bundle. They share every batch, and the loss gets their outputs in this order."""
    draw: Draw
    vary: Vary
    loss: Loss
    early: str = ""
    """A pattern of the layers that stay as they are on a CPU, where they cost most."""
    prepare: Callable[[nn.Module], None] | None = None
    """Changes each network for the training alone."""

    def shown(self, wanted: int, uses: int) -> Iterator[list[Tensor]]:
        """Batches as the networks see them, without end and always the same. About `wanted` samples will
        be taken, and each comes `uses` times.
        """
        size = min(_SHOWN_AT_ONCE, 2 * -(-wanted // uses // 2))
        for index in itertools.count():
            columns = self.draw(size, np.random.default_rng((index, 1, 1)))
            torch.manual_seed(index)
            for _ in range(uses):
                yield self.vary([torch.tensor(column) for column in columns])


class Together(nn.ModuleDict):
    """A lesson's networks as one."""

    frozen = ""
    """A pattern of the layers that do not learn."""
    steady = False
    """Whether batch norms keep their statistics. Small batches from one camera would skew them."""

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        for name, module in self.named_modules():
            if name and re.fullmatch(self.frozen, name):
                module.requires_grad_(False).eval()
            elif self.steady and isinstance(module, nn.BatchNorm2d):
                module.eval()
        return self

    def forward(self, pictures: Tensor) -> list[Tensor]:
        return [output for network in self.values() for output in network(pictures)]
