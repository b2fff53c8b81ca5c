"""The rail-line paper's network as a backbone: all of it but the last layer."""

from torch import Tensor, nn

from ..rails.paper import BEFORE_POOLS, ON_THE_GRID


class PlainStack(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        widths = (3, *BEFORE_POOLS, *ON_THE_GRID)
        self.stack = nn.ModuleList(map(_leaky, widths, widths[1:]))
        self.channels = [BEFORE_POOLS[-1], ON_THE_GRID[-1]]

    def forward(self, planes: Tensor) -> list[Tensor]:
        """Features at strides 8 and 16."""
        fine = planes
        for index, layer in enumerate(self.stack):
            planes = layer(planes)
            if index < len(BEFORE_POOLS):
                fine, planes = planes, nn.functional.max_pool2d(planes, 2)
        return [fine, planes]


def _leaky(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs), nn.LeakyReLU(0.1)
    )
