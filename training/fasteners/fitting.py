"""The seat network's lesson, and the SVM that is fitted to what it has learnt."""

from pathlib import Path

import numpy as np
import torch

from ...models.bundles import Bundle
from ...models.engines import open_engine
from ...models.fasteners.states import NETWORK, SVM, features
from ...models.fasteners.svm import Floats
from ...schemas.bundles import SeatSpec
from ..export import write_manifest
from ..lessons import Lesson
from ..samples import Draw
from .classifier import fit_svm
from .recipe import SEAT
from .samples import crops, seat_loss

SVM_CROPS, LEAST_SVM_CROPS = 6000, 192
_USES = 3
_EARLY = r"seat\.backbone\.stages\.(conv_stem|bn1|blocks\.[01]|.*conv_dw)"
"""The layers up to stride 4 and the depthwise kernels. Without them a CPU is three times as fast."""


def lesson(spec: SeatSpec, draw: Draw) -> Lesson:
    return Lesson(networks={NETWORK: spec}, draw=draw, vary=crops, loss=seat_loss, early=_EARLY)


def add_svm(taught: Lesson, folder: Path, count: int) -> tuple[Floats, np.ndarray]:
    """Returns what it was fitted to: the exported network's features of at least `count` crops, with every
    class among them, and their classes.
    """
    bundle = Bundle.open(folder)
    engine = open_engine(bundle, NETWORK, "cpu", torch.get_num_threads(), None)
    described: list[Floats] = []
    classes: list[int] = []
    for pixels, _, kinds, _ in taught.shown(count, _USES):
        described.append(features(engine, pixels[..., 0].round().byte().numpy()))
        classes += kinds.tolist()
        if len(classes) >= count and len(set(classes)) == len(SEAT.classes):
            break
    fitted_to = np.vstack(described), np.array(classes)
    fit_svm(*fitted_to).save(folder / SVM)
    write_manifest(bundle.manifest, folder, SVM)
    return fitted_to
