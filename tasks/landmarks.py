"""The landmark detector as one step. It also describes the register's pictures, so that vectors compare."""

from collections.abc import Callable, Sequence
from uuid import UUID

from sqlalchemy import Engine

from ..infra.landmarks import register
from ..infra.ledger.jobs import Found
from ..models.bundles import Folders
from ..schemas.devices import Device
from ..schemas.landmarks import Crop
from ..schemas.pictures import Picture
from ..track.landmarks.trails import distinct
from .detector import Decoding, Finding, Model, Step

_CROPS_AT_ONCE = 100


class Describer:
    """Gives each picture in the register a vector by one model. That costs one small query if all have."""

    def __init__(self, checksum: str, describe: Callable[[Crop], Sequence[float]]) -> None:
        self._checksum, self._describe = checksum, describe
        self._done: UUID | None = None

    def __call__(self, engine: Engine) -> None:
        with engine.begin() as db:
            revision = register.revision(db)
        after = 0
        while revision != self._done:
            with engine.begin() as db:
                crops = register.undescribed(db, self._checksum, after, _CROPS_AT_ONCE)
            if crops:
                vectors = {crop_id: self._describe(crop) for crop_id, crop in crops.items()}
                with engine.begin() as db:
                    register.describe(db, self._checksum, vectors)
                after = max(crops)
            else:
                self._done = revision


def load_landmarks(device: Device, folders: Folders) -> Model:
    from ..models.landmarks.crops import opened
    from ..models.landmarks.predictor import LandmarkPredictor

    predictor = LandmarkPredictor.load(device, folder=folders.get("landmarks"))

    def detect(pictures: Sequence[Picture], _: Sequence[Found]) -> list[Finding]:
        return [
            Finding(found=[landmark.model_dump(mode="json") for landmark in distinct(landmarks)])
            for landmarks in predictor.find(pictures)
        ]

    return Model(
        checksum=predictor.checksum,
        steps=(Step(look=detect, decoding=Decoding(grey=True)),),
        prepare=Describer(predictor.checksum, lambda crop: predictor.describe(*opened(crop))),
    )
