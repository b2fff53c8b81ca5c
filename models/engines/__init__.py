"""Engines run a bundle's networks. Each imports its library only when it is chosen."""

from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from ...schemas.devices import Device
from ...schemas.pictures import Pixels
from ..bundles import Bundle

Outputs = list[NDArray[np.float32]]
EngineName = Literal["openvino", "torch"]


class EngineError(Exception):
    """The chosen engine cannot run on this machine."""


class Engine(Protocol):
    def run(self, batch: Pixels) -> Outputs:
        """The network's outputs for pictures of one size, stacked on the first axis."""
        ...


def runs_in_torch(device: Device, name: EngineName | None) -> bool:
    """By default OpenVINO runs on a CPU, and torch on a GPU."""
    return device != "cpu" or name == "torch"


def open_engine(
    bundle: Bundle, network: str, device: Device, threads: int, name: EngineName | None
) -> Engine:
    if not runs_in_torch(device, name):
        from .cpu import OpenVinoEngine

        return OpenVinoEngine.load(bundle, network, threads)
    try:
        from .eager import TorchEngine
    except ModuleNotFoundError as error:
        raise EngineError(f"{error}. A GPU needs the extra: pip install '.[gpu]'") from error
    return TorchEngine(bundle, network, device, threads)
