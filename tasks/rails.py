"""The rail detector as one step: the own track's rails, then what stands on and near them."""

from collections.abc import Sequence

import numpy as np
from pydantic import JsonValue

from ..infra.ledger.jobs import Found
from ..models.bundles import Folders
from ..models.posts.visibility import why_unseen
from ..models.signature import signature
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from ..schemas.rails import NO_RAILS, RailLines
from ..track.corridor import Corridor
from .detector import Finding, Model, Step
from .fixed import load_fixed


def load_rails(device: Device, folders: Folders) -> Model:
    # Only a worker's children need the engine.
    from ..models.obstacles.predictor import ObstaclePredictor
    from ..models.rails.predictor import RailPredictor

    lines = RailPredictor.load(device, folder=folders.get("rails"))
    obstacles = ObstaclePredictor.load(device, folder=folders.get("obstacles"))

    def inspect(picture: Picture, rails: RailLines) -> Finding:
        measured: dict[str, JsonValue] = {"signature": signature(picture.pixels).model_dump()}
        # With no track there is no zone, and finding nothing in it would pass for a clear line.
        if unseen := why_unseen(picture.pixels) or (None if Corridor.between(rails) else NO_RAILS):
            return Finding(found=[], unseen=unseen, measured=measured)
        measured["rails"] = {side: np.round(points, 1).tolist() for side, points in rails}
        found = [obstacle.model_dump(mode="json") for obstacle in obstacles.find(picture, rails)]
        return Finding(found=found, measured=measured)

    def detect(pictures: Sequence[Picture], _: Sequence[Found]) -> list[Finding]:
        return list(map(inspect, pictures, lines.find(pictures)))

    return Model(
        checksum=f"{lines.checksum}+{obstacles.checksum}",
        steps=(Step(long_side_px=None, look=detect),),
        fixed=load_fixed(device, folders, obstacles),
    )
