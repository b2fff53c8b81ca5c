"""The first stages of a timm model."""

from typing import cast

import timm
from timm.models import FeatureListNet
from torch import Tensor, nn


class Backbone(nn.Module):
    """Features at strides 8 and 16. Deeper stages hold most of the weights and add little on small things."""

    def __init__(self, name: str, pretrained: bool) -> None:
        super().__init__()
        stages = timm.create_model(
            name,
            pretrained=pretrained,
            features_only=True,
            out_indices=(2, 3),
        )
        self.stages = cast(FeatureListNet, stages)
        self.channels: list[int] = self.stages.feature_info.channels()
        if isinstance(blocks := getattr(stages, "blocks", None), nn.Sequential):
            # timm's mobile networks keep, and run, the stages after the last one asked for.
            last = str(self.stages.feature_info.module_name()[-1])
            del blocks[int(last.split(".")[1]) + 1 :]
        # Pretrained weights expect red first. Turning them round saves a pass over every picture.
        first = next(module for module in self.modules() if isinstance(module, nn.Conv2d))
        first.weight.data = first.weight.data.flip(1)

    def forward(self, pictures: Tensor) -> list[Tensor]:
        return self.stages((pictures.permute(0, 3, 1, 2).float() - 114) / 58)
