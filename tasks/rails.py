"""The rail detector as one step: the own track's rails, then what stands on and near them."""

from collections.abc import Sequence

import numpy as np
from pydantic import JsonValue

from ..infra.ledger.jobs import Found
from ..models.bundles import Folders
from ..models.engines import EngineName
from ..models.posts.visibility import whys_unseen
from ..models.signature import signatures
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from ..schemas.rails import NO_RAILS
from ..track.corridor import Corridor
from .detector import Finding, Model, Step, whole_frames
from .fixed import load_fixed


def load_rails(device: Device, folders: Folders, engine: EngineName | None = None) -> Model:
    # Only a worker's children need the engine.
    from ..models.obstacles.predictor import ObstaclePredictor
    from ..models.rails.predictor import RailPredictor

    lines = RailPredictor.load(device, engine=engine, folder=folders.get("rails"))
    obstacles = ObstaclePredictor.load(device, engine=engine, folder=folders.get("obstacles"))

    def detect(pictures: Sequence[Picture], _: Sequence[Found]) -> list[Finding]:
        frames, rails = [picture.pixels for picture in pictures], lines.find(pictures)
        tracks = list(map(Corridor.between, rails))
        # With no track there is no zone, and finding nothing in it would pass for a clear line.
        whys = [
            why or (None if it else NO_RAILS) for why, it in zip(whys_unseen(frames), tracks, strict=True)
        ]
        seen = [index for index, why in enumerate(whys) if why is None]
        found = iter(obstacles.find_all([pictures[i] for i in seen], [tracks[i] for i in seen]))
        findings: list[Finding] = []
        for signed, own, why in zip(signatures(frames), rails, whys, strict=True):
            measured: dict[str, JsonValue] = {"signature": signed.model_dump()}
            if why is None:
                measured["rails"] = {side: np.round(points, 1).tolist() for side, points in own}
            things = [] if why else [obstacle.model_dump(mode="json") for obstacle in next(found)]
            findings.append(Finding(found=things, unseen=why, measured=measured))
        return findings

    return Model(
        checksum=f"{lines.checksum}+{obstacles.checksum}",
        steps=(Step(look=detect, decoding=whole_frames(device, engine)),),
        fixed=load_fixed(device, folders, obstacles),
    )
