"""The box detector: one prediction for each cell of a grid. `models.boxes` decodes it."""

from torch import Tensor, nn

from ...schemas.bundles import BoxSpec
from ..boxes import OBJECT, OUTPUTS_BEFORE_CLASSES
from .backbone import Backbone
from .layers import convolution


class BoxNetwork(nn.Module):
    def __init__(self, spec: BoxSpec, pretrained: bool) -> None:
        super().__init__()
        self.backbone = Backbone(spec.backbone, pretrained)
        self.fine, self.coarse = (convolution(inputs, spec.channels, 1) for inputs in self.backbone.channels)
        self.mix = convolution(spec.channels, spec.channels, 3)
        self.predict = nn.Conv2d(spec.channels, OUTPUTS_BEFORE_CLASSES + len(spec.classes), 1)
        assert self.predict.bias is not None
        self.predict.bias.data[OBJECT] = -5  # Nearly every cell is empty.

    def forward(self, pictures: Tensor) -> tuple[Tensor]:
        fine, coarse = self.backbone(pictures)
        merged = self.fine(fine) + nn.functional.interpolate(self.coarse(coarse), size=fine.shape[2:])
        return (self.predict(self.mix(merged)),)
