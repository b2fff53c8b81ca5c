"""Real photos with their labels, in the one form that the finder learns from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ...schemas.pictures import BoxXyxy
from ...schemas.record import Record
from ..samples import EITHER_WAY
from ..trackbed.photos import Label, Photo

CLASSES = ("clip", "empty_seat", "covered")
_NO_RAIL_LABELS = (0.5, 0.5, 0.5, 0, 0, 0.5, EITHER_WAY)


class Head(NamedTuple):
    """A rail's head: its two edges where it enters the picture and where it leaves, as shares of the side."""

    upright: bool
    first_low: float
    first_high: float
    last_low: float
    last_high: float


class Relabelling(Record):
    """Replaces a photo's own labels in training. Boxes are in shares of the picture's sides."""

    seats: tuple[Label, ...]
    rails: tuple[Head, ...] | None
    """None if they are not known."""


@dataclass(frozen=True)
class Piece:
    """Labels are in shares of the photo's sides."""

    photo: Photo
    boxes: NDArray[np.float64]
    bands: NDArray[np.float64]
    """A rail's centre, half its length and half its width, then 0. Or a region of unknown rails."""


class _ModelLabels(Record):
    model_labelled: Literal[True]
    photos: dict[str, Relabelling]


def read_relabellings() -> dict[str, Relabelling]:
    """By photo name. A model drew them, for the wide photos and the sleepers."""
    return _ModelLabels.model_validate_json(Path(__file__).with_name("model_labels.json").read_bytes()).photos


def piece(photo: Photo, relabelling: Relabelling | None) -> Piece:
    labels = relabelling or _own_labels(photo)
    boxes = [
        (*box, EITHER_WAY if difficult else CLASSES.index(kind)) for box, kind, difficult in labels.seats
    ]
    return Piece(photo, np.reshape(boxes, (-1, 5)), bands(labels.rails))


def bands(heads: Sequence[Head] | None) -> NDArray[np.float64]:
    """None if the rails are not known."""
    return np.reshape([_NO_RAIL_LABELS] if heads is None else [_band(head) for head in heads], (-1, 7))


def _band(head: Head) -> tuple[float, ...]:
    first_low, first_high, last_low, last_high = head[1:]
    first, last = (first_low + first_high) / 2, (last_low + last_high) / 2
    half_width = (first_high - first_low + last_high - last_low) / 4
    vectors = np.array([((first + last) / 2, 0.5), ((last - first) / 2, 0.5), (half_width, 0)])
    return (*vectors[:, :: 1 if head.upright else -1].ravel().tolist(), 0)


def _own_labels(photo: Photo) -> Relabelling:
    size_wh = np.tile(photo.colour.shape[1::-1], 2)
    labels = [label._replace(box=tuple((label.box / size_wh).tolist())) for label in photo.labels]
    rails = tuple(head_in(photo, label.box) for label in labels if label.kind == "rail")
    seats = tuple(label for label in labels if label.kind in CLASSES)
    return Relabelling(seats=seats, rails=rails if photo.name.startswith("clips/") else None)


def head_in(photo: Photo, box: BoxXyxy) -> Head:
    """A slanting rail lies on a diagonal of its box. Undoing the right slant sharpens its edges."""
    side_px = 128
    upright = box[3] - box[1] > box[2] - box[0]
    low, high = box[::2] if upright else box[1::2]
    small = cv2.resize(photo.picture.pixels, (side_px, side_px), interpolation=cv2.INTER_AREA)
    small = np.asarray(small if upright else small.T, np.float32)
    places = (np.arange(side_px) + 0.5) / side_px

    def sharpness(drift: float) -> float:
        across = np.linspace(low + abs(drift) / 2 - 0.02, high - abs(drift) / 2 + 0.02, 48)
        columns = (across + drift * (places[:, None] - 0.5)) * side_px - 0.5
        rows = np.indices(columns.shape, np.float32)[0]
        straightened = cv2.remap(
            small, columns.astype(np.float32), rows, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
        )
        return float((np.diff(np.mean(np.asarray(straightened), 0)) ** 2).sum() / np.ptp(across))

    cut = low < 0.01 or high > 0.99
    drift = 0 if cut else max((np.linspace(-0.6, 0.6, 49) * (high - low)).tolist(), key=sharpness)
    return Head(
        upright, low + max(0, -drift), high - max(0, drift), low + max(0, drift), high - max(0, -drift)
    )
