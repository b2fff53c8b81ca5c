"""From decoded frame to described landmarks, against the paper's backbone alone in the same engine."""

from pathlib import Path

import cv2

from ..models.landmarks.predictor import LandmarkPredictor
from .baseline import Baseline
from .darknet import darknet53
from .frames import downward_frames
from .timing import cpu_ms_in_turn

_PAPER_SIDE_PX = 256


def bench_landmarks(folder: Path | None) -> dict[str, object]:
    cv2.setNumThreads(1)
    frames, predictor = downward_frames(folder), LandmarkPredictor.load()

    def ours() -> int:
        return sum(map(len, predictor.find(frames)))

    baseline = Baseline("Darknet-53", darknet53(_PAPER_SIDE_PX, picture_channels=1), frames)
    spent_ms = cpu_ms_in_turn({"ours": ours, **baseline.sides})
    return {
        **baseline.compared(spent_ms, spent_ms["ours"] / len(frames)),
        "checksum": predictor.checksum,
        "frames": len(frames),
        "simulated": folder is None,
        "landmarks_found": ours(),
    }
