"""The networks that the rail-line model is timed against."""

from ..models.engines.quiet import openvino
from ..models.rails.paper import BEFORE_POOLS, ON_THE_GRID
from .layers import convolve, leaky, model, ops, picture_input, pool


def paper_grid(side_px: int) -> openvino.Model:
    picture, x = picture_input(side_px)
    for channels in BEFORE_POOLS:
        x = pool(leaky(x, channels, 3), 2)
    for channels in ON_THE_GRID:
        x = leaky(x, channels, 3)
    return model(picture, convolve(x, 1, 3))


def resnet18(side_px: int) -> openvino.Model:
    """The backbone alone."""
    picture, x = picture_input(side_px)
    x = pool(ops.relu(convolve(x, 64, 7, stride=2)), 3)
    for stage in range(4):
        channels = 64 << stage
        for stride in (2 if stage else 1, 1):
            shortcut = convolve(x, channels, 1, stride) if stride > 1 else x
            x = ops.relu(ops.add(convolve(ops.relu(convolve(x, channels, 3, stride)), channels, 3), shortcut))
    return model(picture, x)
