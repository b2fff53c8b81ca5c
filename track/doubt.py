"""The grid in which a fixed camera records where it could not see the ground to be empty."""

import base64
import math

import numpy as np
from numpy.typing import NDArray

from ..schemas.fixed import GRID_WH
from ..schemas.pictures import BoxXyxy

_MOST_DOUBT = 0.2


def pack(doubtful: NDArray[np.bool_]) -> str:
    return base64.b64encode(np.packbits(doubtful).tobytes()).decode() if doubtful.any() else ""


def seen_empty(doubt: str, box: BoxXyxy, size_wh: tuple[int, int]) -> bool:
    if not doubt:
        return True
    grid = np.unpackbits(np.frombuffer(base64.b64decode(doubt), np.uint8)).reshape(GRID_WH[::-1])
    x1, y1, x2, y2 = np.multiply(box, GRID_WH * 2) / (size_wh * 2)
    cells = grid[max(0, int(y1)) : math.ceil(y2), max(0, int(x1)) : math.ceil(x2)]
    return bool(cells.size and cells.mean() <= _MOST_DOUBT)
