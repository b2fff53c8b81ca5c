"""The torch engine: the networks as they were trained."""

import torch
from safetensors.torch import load_file

from ...schemas.devices import Device
from ...schemas.pictures import Pixels
from ..bundles import Bundle
from ..networks import build_network
from . import EngineError, Outputs


class TorchEngine:
    def __init__(self, bundle: Bundle, network: str, device: Device, threads: int) -> None:
        if device == "cuda" and not torch.cuda.is_available():
            raise EngineError("torch finds no CUDA GPU on this machine. Use --device cpu.")
        torch.set_num_threads(threads)
        self._device = device
        self._network = build_network(bundle.manifest.networks[network])
        self._network.load_state_dict(load_file(bundle.verified(f"{network}.safetensors")))
        self._network.eval().to(device)

    def run(self, batch: Pixels) -> Outputs:
        with torch.inference_mode(), torch.autocast("cuda", torch.float16, enabled=self._device == "cuda"):
            outputs = self._network(torch.from_numpy(batch).to(self._device))
        return [output.float().cpu().numpy() for output in outputs]
