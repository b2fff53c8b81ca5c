"""Darknet-53, the backbone of the kilometre-post paper, with random weights and its batch norms folded in."""

import numpy as np

from ..models.engines.quiet import openvino

_BLOCKS_PER_STAGE = (1, 2, 8, 8, 4)


def darknet53(side_px: int) -> openvino.Model:
    """Takes bytes, as the shipped networks do. Built without torch, so that any install can run it."""
    ops, rng = openvino.opset13, np.random.default_rng(0)

    def convolve(x: openvino.Node, channels: int, kernel: int, stride: int = 1) -> openvino.Node:
        inputs, pad = x.get_output_partial_shape(0)[1].get_length(), [kernel // 2] * 2
        weights = rng.standard_normal((channels, inputs, kernel, kernel), np.float32) / (kernel * inputs**0.5)
        x = ops.convolution(x, ops.constant(weights), [stride] * 2, pad, pad, [1, 1])
        x = ops.add(x, ops.constant(rng.standard_normal((1, channels, 1, 1), np.float32)))
        return ops.prelu(x, ops.constant(np.array([0.1], np.float32)))

    picture = ops.parameter([1, side_px, side_px, 3], np.uint8)
    x = convolve(ops.transpose(ops.convert(picture, np.float32), np.array([0, 3, 1, 2])), 32, 3)
    for stage, blocks in enumerate(_BLOCKS_PER_STAGE):
        channels = 64 << stage
        x = convolve(x, channels, 3, stride=2)
        for _ in range(blocks):
            x = ops.add(x, convolve(convolve(x, channels // 2, 1), channels, 3))
    return openvino.Model([x.output(0)], [picture])  # pyright: ignore[reportGeneralTypeIssues]
