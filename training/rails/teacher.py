"""Self-training: a trained network labels the rides, wherever several looks at a frame agree."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file

from ...models.networks import build_network
from ...models.rails.finder import decode
from ...models.rails.grid import fitted
from ...schemas.bundles import GridSpec
from ...schemas.pictures import Picture, Pixels
from ...schemas.rails import RailLines

_AREAS_PX = (640 * 352, 832 * 448)
"""Each is looked at plain and mirrored."""
_QUORUM = 3
_TOLERANCE = 0.005
"""Of the frame's height."""
_NARROWEST_GAUGE = 0.015
"""Of the frame's height. Further on, the looks may well agree on the same guess."""
_WIDEST_FAR_GAUGE = 0.3
"""Relative to the near gauge. A label that stops sooner is mostly unknown rows."""


class Teacher:
    def __init__(self, spec: GridSpec, weights: Path) -> None:
        self._spec, self._device = spec, "cuda" if torch.cuda.is_available() else "cpu"
        self._network = build_network(spec)
        self._network.load_state_dict(load_file(weights))
        self._network.eval().to(self._device)

    def label(self, pixels: Pixels) -> RailLines:
        height, width = pixels.shape[:2]
        looks: list[RailLines] = []
        for area_px in _AREAS_PX:
            small = torch.from_numpy(fitted(Picture.full(pixels), area_px)).to(self._device)
            with torch.inference_mode():
                grids = self._network(torch.stack([small, small.flip(1)]))[0].cpu().numpy()
            plain, mirror = (decode(grid, self._spec, (width, height)) for grid in grids)
            left, right = (tuple((width - 1 - x, y) for x, y in rail) for rail in (mirror.right, mirror.left))
            looks += [plain, RailLines(left=left, right=right)]
        return consensus(looks, height)


def consensus(looks: list[RailLines], height: int) -> RailLines:
    """The median lines, from the foot of the picture for as far as most looks lie close to them."""
    looks = [look for look in looks if look.left]
    if len(looks) < _QUORUM:
        return RailLines()
    ends = sorted(max(look.left[-1][1], look.right[-1][1]) for look in looks)
    rows = ends[_QUORUM - 1] + (height - 1 - ends[_QUORUM - 1]) * np.linspace(1, 0, 24) ** 2
    x = np.array(
        [
            [np.interp(rows, *np.array(rail)[::-1, ::-1].T) for rail in (look.left, look.right)]
            for look in looks
        ]
    )
    median = np.median(x, axis=0)
    close = (abs(x - median) < _TOLERANCE * height).sum(axis=0) >= _QUORUM
    wide = median[1] - median[0] > _NARROWEST_GAUGE * height
    agreed = np.logical_and.accumulate(close.all(axis=0) & wide)
    gauge = (median[1] - median[0])[agreed]
    if not agreed.any() or gauge[-1] > _WIDEST_FAR_GAUGE * gauge[0]:
        return RailLines()
    left, right = (np.column_stack([rail, rows])[agreed].round(2).tolist() for rail in median)
    return RailLines(left=left, right=right)
