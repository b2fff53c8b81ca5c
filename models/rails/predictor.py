"""The rail-line detector."""

from collections.abc import Sequence
from pathlib import Path

from ...schemas.bundles import GridSpec
from ...schemas.devices import Device
from ...schemas.pictures import Picture
from ...schemas.rails import RailLines
from ..bundles import Bundle
from ..engines import EngineName, open_engine
from .finder import RailFinder

SHIPPED = Path(__file__).parent / "weights"
NETWORK = "grid"


class RailPredictor:
    LONG_SIDE_PX = 640
    """`find` needs a frame no larger than this."""

    def __init__(self, finder: RailFinder, checksum: str) -> None:
        self.finder, self.checksum = finder, checksum

    @classmethod
    def load(
        cls,
        device: Device = "cpu",
        threads: int = 1,
        engine: EngineName | None = None,
        folder: Path = SHIPPED,
    ) -> "RailPredictor":
        bundle = Bundle.open(folder)
        spec = bundle.spec(NETWORK, GridSpec, "rails")
        return cls(RailFinder(spec, open_engine(bundle, NETWORK, device, threads, engine)), bundle.checksum)

    def find(self, pictures: Sequence[Picture]) -> list[RailLines]:
        """Both rails of the own track in each picture, or neither."""
        return self.finder.find(pictures)
