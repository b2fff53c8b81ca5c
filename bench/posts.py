"""From decoded frame to readings, against the paper's backbone alone in the same engine."""

import functools
from pathlib import Path

import cv2
import numpy as np

from ..models.engines.cpu import OpenVinoEngine
from ..models.engines.quiet import openvino
from ..models.posts.predictor import PostPredictor
from .darknet import darknet53
from .frames import forward_frames
from .timing import cpu_ms_in_turn

_PAPER_SIDE_PX = 416
_PAPER_FRAMES = 5
_FLOAT_PRECISIONS = {"FP32": "f32", "BF16": "bf16", "FP16": "f16"}


def bench_posts(folder: Path | None) -> dict[str, object]:
    cv2.setNumThreads(1)
    frames, predictor = forward_frames(folder), PostPredictor.load()

    def ours() -> int:
        return sum(len(predictor.read(frame, predictor.detect([frame])[0].candidates)) for frame in frames)

    model, size = darknet53(_PAPER_SIDE_PX), (_PAPER_SIDE_PX, _PAPER_SIDE_PX)
    batch = np.stack([cv2.resize(frame.pixels, size) for frame in frames[:_PAPER_FRAMES]], dtype=np.uint8)
    supported = openvino.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    baselines = {
        precision: functools.partial(OpenVinoEngine(model, 1, precision).run, batch)
        for name, precision in _FLOAT_PRECISIONS.items()
        if name in supported
    }
    spent_ms = cpu_ms_in_turn({"ours": ours, **baselines})
    fastest = min(baselines, key=spent_ms.__getitem__)
    our_ms, paper_ms = spent_ms["ours"] / len(frames), spent_ms[fastest] / len(batch)
    return {
        "ratio": round(paper_ms / our_ms, 2),
        "cpu_ms": round(our_ms, 2),
        "precision": "int8",
        "input_size": "{}x{}".format(*frames[0].source_size_wh),
        "baseline": "Darknet-53",
        "baseline_cpu_ms": round(paper_ms, 2),
        "baseline_precision": fastest,
        "baseline_input_size": "{}x{}".format(*size),
        "engine": f"OpenVINO {openvino.get_version()}",
        "checksum": predictor.checksum,
        "frames": len(frames),
        "simulated": folder is None,
        "signs_read": ours(),
    }
