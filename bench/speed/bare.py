"""The floor: decoding and the detectors' model calls in a bare loop, in lots as a worker has them."""

import time
from collections.abc import Sequence
from itertools import compress
from pathlib import Path

import cv2

from ...infra.ledger.jobs import Found
from ...infra.memory import keep_freed_memory
from ...schemas.pictures import Picture
from ...tasks.detector import Model
from ...tasks.opening import decoded
from ...tasks.registry import BUILT_IN_DETECTORS
from .footage import RATES, Camera, Footage


class Bare:
    def __init__(self, footage: Footage) -> None:
        cv2.setNumThreads(1)
        keep_freed_memory()
        self._footage = footage
        loaded = [(detector, detector.load("cpu", {})) for detector in BUILT_IN_DETECTORS]
        self._models = {camera: [model for it, model in loaded if camera in it.views] for camera in RATES}
        for camera in RATES:
            self.cpu_ms(camera, shared=True)

    def cpu_ms(self, camera: Camera, *, shared: bool = False) -> float:
        """For one frame. Each detector decodes it once, unless they are to share as they do in a worker."""
        files, models = self._footage.files[camera], self._models[camera]
        began_s = time.process_time()
        for together in [models] if shared else [[model] for model in models]:
            for lot in decoded(enumerate(map(Path.read_bytes, files)), together[0].steps[0].decoding):
                for model in together:
                    looked_at(model, [each for each in lot.values() if isinstance(each, Picture)])
        return 1000 * (time.process_time() - began_s) / len(files)


def looked_at(model: Model, pictures: Sequence[Picture]) -> None:
    """Each step sees the pictures in which the one before has found something."""
    found: Sequence[Found] = [[]] * len(pictures)
    for step in model.steps:
        finds = [finding.found for finding in step.look(pictures, found)]
        pictures, found = list(compress(pictures, finds)), list(filter(None, finds))
