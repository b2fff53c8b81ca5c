"""Which reported box stands for which label."""

from collections.abc import Sequence
from typing import NamedTuple

from ...schemas.pictures import BoxXyxy
from ...track.boxes import iou, share_within

ON_A_LABEL = 0.5
"""A box is on a region if this much of it lies within."""


class Pairing(NamedTuple):
    """Indices of boxes and of labels."""

    pairs: list[tuple[int, int]]
    missed: list[int]
    false: list[int]


class Matcher:
    """Boxes take their labels in the order given, and a label is taken once."""

    def __init__(
        self, boxes: Sequence[BoxXyxy], labels: Sequence[BoxXyxy], difficult: Sequence[BoxXyxy] = ()
    ) -> None:
        """A box on something `difficult` counts neither way."""
        self._labels = len(labels)
        self._choices = [
            sorted(
                ((share, at) for at, label in enumerate(labels) if (share := iou(box, label))), reverse=True
            )
            for box in boxes
        ]
        self._excused = [is_on(box, difficult) for box in boxes]

    def paired(self, least_iou: float) -> Pairing:
        taken: dict[int, int] = {}
        false: list[int] = []
        for index, choices in enumerate(self._choices):
            label = next((at for share, at in choices if share >= least_iou and at not in taken), None)
            if label is not None:
                taken[label] = index
            elif not self._excused[index]:
                false.append(index)
        missed = [at for at in range(self._labels) if at not in taken]
        return Pairing([(index, at) for at, index in taken.items()], missed, false)


def is_on(box: BoxXyxy, regions: Sequence[BoxXyxy], least_share: float = ON_A_LABEL) -> bool:
    return any(share_within(box, region) >= least_share for region in regions)
