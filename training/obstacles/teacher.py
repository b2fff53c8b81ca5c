"""A large pretrained detector labels the road users in the rides, for the small ones to learn from."""

import cv2
import numpy as np
import torch
from transformers import DetrForObjectDetection  # pyright: ignore[reportMissingImports]

from ...schemas.pictures import Pixels
from ...schemas.rails import Obstacle, ObstacleKind

_KINDS: dict[str, ObstacleKind] = {
    "person": "person",
    **dict.fromkeys(("bicycle", "car", "motorcycle", "bus", "truck"), "vehicle"),
    **dict.fromkeys(("dog", "horse", "sheep", "cow"), "animal"),
    "train": "unknown",
}
_ROWS = 0.3, 0.9
"""The part of a frame that is neither sky nor the nearest sleepers."""
_WIDTH_PX = 1152
_LEAST_SCORE = 0.25
_MEAN_RGB, _SPREAD_RGB = (124, 116, 104), (58, 57, 57)


class Teacher:
    def __init__(self) -> None:
        self._network = DetrForObjectDetection.from_pretrained(
            "facebook/detr-resnet-50", use_kernels=False
        ).eval()
        self._network.to(torch.bfloat16).to(memory_format=torch.channels_last)  # pyright: ignore
        names = self._network.config.id2label or {}
        self._kinds: dict[int, ObstacleKind] = {int(i): _KINDS[n] for i, n in names.items() if n in _KINDS}

    def label(self, frame: Pixels) -> list[Obstacle]:
        """Trains come back as `unknown`."""
        top, bottom = (round(share * len(frame)) for share in _ROWS)
        scale = _WIDTH_PX / frame.shape[1]
        rgb = (cv2.resize(frame[top:bottom], None, fx=scale, fy=scale)[..., ::-1] - _MEAN_RGB) / _SPREAD_RGB
        with torch.inference_mode():
            found = self._network(torch.from_numpy(rgb[None]).permute(0, 3, 1, 2).bfloat16())
            # Sixteen bits would round a box's edges by several pixels.
            head = self._network.bbox_predictor.float()
            shares = head(found.last_hidden_state[0].float()).sigmoid().numpy()
            head.bfloat16()
        chances = found.logits[0].float().softmax(-1)[:, list(self._kinds)].numpy()
        centres, sizes = np.split(shares * np.tile((frame.shape[1], bottom - top), 2), 2, axis=1)
        edges = np.hstack([centres - sizes / 2, centres + sizes / 2]) + np.tile((0, top), 2)
        kinds = list(self._kinds.values())
        return [
            Obstacle(
                box=tuple(box.round(1)), kind=kinds[chance.argmax()], score=round(float(chance.sum()), 2)
            )
            for box, chance in zip(edges, chances, strict=True)
            if chance.sum() >= _LEAST_SCORE
        ]
