"""The torch engine: the networks as they were trained. A GPU replays them from CUDA graphs, in float16."""

import math
from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor

from ...schemas.devices import Device
from ...schemas.pictures import Pixels
from ..bundles import Bundle
from ..networks import build_network
from . import EngineError, Outputs
from .tensors import fetched, uploaded

_LOT_SIZES = (1, 4, 8, 16, 32)
"""A lot of pictures is filled up to one of these, each of which has its own graph."""
_MOST_PIXELS = 16 * 960 * 540
"""Of a lot. More would take memory from the other processes, and gain nothing."""
_GRAPHED_SHAPES = 8
"""Pictures of any further shape run without a graph."""


class _Graph(NamedTuple):
    pictures: Tensor
    replay: Callable[[], tuple[Tensor, ...]]
    """Runs the network on whatever `pictures` then holds. The next replay overwrites its outputs."""


class TorchEngine:
    def __init__(self, bundle: Bundle, network: str, device: Device, threads: int) -> None:
        if device == "cuda" and not torch.cuda.is_available():
            raise EngineError("torch finds no CUDA GPU on this machine. Use --device cpu.")
        torch.set_num_threads(threads)
        self._device: Device = device
        self.network = build_network(bundle.manifest.networks[network])
        self.network.load_state_dict(load_file(bundle.verified(f"{network}.safetensors")))
        self.network.eval().to(device)
        self._graphs: dict[tuple[int, ...], dict[int, _Graph]] = {}
        self._pool = None
        self._largest_lot = _LOT_SIZES[-1]

    def run(self, batch: Pixels) -> Outputs:
        """Tensors give tensors, which stay on the device."""
        if isinstance(batch, np.ndarray):
            return fetched(self.run(uploaded(batch, self._device)))
        fitting = max(1, _MOST_PIXELS // math.prod(batch.shape[1:3]))
        while True:
            size = max(size for size in _LOT_SIZES if size <= min(fitting, self._largest_lot))
            try:
                with torch.inference_mode():
                    lots = [self._run_lot(lot) for lot in cast(Tensor, batch).split(size)]
                    return cast(Outputs, [torch.cat(output) for output in zip(*lots, strict=True)])
            except torch.OutOfMemoryError:
                if (tried := min(size, len(batch))) == 1:
                    raise
                self._largest_lot, self._graphs, self._pool = tried - 1, {}, None
            torch.cuda.empty_cache()

    def _run_lot(self, lot: Tensor) -> list[Tensor]:
        shape, size = tuple(lot.shape[1:]), next(size for size in _LOT_SIZES if size >= len(lot))
        if shape not in self._graphs and len(self._graphs) >= _GRAPHED_SHAPES:
            return list(self._forward(lot))
        graphs = self._graphs.setdefault(shape, {})
        if size not in graphs:
            graphs[size] = self._captured(lot.new_zeros((size, *shape)))
        graphs[size].pictures[: len(lot)] = lot
        return [output[: len(lot)].clone() for output in graphs[size].replay()]

    def _forward(self, pictures: Tensor) -> tuple[Tensor, ...]:
        with torch.autocast("cuda", torch.float16, enabled=pictures.is_cuda, cache_enabled=False):
            return tuple(output.float() for output in self.network(pictures))

    def _captured(self, pictures: Tensor) -> _Graph:
        if not pictures.is_cuda:
            return _Graph(pictures, lambda: self._forward(pictures))
        # The first run lets cuDNN choose its kernels, which it cannot do during a capture.
        aside = torch.cuda.Stream()
        aside.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(aside):
            self._forward(pictures)
        torch.cuda.current_stream().wait_stream(aside)
        graph, self._pool = torch.cuda.CUDAGraph(), self._pool or torch.cuda.graph_pool_handle()
        # Another thread may be decoding the next frames.
        with torch.cuda.graph(graph, self._pool, capture_error_mode="thread_local"):
            outputs = self._forward(pictures)

        def replay() -> tuple[Tensor, ...]:
            graph.replay()
            return outputs

        return _Graph(pictures, replay)
