"""LeNet-5, trained on the characters that the paper's own steps cut from simulated posts."""

import re
from collections.abc import Iterable

import numpy as np
import torch
from torch import nn

from ...schemas.pictures import Pixels
from .posts import Sighting
from .splitting import splittings

_NO_DIGIT = 10
"""A class beyond the paper's ten, for `K`, `D` and `+`."""
_BATCH = 128


class PaperReader:
    def __init__(self, posts: Iterable[Sighting], steps: int) -> None:
        """It learns from the posts that split into as many pieces as they have characters."""
        pieces: list[Pixels] = []
        classes: list[int] = []
        for post in posts:
            text = re.sub("[./]", "", post.text)
            ways = splittings(post.pixels, post.box, post.light_ink)
            if cut := next((way for way in ways if len(way) == len(text)), None):
                pieces += cut
                classes += [int(each) if each.isdigit() else _NO_DIGIT for each in text]
        self.learnt_from = len(pieces)
        torch.manual_seed(0)
        self._network = nn.Sequential(
            *(
                nn.Conv2d(1, 6, 5),
                nn.ReLU(),
                nn.MaxPool2d(2),
                nn.Conv2d(6, 16, 5),
                nn.ReLU(),
                nn.MaxPool2d(2),
            ),
            *(nn.Flatten(), nn.Linear(400, 120), nn.ReLU(), nn.Linear(120, 84), nn.ReLU()),
            nn.Linear(84, _NO_DIGIT + 1),
        )
        inputs, targets = _inputs(pieces), torch.tensor(classes)
        optimiser = torch.optim.AdamW(self._network.parameters(), weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, total_steps=steps)
        for _ in range(steps):
            chosen = torch.randint(len(inputs), (_BATCH,))
            shifted = inputs[chosen].roll(torch.randint(-2, 3, (2,)).tolist(), (2, 3))
            optimiser.zero_grad()
            nn.functional.cross_entropy(
                self._network(shifted), targets[chosen], label_smoothing=0.05
            ).backward()
            optimiser.step()
            schedule.step()

    def digits(self, post: Sighting) -> str:
        """Of the splitting whose least sure character is surest."""
        with torch.no_grad():
            ways = splittings(post.pixels, post.box, post.light_ink)
            read = [self._network(_inputs(way)).softmax(dim=1).max(dim=1) for way in ways]
        best = max(read, key=lambda each: float(each.values.min()), default=None)
        return "".join(str(each) for each in best.indices.tolist() if each != _NO_DIGIT) if best else ""


def _inputs(pieces: list[Pixels]) -> torch.Tensor:
    return torch.from_numpy(np.stack(pieces))[:, None] / 255
