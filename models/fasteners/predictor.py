"""The fastener detector: finds the seats, then judges each."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from ...schemas.bundles import SeatSpec
from ...schemas.devices import Device
from ...schemas.pictures import Picture
from ...schemas.trackbed import FastenerSearch
from ...track.footprint import runs_upright
from ..bundles import Bundle
from ..engines import EngineName, open_engine
from ..parts.finder import PartFinder, Parts
from .selection import LEAST_SCORE, SURE_SCORE, believed, worth_judging
from .states import StateJudge
from .svm import Svm

SHIPPED = Path(__file__).parent / "weights"
NETWORK, SVM = "seat", "svm.npz"


class FastenerPredictor:
    LONG_SIDE_PX = None

    def __init__(self, finder: PartFinder, judge: StateJudge, checksum: str = "") -> None:
        self.finder, self.judge, self.checksum = finder, judge, checksum

    @classmethod
    def load(
        cls,
        device: Device = "cpu",
        threads: int = 1,
        engine: EngineName | None = None,
        folder: Path = SHIPPED,
        finder: PartFinder | None = None,
    ) -> "FastenerPredictor":
        """The checksum stands for both bundles: this one and the finder's."""
        judge, checksum = load_judge(folder, device, threads, engine)
        finder = finder or PartFinder.load(device, threads, engine)
        return cls(finder, judge, hashlib.sha256((finder.checksum + checksum).encode()).hexdigest())

    def find(self, pictures: Sequence[Picture]) -> list[FastenerSearch]:
        """Each picture's rails and fasteners. The pictures are at full resolution."""
        return list(map(self._judged, pictures, self.finder.find(pictures, LEAST_SCORE)))

    def _judged(self, picture: Picture, parts: Parts) -> FastenerSearch:
        size_wh = picture.source_size_wh
        upright = runs_upright(size_wh, [rail.box for rail in parts.rails])
        seats = worth_judging(parts.seats, size_wh)
        fasteners = tuple(
            fastener
            for seat, fastener in zip(seats, self.judge.judge(picture.pixels, seats), strict=True)
            if fastener and believed(fastener.state, seat, seats[0], size_wh, upright)
        )
        if all(seat.score < SURE_SCORE for seat in seats):  # The box may show only part of the seat.
            fasteners = tuple(each.model_copy(update={"review": True}) for each in fasteners)
        return FastenerSearch(rails=parts.rails, fasteners=fasteners)


def load_judge(
    folder: Path = SHIPPED, device: Device = "cpu", threads: int = 1, engine: EngineName | None = None
) -> tuple[StateJudge, str]:
    """With its bundle's checksum."""
    bundle = Bundle.open(folder)
    spec = bundle.spec(NETWORK, SeatSpec, "fasteners")
    network = open_engine(bundle, NETWORK, device, threads, engine)
    return StateJudge(spec, network, Svm.load(bundle.verified(SVM))), bundle.checksum
