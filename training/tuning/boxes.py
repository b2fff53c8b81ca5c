"""A picture's labels as the rows that a box network learns from, and pieces of the picture round them."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ...models.boxes import Found
from ...models.obstacles.windows import window
from ...schemas.pictures import BoxXyxy, Pixels
from ...simulator.chance import pick
from ...track.boxes import share_within
from ..labels.sets import Labelled
from ..landmarks.scenes import Scene
from ..samples import EITHER_WAY, NOTHING

_SAME_THING = 0.3
_MOST_DECOYS = 6
_AT_RANDOM = 0.2


class Marker:
    def __init__(
        self, pictures: Sequence[Labelled], classes: Sequence[str], names: Mapping[str, str] | None = None
    ) -> None:
        """`classes` are the network's, and `names` gives them for the labels that are called otherwise."""
        self._classes = list(classes)
        self._names = {name: name for name in classes} | dict(names or {})
        self._labelled: Collection[str | None] = {
            self._names.get(name) for picture in pictures for name in picture.classes
        }

    def rows(self, picture: Labelled, found: Sequence[Found]) -> NDArray[np.float64]:
        """Edges and class, the most needed first. `found` is what the earlier model sees, best first.

        What it sees and nobody labelled is a decoy, which training then shows more often. But where the set
        never labels that class, it may well be there, unless the picture is given as empty.
        """
        shapes = [shape for shape in picture.shapes if shape.label in self._names]
        rows: list[tuple[float, ...]] = [(0, 0, *picture.size_wh, EITHER_WAY)] * picture.partial
        rows += [
            (*shape.box, EITHER_WAY if shape.difficult else self._classes.index(self._names[shape.label]))
            for shape in shapes
            if not (shape.difficult and picture.partial)
        ]
        rows += [(*box, NOTHING) for box in picture.harmless]
        known = [shape.box for shape in shapes] + list(picture.harmless)
        others = [] if picture.partial else [each for each in found if not overlaps(each.box, known)]
        doubted = [each for each in others if picture.shapes and each.label not in self._labelled]
        rows += [(*each.box, EITHER_WAY) for each in doubted]
        rows += [(*each.box, NOTHING) for each in others if each not in doubted][:_MOST_DECOYS]
        table = np.reshape(rows, (-1, 5)).astype(float)
        return table[(table[:, 2:4] > table[:, :2]).all(1)]


def overlaps(box: BoxXyxy, others: Sequence[BoxXyxy]) -> bool:
    return any(max(share_within(box, other), share_within(other, box)) > _SAME_THING for other in others)


def subjects(scene: Scene) -> NDArray[np.float64]:
    """The rows that teach something."""
    return scene.boxes[scene.boxes[:, 4] != EITHER_WAY]


def subject(scene: Scene, partial: bool, rng: Generator) -> NDArray[np.float64]:
    """A box to look at. Now and then it is anywhere, if the whole picture is labelled."""
    if len(rows := subjects(scene)) and (partial or rng.random() > _AT_RANDOM):
        return pick(rng, list(rows))[:4]
    corner = rng.uniform(0, scene.pixels.shape[1::-1])
    return np.concatenate([corner, corner + len(scene.pixels) / 20])


def around(
    scene: Scene, box: NDArray[np.float64], size_wh: tuple[int, int], zoom: float, rng: Generator
) -> Scene:
    """With the box somewhere in its middle part."""
    x, y = (box[:2] + box[2:]) / 2 + rng.uniform(-0.3, 0.3, 2) * size_wh / zoom
    cut = window(scene.pixels, (x, y), size_wh, 1 / zoom)
    boxes = (scene.boxes - (*cut.corner_xy, *cut.corner_xy, 0)) * (*[zoom] * 4, 1)
    return Scene(cut.picture.pixels, boxes).window(0, 0, *size_wh)


def rescaled(scene: Scene, pixels: Pixels) -> Scene:
    """`pixels` is its picture at another size."""
    x, y = np.divide(pixels.shape[1::-1], scene.pixels.shape[1::-1])
    return Scene(pixels, scene.boxes * (x, y, x, y, 1))
