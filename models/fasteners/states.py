"""From the boxes of seats to their states."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self, cast

import numpy as np

from ...schemas.bundles import SeatSpec
from ...schemas.pictures import BoxXyxy, Pixels
from ...schemas.trackbed import Fastener, FastenerState
from ..bundles import Bundle
from ..engines import Engine
from ..loading import EngineOf, Loadable
from ..parts.finder import Seat
from .crops import CONTEXT, seat_crop
from .svm import Floats, Svm, probabilities
from .texture import foreground_texture

SHIPPED = Path(__file__).parent / "weights"
NETWORK, SVM = "seat", "svm.npz"
NO_SEAT = "none"
"""The last class, after the states."""
_PLAIN_LEAD = 1.7
"""A class whose margin leads the next by this much needs no further look."""
_FURTHER_LOOKS = (CONTEXT, 2, False), (0.87 * CONTEXT, 1, True), (1.15 * CONTEXT, 3, False)
"""Context, quarter turns, and whether mirrored."""


def features(engine: Engine, crops: Pixels) -> Floats:
    """For each crop, the network's features and then the foreground's texture."""
    surfaces, deep, _ = engine.run(crops[..., None])
    return np.hstack([deep, foreground_texture(crops, surfaces)])


class StateJudge(Loadable):
    FOLDER = SHIPPED

    def __init__(self, spec: SeatSpec, engine: Engine, svm: Svm, checksum: str = "") -> None:
        self.spec, self.engine, self.svm, self.checksum = spec, engine, svm, checksum

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        spec = bundle.spec(NETWORK, SeatSpec, "fasteners")
        return cls(spec, engine_of(NETWORK), Svm.load(bundle.verified(SVM)), bundle.checksum)

    def judge(self, pixels: Pixels, seats: Sequence[Seat]) -> list[Fastener | None]:
        """None for what proves to be no seat."""
        if not seats:
            return []
        logits = self.spec.calibration * self.margins(pixels, [seat.box for seat in seats])
        return list(map(self._verdict, seats, logits))

    def margins(self, pixels: Pixels, boxes: Sequence[BoxXyxy]) -> Floats:
        """By box and class. Where the first look leaves doubt, the mean of four."""
        margins = self._look(pixels, boxes, [(CONTEXT, 0, False)])[:, 0]
        ranked = np.sort(margins)
        if len(doubtful := np.flatnonzero(ranked[:, -1] - ranked[:, -2] < _PLAIN_LEAD)):
            further = self._look(pixels, [boxes[index] for index in doubtful.tolist()], _FURTHER_LOOKS)
            margins[doubtful] = (margins[doubtful] + further.sum(axis=1)) / (1 + len(_FURTHER_LOOKS))
        return margins

    def _look(
        self, pixels: Pixels, boxes: Sequence[BoxXyxy], looks: Sequence[tuple[float, int, bool]]
    ) -> Floats:
        crops = [
            np.rot90(seat_crop(pixels, box, self.spec.size_px, context), turns)[:: -1 if mirrored else 1]
            for box in boxes
            for context, turns, mirrored in looks
        ]
        return self.svm.margins(features(self.engine, np.array(crops))).reshape(len(boxes), len(looks), -1)

    def _verdict(self, seat: Seat, logits: Floats) -> Fastener | None:
        # A heap of ballast looks the same with or without a seat under it, so the finder has its say.
        nothing = probabilities(logits)[-1]
        if nothing * (1 - seat.score) > (1 - nothing) * seat.score:
            return None
        chances = probabilities(logits[:-1])
        state, score = cast(FastenerState, self.spec.classes[chances.argmax()]), float(chances.max())
        return Fastener(box=seat.box, state=state, score=round(score, 4), review=score < self.spec.threshold)
