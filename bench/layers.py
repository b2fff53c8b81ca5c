"""Layers for baselines, with random weights and their batch norms folded in.

They are built without torch, so that any install can run them.
"""

import numpy as np

from ..models.engines.quiet import openvino

ops = openvino.opset13


def picture_input(side_px: int, channels: int = 3) -> tuple[openvino.op.Parameter, openvino.Node]:
    """Takes a picture as bytes, as the shipped networks do, and gives it with its channels first."""
    picture = ops.parameter([1, side_px, side_px, channels], np.uint8)
    return picture, ops.transpose(ops.convert(picture, np.float32), np.array([0, 3, 1, 2]))


def convolve(x: openvino.Node, channels: int, kernel: int, stride: int = 1) -> openvino.Node:
    inputs, pad = x.get_output_partial_shape(0)[1].get_length(), [kernel // 2] * 2
    rng = np.random.default_rng()
    weights = rng.standard_normal((channels, inputs, kernel, kernel), np.float32) / (kernel * inputs**0.5)
    x = ops.convolution(x, ops.constant(weights), [stride] * 2, pad, pad, [1, 1])
    return ops.add(x, ops.constant(rng.standard_normal((1, channels, 1, 1), np.float32)))


def leaky(x: openvino.Node, channels: int, kernel: int, stride: int = 1) -> openvino.Node:
    return ops.prelu(convolve(x, channels, kernel, stride), ops.constant(np.array([0.1], np.float32)))


def pool(x: openvino.Node, kernel: int) -> openvino.Node:
    """Halves the picture."""
    pad = [(kernel - 1) // 2] * 2
    return openvino.opset1.max_pool(x, [2, 2], pad, pad, [kernel] * 2)


def model(picture: openvino.op.Parameter, last: openvino.Node) -> openvino.Model:
    return openvino.Model([last.output(0)], [picture])  # pyright: ignore[reportGeneralTypeIssues]
