"""The tuned CPU engine."""

import numpy as np

from ...schemas.pictures import Pixels
from ..bundles import Bundle
from . import Outputs
from .quiet import core, openvino

_FIXED_SHAPES = 5
_FREE_SHAPES = 16
"""A network for any size keeps megabytes for each size that it meets, so after this many it is made anew."""
_CROP_PX, _CROPS = 96, 4


class OpenVinoEngine:
    """Runs one picture at a time, since a CPU gains nothing from batches. Only grey crops go in fours: they
    are so small that fetching the weights takes a fifth of the time.

    A network compiled for one picture size runs a sixth faster, but compiling takes as long as twenty
    pictures. So the first few sizes get their own, and all later ones share one that takes any size.
    """

    def __init__(self, model: openvino.Model, threads: int, precision: str = "f32") -> None:
        """`precision` is that of the layers that are not quantised. Float32 gives the same on every CPU."""
        self._model = model
        # Pinning would put every worker process on the first core.
        self._settings = {
            "INFERENCE_NUM_THREADS": threads,
            "INFERENCE_PRECISION_HINT": precision,
            "ENABLE_CPU_PINNING": False,
        }
        self._requests: dict[tuple[int, ...], openvino.InferRequest] = {}
        self._free_shapes: set[tuple[int, ...]] = set()

    @classmethod
    def load(cls, bundle: Bundle, network: str, threads: int) -> "OpenVinoEngine":
        files = bundle.verified(f"{network}.xml"), bundle.verified(f"{network}.bin")
        return cls(core.read_model(*files), threads)

    def _request(self, shape: tuple[int, ...]) -> openvino.InferRequest:
        if shape not in self._requests and len(self._requests) >= _FIXED_SHAPES:
            self._free_shapes.add(shape)
            if len(self._free_shapes) > _FREE_SHAPES:
                self._requests = {key: it for key, it in self._requests.items() if -1 not in key}
                self._free_shapes = {shape}
            shape = shape[0], -1, -1, shape[-1]
        if shape not in self._requests:
            model = self._model.clone()
            model.reshape(list(shape))
            compiled = core.compile_model(model, "CPU", self._settings)
            self._requests[shape] = compiled.create_infer_request()
        return self._requests[shape]

    def run(self, batch: Pixels) -> Outputs:
        grouped = len(batch) - len(batch) % _CROPS if batch[0].size <= _CROP_PX**2 else 0
        lots = [*batch[:grouped].reshape(-1, _CROPS, *batch.shape[1:]), *batch[grouped:, None]]
        results = [self._request(lot.shape).infer(lot, share_inputs=True).to_tuple() for lot in lots]
        return [np.concatenate(output) for output in zip(*results, strict=True)]
