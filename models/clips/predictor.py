"""The clip detector: clips and rails, and how far each clip lies from its rail."""

from collections.abc import Sequence
from pathlib import Path

from ...schemas.devices import Device
from ...schemas.pictures import Picture
from ...schemas.trackbed import Clip, ClipSearch
from ...track.engagement import DEFAULT_LIMIT
from ..engines import EngineName
from ..parts.finder import SHIPPED, PartFinder, Parts


class ClipPredictor:
    LONG_SIDE_PX = PartFinder.LONG_SIDE_PX

    def __init__(self, finder: PartFinder) -> None:
        self.finder, self.checksum = finder, finder.checksum

    @classmethod
    def load(
        cls,
        device: Device = "cpu",
        threads: int = 1,
        engine: EngineName | None = None,
        folder: Path = SHIPPED,
    ) -> "ClipPredictor":
        return cls(PartFinder.load(device, threads, engine, folder))

    def find(self, pictures: Sequence[Picture]) -> list[ClipSearch]:
        """`engaged` is judged from the one picture. A run knows better: see `track.engagement`."""
        return [_search(parts) for parts in self.finder.find(pictures)]


def _search(parts: Parts) -> ClipSearch:
    clips = tuple(
        Clip(box=box, score=score, offset=offset, engaged=None if offset is None else offset <= DEFAULT_LIMIT)
        for box, label, score, offset, _ in parts.seats
        if label == "clip"
    )
    return ClipSearch(rails=parts.rails, clips=clips)
