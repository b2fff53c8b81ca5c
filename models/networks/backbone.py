"""The first stages of a timm model, or the rail-line paper's network."""

from typing import cast

import timm
from timm.models import FeatureListNet
from timm.models._efficientnet_blocks import ConvBnAct
from torch import Tensor, nn

from ..rails.paper import PAPER_GRID
from .plain_stack import PlainStack


class Backbone(nn.Module):
    """Features at strides 8 and 16, and at 32 if `deep`. That stage holds most of the weights and adds
    little on small things, but each of its cells sees the whole picture.
    If `shallow`, stride 4 comes first."""

    def __init__(
        self, name: str, pretrained: bool, grey: bool = False, deep: bool = False, shallow: bool = False
    ) -> None:
        super().__init__()
        strides = [4] * shallow + [8, 16] + [32] * deep
        if name == PAPER_GRID and strides == [8, 16] and not grey:
            self.stages = PlainStack()
            self.channels = self.stages.channels
            return
        stages = timm.create_model(
            name,
            pretrained=pretrained,
            features_only=True,
            out_indices=tuple(stride.bit_length() - 7 for stride in strides),  # From the last, at 32.
            in_chans=1 if grey else 3,
        )
        self.stages = cast(FeatureListNet, stages)
        if (found := self.stages.feature_info.reduction()) != strides:
            raise ValueError(f"its features are at strides {found}, not {strides}")
        self.channels: list[int] = self.stages.feature_info.channels()
        if isinstance(blocks := getattr(stages, "blocks", None), nn.Sequential):
            # timm's mobile networks keep, and run, the stages after the last one asked for.
            last = str(self.stages.feature_info.module_name()[-1])
            del blocks[int(last.split(".")[1]) + 1 :]
            if isinstance(widening := cast(nn.Sequential, blocks[-1])[0], ConvBnAct):
                # Only a classifier needs this last widening.
                self.channels[-1], blocks[-1] = cast(nn.Conv2d, widening.conv).in_channels, nn.Identity()
        # Pretrained weights expect red first. Turning them round saves a pass over every picture.
        first = next(module for module in self.modules() if isinstance(module, nn.Conv2d))
        first.weight.data = first.weight.data.flip(1)

    def forward(self, pictures: Tensor) -> list[Tensor]:
        return self.stages((pictures.permute(0, 3, 1, 2).float() - 114) / 58)
