"""The reader. Each character has a query that attends to the whole crop, so rows need no splitting."""

import torch
from torch import Tensor, nn

from ...schemas.bundles import ReaderSpec
from .backbone import Backbone


class ReaderNetwork(nn.Module):
    def __init__(self, spec: ReaderSpec, pretrained: bool) -> None:
        super().__init__()
        width = spec.channels
        self.backbone = Backbone(spec.backbone, pretrained)
        self.fine, self.coarse = (
            nn.Sequential(nn.Conv2d(inputs, width, 1, bias=False), nn.BatchNorm2d(width))
            for inputs in self.backbone.channels
        )
        self.places = nn.Parameter(torch.randn((spec.size_px // 8) ** 2, width) * 0.5)
        self.queries = nn.Parameter(torch.randn(spec.slots + 2, width) * 0.5)
        self.layers = nn.ModuleList(
            nn.TransformerDecoderLayer(
                width, width // 32, 2 * width, dropout=0, batch_first=True, norm_first=True
            )
            for _ in range(2)
        )
        self.norm = nn.LayerNorm(width)
        self.characters = nn.Linear(width, 1 + len(spec.alphabet))
        self.kind = nn.Linear(width, len(spec.classes) + 1)
        self.box = nn.Linear(width, 4)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Logits of each slot's character (0 is none) and of the class (the last is no sign), and the face's
        edges as shares of the crop."""
        fine, coarse = self.backbone(crops)
        merged = self.fine(fine) + nn.functional.interpolate(self.coarse(coarse), scale_factor=2.0)
        cells = merged.flatten(2).transpose(1, 2) + self.places
        answers = self.queries.expand(cells.shape[0], -1, -1)
        for layer in self.layers:
            answers = layer(answers, cells)
        answers = self.norm(answers)
        return (
            self.characters(answers[:, 2:]),
            self.kind(answers[:, 0]),
            0.5 + self.box(answers[:, 1]).float() / 8,
        )
