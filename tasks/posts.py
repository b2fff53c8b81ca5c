"""The kilometre-post detector as two steps: find signs in a small picture, then read them in the full one."""

from collections.abc import Sequence

from ..infra.ledger.jobs import Found
from ..models.bundles import Folders
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from ..schemas.posts import Candidate
from .detector import Finding, Model, Step


def load_posts(device: Device, folders: Folders) -> Model:
    # Only a worker's children need the engine, and its threads would not survive the supervisor's forks.
    from ..models.posts.predictor import PostPredictor

    predictor = PostPredictor.load(device, folder=folders.get("posts"))

    def detect(pictures: Sequence[Picture], _: Sequence[Found]) -> list[Finding]:
        return [
            Finding(found=[sign.model_dump(mode="json") for sign in search.candidates], unseen=search.unseen)
            for search in predictor.detect(pictures)
        ]

    def read(pictures: Sequence[Picture], candidates: Sequence[Found]) -> list[Finding]:
        readings = (
            predictor.read(picture, [Candidate.model_validate(sign) for sign in signs])
            for picture, signs in zip(pictures, candidates, strict=True)
        )
        return [Finding(found=[post.model_dump(mode="json") for post in posts]) for posts in readings]

    steps = Step(long_side_px=predictor.LONG_SIDE_PX, look=detect), Step(long_side_px=None, look=read)
    return Model(checksum=predictor.checksum, steps=steps)
