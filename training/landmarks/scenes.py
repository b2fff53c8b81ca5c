"""Labelled pictures in the one form that both networks learn from."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...models.landmarks.inputs import squeezed
from ...schemas.pictures import BoxXyxy, Pixels
from ..samples import EITHER_WAY

CLASSES = ("striped_sleeper", "balise", "cable", "joint", "marker", "other")
_ALIASES = {"balise_like": "balise", "marker_board": "marker"}


def label_of(kind: str) -> str:
    """The class for the name that a data set or the simulator gives."""
    kind = _ALIASES.get(kind, kind)
    return kind if kind in CLASSES else "other"


def rows(labels: Iterable[tuple[BoxXyxy, str, bool]]) -> NDArray[np.float64]:
    """Of boxes, kinds and whether they are doubtful."""
    return np.reshape(
        [(*box, EITHER_WAY if doubtful else CLASSES.index(label_of(kind))) for box, kind, doubtful in labels],
        (-1, 5),
    ).astype(float)


class Scene(NamedTuple):
    pixels: Pixels
    boxes: NDArray[np.float64]
    """Edges, then class."""
    one_rail: bool = False
    """Whether it shows one rail from close up, running up its middle."""

    def squared(self, side_px: int) -> "Scene":
        x, y = np.divide(side_px, self.pixels.shape[1::-1])
        return Scene(squeezed(self.pixels, (side_px, side_px)), self.boxes * (x, y, x, y, 1), self.one_rail)

    def window(self, left: int, top: int, width: int, height: int) -> "Scene":
        """A box that loses most of itself becomes doubtful."""
        edges = np.clip(self.boxes[:, :4] - (left, top, left, top), 0, (width, height, width, height))
        kept, whole = ((each[:, 2:4] - each[:, :2]).prod(1) for each in (edges, self.boxes))
        boxes = np.column_stack([edges, np.where(kept < 0.45 * whole, EITHER_WAY, self.boxes[:, 4])])
        return Scene(self.pixels[top : top + height, left : left + width], boxes[kept > 0])

    def upside_down(self) -> "Scene":
        height = len(self.pixels)
        flipped = self.boxes[:, [0, 3, 2, 1, 4]] * (1, -1, 1, -1, 1) + (0, height, 0, height, 0)
        return Scene(self.pixels[::-1], flipped)

    def transposed(self) -> "Scene":
        return Scene(self.pixels.transpose(1, 0, 2), self.boxes[:, [1, 0, 3, 2, 4]])

    def above(self, other: "Scene") -> "Scene":
        height = len(self.pixels)
        lower = np.add(other.boxes, (0, height, 0, height, 0))
        return Scene(np.vstack([self.pixels, other.pixels]), np.vstack([self.boxes, lower]))

    def repainted(self, levels: np.ndarray, *added: tuple[BoxXyxy, str, bool]) -> "Scene":
        pixels = np.clip(levels + 0.5, 0, 255).astype(np.uint8).reshape(self.pixels.shape)
        return Scene(pixels, np.vstack([self.boxes, rows(added)]))

    def is_free(self, box: BoxXyxy) -> bool:
        return not ((self.boxes[:, :2] < box[2:]) & (self.boxes[:, 2:4] > box[:2])).all(1).any()
