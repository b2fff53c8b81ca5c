"""The box detector with a second output, for rails. `models.parts` decodes both."""

from torch import Tensor, nn

from ...schemas.bundles import BoxSpec
from ..boxes import OBJECT, OUTPUTS_BEFORE_CLASSES
from ..parts.rail_lines import ON_RAIL, RAIL_OUTPUTS
from .backbone import Backbone
from .layers import convolution


class PartNetwork(nn.Module):
    """One fine grid serves every size of seat, so that the few real pictures all teach the same cells."""

    def __init__(self, spec: BoxSpec, pretrained: bool) -> None:
        super().__init__()
        self.backbone = Backbone(spec.backbone, pretrained, spec.grey, deep=True)
        self.fine, self.coarse, self.deep = (
            convolution(inputs, spec.channels, 1) for inputs in self.backbone.channels
        )
        self.spread, self.mix = (convolution(spec.channels, spec.channels, 3) for _ in range(2))
        self.predict = nn.Conv2d(spec.channels, RAIL_OUTPUTS + OUTPUTS_BEFORE_CLASSES + len(spec.classes), 1)
        assert self.predict.bias is not None
        self.predict.bias.data[ON_RAIL], self.predict.bias.data[RAIL_OUTPUTS + OBJECT] = -3, -5

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        fine, coarse, deep = self.backbone(pictures)
        context = self.spread(self.coarse(coarse) + _enlarged(self.deep(deep), coarse))
        grid = self.predict(self.mix(self.fine(fine) + _enlarged(context, fine)))
        return grid[:, RAIL_OUTPUTS:], grid[:, :RAIL_OUTPUTS]


def _enlarged(planes: Tensor, like: Tensor) -> Tensor:
    return nn.functional.interpolate(planes, size=like.shape[2:])
