"""From decoded frame to polylines, against the paper's grid network alone in the same engine."""

from pathlib import Path

import cv2

from ..models.obstacles.predictor import ObstaclePredictor
from ..models.rails.predictor import RailPredictor
from ..schemas.rails import RailLines
from .baseline import Baseline
from .frames import forward_frames
from .rail_networks import paper_grid, resnet18
from .timing import cpu_ms_in_turn

_PAPER_SIDE_PX = 800
_RESNET_SIDE_PX = 512
_OBSTACLE_FRAMES = 30


def bench_rails(folder: Path | None) -> dict[str, object]:
    cv2.setNumThreads(1)
    frames, predictor, searcher = forward_frames(folder), RailPredictor.load(), ObstaclePredictor.load()

    def ours() -> list[RailLines]:
        return [predictor.find([frame])[0] for frame in frames]

    tracked = [(frame, rails) for frame, rails in zip(frames, ours(), strict=True) if rails.left]
    searched = tracked[:: 1 + len(tracked) // _OBSTACLE_FRAMES]
    paper = Baseline("The paper's grid network", paper_grid(_PAPER_SIDE_PX), frames)
    resnet = Baseline("ResNet-18", resnet18(_RESNET_SIDE_PX), frames)
    spent_ms = cpu_ms_in_turn(
        {
            "ours": ours,
            **paper.sides,
            **resnet.sides,
            "obstacles": lambda: [searcher.find(frame, rails) for frame, rails in searched],
        }
    )
    resnet_ms, resnet_precision = resnet.fastest(spent_ms)
    return {
        **paper.compared(spent_ms, spent_ms["ours"] / len(frames)),
        "checksum": predictor.checksum,
        "frames": len(frames),
        "simulated": folder is None,
        "frames_with_rails": len(tracked),
        "resnet18_cpu_ms": round(resnet_ms, 2),
        "resnet18_precision": resnet_precision,
        "resnet18_input_size": f"{_RESNET_SIDE_PX}x{_RESNET_SIDE_PX}",
        "obstacles_cpu_ms": round(spent_ms["obstacles"] / len(searched), 2) if searched else None,
        "obstacles_checksum": searcher.checksum,
    }
