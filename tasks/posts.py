"""The kilometre-post detector as two steps: find signs at half size, then read them at full size."""

from collections.abc import Sequence

from ..infra.ledger.jobs import Found
from ..models.bundles import Folders
from ..models.engines import EngineName
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from ..schemas.posts import Candidate
from .detector import Finding, Model, Step, whole_frames


def load_posts(device: Device, folders: Folders, engine: EngineName | None = None) -> Model:
    # Only a worker's children need the engine, and its threads would not survive the supervisor's forks.
    from ..models.posts.predictor import PostPredictor

    predictor = PostPredictor.load(device, engine=engine, folder=folders.get("posts"))

    def detect(pictures: Sequence[Picture], _: Sequence[Found]) -> list[Finding]:
        return [
            Finding(found=[sign.model_dump(mode="json") for sign in search.candidates], unseen=search.unseen)
            for search in predictor.detect(pictures)
        ]

    def read(pictures: Sequence[Picture], candidates: Sequence[Found]) -> list[Finding]:
        signs = [list(map(Candidate.model_validate, own)) for own in candidates]
        return [
            Finding(found=[post.model_dump(mode="json") for post in posts])
            for posts in predictor.read_all(pictures, signs)
        ]

    steps = tuple(Step(look=look, decoding=whole_frames(device, engine)) for look in (detect, read))
    return Model(checksum=predictor.checksum, steps=steps)
