"""VGG-16's convolutions, the backbone of the clip and the fastener paper."""

from ..models.engines.quiet import openvino
from .layers import convolve, model, ops, picture_input, pool

_STAGES = (64, 2), (128, 2), (256, 3), (512, 3), (512, 3)


def vgg16(side_px: int) -> openvino.Model:
    picture, x = picture_input(side_px)
    for stage, (channels, layers) in enumerate(_STAGES):
        x = pool(x, 2) if stage else x
        for _ in range(layers):
            x = ops.relu(convolve(x, channels, 3))
    return model(picture, x)
