"""The fastener detector: finds the seats, then judges each."""

from collections.abc import Sequence
from pathlib import Path

from ...schemas.pictures import Picture
from ...schemas.trackbed import FastenerSearch
from ...track.footprint import runs_upright
from ..parts.finder import PartFinder, Parts
from .selection import LEAST_SCORE, SURE_SCORE, believed, is_idle_doubt, worth_judging
from .states import StateJudge


class FastenerPredictor:
    def __init__(self, finder: PartFinder, judge: StateJudge) -> None:
        self.finder, self.judge = finder, judge
        self.checksum = f"{finder.checksum}+{judge.checksum}"

    @classmethod
    def load(cls, *, folder: Path | None = None, finder: PartFinder | None = None) -> "FastenerPredictor":
        """On one thread of the CPU. `folder` is the judge's."""
        return cls(finder or PartFinder.load(), StateJudge.load(folder=folder))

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
            if not is_idle_doubt(fastener, seat, seats[0])
        )
        if all(seat.score < SURE_SCORE for seat in seats):  # The box may show only part of the seat.
            fasteners = tuple(each.model_copy(update={"review": True}) for each in fasteners)
        return FastenerSearch(rails=parts.rails, fasteners=fasteners)
