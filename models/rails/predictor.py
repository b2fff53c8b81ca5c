"""The rail-line detector."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from ...schemas.bundles import GridSpec
from ...schemas.pictures import Picture
from ...schemas.rails import RailLines
from ..bundles import Bundle
from ..loading import EngineOf, Loadable
from .finder import RailFinder

SHIPPED = Path(__file__).parent / "weights"
NETWORK = "grid"


class RailPredictor(Loadable):
    FOLDER = SHIPPED

    def __init__(self, finder: RailFinder, checksum: str) -> None:
        self.finder, self.checksum = finder, checksum

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        spec = bundle.spec(NETWORK, GridSpec, "rails")
        return cls(RailFinder(spec, engine_of(NETWORK)), bundle.checksum)

    def find(self, pictures: Sequence[Picture]) -> list[RailLines]:
        """Both rails of the own track in each picture, or neither."""
        return self.finder.find(pictures)
