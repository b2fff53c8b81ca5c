"""The fastener detector as one step."""

from collections.abc import Sequence

from ..infra.ledger.jobs import Found
from ..models.bundles import Folders
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from ..schemas.trackbed import FastenerSearch
from ..track.footprint import runs_upright
from ..track.seats.grain import grain
from ..track.seats.records import fastener_record
from .detector import Decoding, Finding, Model, Step
from .trackbed import finding


def load_fasteners(device: Device, folders: Folders) -> Model:
    # Only a worker's children need the engine.
    from ..models.fasteners.predictor import FastenerPredictor
    from ..models.fasteners.states import StateJudge
    from ..models.parts.finder import PartFinder

    finder = PartFinder.load(device, folder=folders.get("parts"))
    predictor = FastenerPredictor(finder, StateJudge.load(device, folder=folders.get("fasteners")))

    def detect(pictures: Sequence[Picture], _: Sequence[Found]) -> list[Finding]:
        return list(map(fastener_finding, pictures, predictor.find(pictures)))

    step = Step(look=detect, decoding=Decoding(grey=True))
    return Model(checksum=predictor.checksum, steps=(step,))


def fastener_finding(picture: Picture, search: FastenerSearch) -> Finding:
    stored = fastener_record(search)
    if rails := [rail.box for rail in search.rails]:
        stored.measured["grain"] = grain(picture.pixels, upright=runs_upright(picture.source_size_wh, rails))
    return finding(picture, stored, shows_track=bool(rails or search.fasteners))
