"""From decoded frame to each fastener's state, against the paper's backbone alone in the same engine."""

from pathlib import Path

import cv2

from ..models.fasteners.predictor import FastenerPredictor
from .baseline import Baseline
from .frames import downward_frames
from .timing import cpu_ms_in_turn
from .vgg import vgg16

_PAPER_SIDE_PX = 473


def bench_fasteners(folder: Path | None) -> dict[str, object]:
    cv2.setNumThreads(1)
    frames, predictor = downward_frames(folder), FastenerPredictor.load()

    def ours() -> int:
        return sum(len(search.fasteners) for search in predictor.find(frames))

    baseline = Baseline("VGG-16", vgg16(_PAPER_SIDE_PX), frames[:2])  # Each costs a second in float32.
    spent_ms = cpu_ms_in_turn({"ours": ours, **baseline.sides})
    return {
        **baseline.compared(spent_ms, spent_ms["ours"] / len(frames)),
        "checksum": predictor.checksum,
        "frames": len(frames),
        "simulated": folder is None,
        "fasteners_judged": ours(),
    }
