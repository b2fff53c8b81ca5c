"""The box detector: a prediction for each prior of each cell of its grids. `models.boxes` decodes it."""

from torch import Tensor, nn

from ...schemas.bundles import BoxSpec
from ..boxes import OBJECT, OUTPUTS_BEFORE_CLASSES, by_stride
from .backbone import Backbone
from .layers import convolution


class BoxNetwork(nn.Module):
    def __init__(self, spec: BoxSpec, pretrained: bool) -> None:
        super().__init__()
        priors, width = by_stride(spec.priors), spec.channels
        self.strides = list(priors)
        self.backbone = Backbone(spec.backbone, pretrained, spec.grey, deep=32 in priors)
        inputs = self.backbone.channels
        self.fine = convolution(inputs[0], width, 1) if 8 in priors else None
        self.coarse = convolution(inputs[1], width, 1)
        self.deep = convolution(inputs[2], width, 1) if 32 in priors else None
        self.mix, *mixes = (convolution(width, width, 3) for _ in priors)
        self.predict, *predicts = (_prediction(spec, len(alike)) for alike in priors.values())
        self.mix_coarser, self.predict_coarser = nn.ModuleList(mixes), nn.ModuleList(predicts)

    def forward(self, pictures: Tensor) -> tuple[Tensor, ...]:
        """A grid for each stride, finest first."""
        features = self.backbone(pictures)
        merged: dict[int, Tensor] = {}
        for stride, level, lateral in (32, 2, self.deep), (16, 1, self.coarse), (8, 0, self.fine):
            if lateral is not None:
                own = merged[stride] = lateral(features[level])
                if 2 * stride in merged:
                    merged[stride] = own + nn.functional.interpolate(merged[2 * stride], size=own.shape[2:])
        heads = zip(
            self.strides, [self.mix, *self.mix_coarser], [self.predict, *self.predict_coarser], strict=True
        )
        return tuple(predict(mix(merged[stride])) for stride, mix, predict in heads)


def _prediction(spec: BoxSpec, priors: int) -> nn.Module:
    depth = OUTPUTS_BEFORE_CLASSES + len(spec.classes)
    layer = nn.Conv2d(spec.channels, priors * depth, 1)
    assert layer.bias is not None
    layer.bias.data[OBJECT::depth] = -5  # Nearly every cell is empty.
    return layer
