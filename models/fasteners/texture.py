"""Local binary patterns of a crop's foreground."""

import cv2
import numpy as np
from numpy.typing import NDArray
from skimage.feature import local_binary_pattern

from ...schemas.pictures import Pixels

BACKGROUND, CLIP, RAIL_EDGE = SURFACES = range(3)
"""What the network divides a crop into."""
_POINTS, _RADIUS_PX = 12, 3
_PATTERNS = _POINTS + 2
_SIDE_PX = 32
"""A clip's bar is about one radius wide at this size, so the patterns tell its sides, bends and ends."""
TEXTURE_FEATURES = 2 * _PATTERNS


def foreground_texture(crops: Pixels, surfaces: NDArray[np.float32]) -> NDArray[np.float32]:
    """For each crop, how much of it shows each rotation-invariant pattern: on the clip, then on the rail's
    edge. `surfaces` are the network's logits. Square roots make distances between these Hellinger's."""
    count, side_px = len(crops), crops.shape[-1]
    mosaic = cv2.resize(
        crops.reshape(-1, side_px), (_SIDE_PX, count * _SIDE_PX), interpolation=cv2.INTER_AREA
    )
    patterns = local_binary_pattern(mosaic, _POINTS, _RADIUS_PX, "uniform").reshape(count, _SIDE_PX, -1)
    # Nearer its border, a crop's patterns would reach into its neighbour in the mosaic.
    inner = np.arange(_RADIUS_PX, _SIDE_PX - _RADIUS_PX)
    cells = ((inner + 0.5) * surfaces.shape[-1] / _SIDE_PX).astype(int)
    surface = surfaces[:, :, cells[:, None], cells].argmax(axis=1)
    bins = (np.arange(count)[:, None, None] * len(SURFACES) + surface) * _PATTERNS
    bins += patterns[:, inner[:, None], inner].astype(int)
    counts = np.bincount(bins.ravel(), minlength=count * len(SURFACES) * _PATTERNS).reshape(count, -1)
    return np.sqrt(counts[:, _PATTERNS:] / len(inner) ** 2, dtype=np.float32)
