"""Reading signs: a box into a crop, and the reader network's outputs into a text and a probability."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ...schemas.bundles import ReaderSpec
from ...schemas.pictures import BoxXyxy, Pixels
from ..engines import Engine, Outputs
from ..pixels import fetched

_FORMS = ["½"] + [
    form.replace("N", "0" * digits)
    for form in ("N", "N.0", "N/0", "KN+000", "KN/+000", "DKN+000", "DKN/+000")
    for digits in range(1, 5)
]
"""What a kilometre face can say. 0 stands for any digit."""


class Window(NamedTuple):
    """A square of a picture, in whole pixels. It may reach past the edge."""

    left: int
    top: int
    side: int

    @classmethod
    def around(cls, box: BoxXyxy) -> "Window":
        """The margin shows the sign's shape and support. A long face gets less, to keep its detail."""
        x1, y1, x2, y2 = box
        short, long = sorted((x2 - x1, y2 - y1))
        side = max(8, round(1.12 * long + 0.4 * short + 2))
        return cls(round((x1 + x2 - side) / 2), round((y1 + y2 - side) / 2), side)

    def part_of(self, pixels: Pixels) -> tuple["Window", Pixels]:
        """The pixels that `cut` needs, never none, and the window's place in them."""
        top, left = (min(max(at, 0), side - 1) for at, side in zip(self[1::-1], pixels.shape, strict=False))
        part = pixels[top : top + self.side + 1, left : left + self.side + 1]
        return Window(self.left - left, self.top - top, self.side), part

    def cut(self, pixels: Pixels, size_px: int) -> Pixels:
        middle = (self.side - 1) / 2
        square = cv2.getRectSubPix(pixels, (self.side, self.side), (self.left + middle, self.top + middle))
        method = cv2.INTER_AREA if self.side > size_px else cv2.INTER_CUBIC
        return np.asarray(cv2.resize(square, (size_px, size_px), interpolation=method), np.uint8)

    def to_shares(self, box: BoxXyxy) -> NDArray[np.float64]:
        return (np.array(box) - (self.left, self.top) * 2) / self.side

    def to_pixels(self, shares: NDArray[np.float32]) -> BoxXyxy:
        x1, y1, x2, y2 = (shares.astype(float) * self.side + (self.left, self.top) * 2).tolist()
        return x1, y1, x2, y2


class Reading(NamedTuple):
    label: str
    text: str
    score: float
    """The calibrated probability that label and text are right."""
    is_sign: float
    """The probability that the crop shows a numbered sign at all."""


def _softmax(logits: NDArray[np.float32]) -> NDArray[np.float64]:
    weights = np.exp(logits.astype(float) - logits.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def encode(text: str, spec: ReaderSpec) -> list[int]:
    return [spec.alphabet.index(character) + 1 for character in text] + [0] * (spec.slots - len(text))


@functools.cache
def _allowed(alphabet: str, slots: int) -> NDArray[np.bool_]:
    """For each form of a kilometre face, and each slot, the characters that may stand there."""
    allowed = np.zeros((len(_FORMS), slots, 1 + len(alphabet)), bool)
    for rows, form in zip(allowed, _FORMS, strict=True):
        rows[len(form) :, 0] = True
        for row, character in zip(rows, form, strict=False):
            row[1:] = [each.isdecimal() if character == "0" else each == character for each in alphabet]
    return allowed


def decode(outputs: Outputs, spec: ReaderSpec) -> list[Reading]:
    return [
        _reading(*chances, spec) for chances in zip(_softmax(outputs[0]), _softmax(outputs[1]), strict=True)
    ]


def _reading(characters: NDArray[np.float64], classes: NDArray[np.float64], spec: ReaderSpec) -> Reading:
    label = spec.classes[classes[:-1].argmax()]
    if label == "km":
        # Slots are guessed apart, so a doubtful face could mix two readings into one that no post has.
        by_form = characters * _allowed(spec.alphabet, spec.slots)
        characters = by_form[by_form.max(axis=2).prod(axis=1).argmax()]
    joint = np.clip(characters.max(axis=1).prod() * classes[:-1].max(), 1e-6, 1 - 1e-6)
    slope, offset = spec.calibration
    return Reading(
        label=label,
        text="".join(spec.alphabet[index - 1] for index in characters.argmax(axis=1) if index),
        score=float(1 / (1 + np.exp(-slope * np.log(joint / (1 - joint)) - offset))),
        is_sign=float(1 - classes[-1]),
    )


class Reader:
    def __init__(self, spec: ReaderSpec, engine: Engine) -> None:
        self.spec, self._engine = spec, engine

    def read(self, signs: Sequence[tuple[Pixels, BoxXyxy]]) -> list[tuple[BoxXyxy, Reading]]:
        """For each frame and box, the face's edges as found at full resolution, and what it says."""
        if not signs:
            return []
        windows = [Window.around(box) for _, box in signs]
        parts = [window.part_of(pixels) for window, (pixels, _) in zip(windows, signs, strict=True)]
        crops = [
            within.cut(pixels, self.spec.size_px)
            for (within, _), pixels in zip(parts, fetched([pixels for _, pixels in parts]), strict=True)
        ]
        outputs = self._engine.run(np.stack(crops))
        faces = [window.to_pixels(shares) for window, shares in zip(windows, outputs[2], strict=True)]
        return list(zip(faces, decode(outputs, self.spec), strict=True))
