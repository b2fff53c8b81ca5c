"""A published network in Lineside's own CPU engine, at whichever float precision is fastest here."""

import functools
from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from ..models.engines.cpu import OpenVinoEngine
from ..models.engines.quiet import core, openvino
from ..schemas.pictures import Picture

_FRAMES = 5
_FLOAT_PRECISIONS = {"FP32": "f32", "BF16": "bf16", "FP16": "f16"}


class Baseline:
    """Only the network is timed: its pictures are resized beforehand, and its output is not decoded."""

    def __init__(self, name: str, model: openvino.Model, frames: Sequence[Picture]) -> None:
        _, height, width, channels = model.input().shape
        self._name, self._size_wh, self._frame_wh = name, (width, height), frames[0].source_size_wh
        resized = [np.atleast_3d(cv2.resize(frame.pixels, self._size_wh)) for frame in frames[:_FRAMES]]
        batch = np.broadcast_to(resized, (len(resized), height, width, channels)).astype(np.uint8, order="C")
        supported = core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        self._count = len(batch)
        self.sides = {
            f"{name} {precision}": functools.partial(OpenVinoEngine(model, 1, precision).run, batch)
            for capability, precision in _FLOAT_PRECISIONS.items()
            if capability in supported
        }

    def fastest(self, spent_ms: Mapping[str, float]) -> tuple[float, str]:
        """Milliseconds for one picture, and the precision."""
        side = min(self.sides, key=spent_ms.__getitem__)
        return spent_ms[side] / self._count, side.split()[-1]

    def compared(self, spent_ms: Mapping[str, float], our_ms: float) -> dict[str, object]:
        their_ms, precision = self.fastest(spent_ms)
        return {
            "ratio": round(their_ms / our_ms, 2),
            "cpu_ms": round(our_ms, 2),
            "precision": "int8",
            "input_size": "{}x{}".format(*self._frame_wh),
            "baseline": self._name,
            "baseline_cpu_ms": round(their_ms, 2),
            "baseline_precision": precision,
            "baseline_input_size": "{}x{}".format(*self._size_wh),
            "engine": f"OpenVINO {openvino.get_version()}",
        }
