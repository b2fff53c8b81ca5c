"""The clip detector as one step."""

from collections.abc import Sequence

from ..infra.ledger.jobs import Found
from ..models.bundles import Folders
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from ..schemas.trackbed import ClipSearch
from ..track.seats.records import clip_record
from .detector import Decoding, Finding, Model, Step
from .trackbed import finding


def load_clips(device: Device, folders: Folders) -> Model:
    # Only a worker's children need the engine.
    from ..models.clips.predictor import ClipPredictor

    predictor = ClipPredictor.load(device, folder=folders.get("parts"))

    def detect(pictures: Sequence[Picture], _: Sequence[Found]) -> list[Finding]:
        return list(map(clip_finding, pictures, predictor.find(pictures)))

    step = Step(look=detect, decoding=Decoding(grey=True))
    return Model(checksum=predictor.checksum, steps=(step,))


def clip_finding(picture: Picture, search: ClipSearch) -> Finding:
    """With no rail there is nothing to measure from."""
    return finding(picture, clip_record(search), shows_track=bool(search.rails))
