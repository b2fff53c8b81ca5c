"""Random draws on the training device."""

import math

import torch
from torch import Tensor


class Dice:
    """Each draw has one value for every sample of a batch, and is shaped (sample, 1, 1)."""

    def __init__(self, count: int, device: torch.device) -> None:
        self._shape, self._device = (count, 1, 1), device

    def uniform(self, low: float, high: float) -> Tensor:
        return torch.empty(self._shape, device=self._device).uniform_(low, high)

    def log_uniform(self, low: float, high: float) -> Tensor:
        return self.uniform(math.log(low), math.log(high)).exp()

    def normal(self, deviation: float) -> Tensor:
        return torch.empty(self._shape, device=self._device).normal_(0, deviation)

    def chance(self, share: float) -> Tensor:
        return self.uniform(0, 1) < share
