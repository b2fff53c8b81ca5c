"""Darknet-53, the backbone of the kilometre-post and landmark papers."""

from ..models.engines.quiet import openvino
from .layers import leaky, model, ops, picture_input

_BLOCKS_PER_STAGE = (1, 2, 8, 8, 4)


def darknet53(side_px: int, picture_channels: int = 3) -> openvino.Model:
    picture, x = picture_input(side_px, picture_channels)
    x = leaky(x, 32, 3)
    for stage, blocks in enumerate(_BLOCKS_PER_STAGE):
        channels = 64 << stage
        x = leaky(x, channels, 3, stride=2)
        for _ in range(blocks):
            x = ops.add(x, leaky(leaky(x, channels // 2, 1), channels, 3))
    return model(picture, x)
