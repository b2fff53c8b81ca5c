"""From decoded frame to readings, against the paper's backbone alone in the same engine."""

from pathlib import Path

import cv2

from ..models.posts.predictor import PostPredictor
from .baseline import Baseline
from .darknet import darknet53
from .frames import forward_frames
from .timing import cpu_ms_in_turn

_PAPER_SIDE_PX = 416


def bench_posts(folder: Path | None) -> dict[str, object]:
    cv2.setNumThreads(1)
    frames, predictor = forward_frames(folder), PostPredictor.load()

    def ours() -> int:
        return sum(len(predictor.read(frame, predictor.detect([frame])[0].candidates)) for frame in frames)

    baseline = Baseline("Darknet-53", darknet53(_PAPER_SIDE_PX), frames)
    spent_ms = cpu_ms_in_turn({"ours": ours, **baseline.sides})
    return {
        **baseline.compared(spent_ms, spent_ms["ours"] / len(frames)),
        "checksum": predictor.checksum,
        "frames": len(frames),
        "simulated": folder is None,
        "signs_read": ours(),
    }
