"""A way round the CPU's slowest kernels."""

import functools

import torch
from torch import Tensor, nn


def keep_depthwise_in_float32(network: nn.Module) -> None:
    """On a CPU, a strided or 5×5 depthwise layer's gradient takes up to twenty times as long in bfloat16."""
    for layer in network.modules():
        if (
            isinstance(layer, nn.Conv2d)
            and layer.groups > 1
            and (layer.stride[0] > 1 or layer.kernel_size[0] > 3)
        ):
            layer.forward = functools.partial(_in_float32, layer)


def _in_float32(layer: nn.Conv2d, input: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return type(layer).forward(layer, input.float()).to(input.dtype)
