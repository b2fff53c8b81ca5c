"""What a GPU must pass before a worker takes it unasked. Run as a module, it prints the free bytes."""

import cv2
import numpy as np
import torch

from ..infra.pictures import decode
from ..models.bundles import Bundle, shipped
from ..models.engines import EngineError
from ..models.engines.eager import TorchEngine
from ..models.engines.tensors import decoded_jpegs
from ..models.pixels import fetched, resized, stacked
from ..schemas.devices import Device
from .opening import decoded
from .posts import load_posts
from .rails import load_rails

_NETWORKS = {
    ("posts", "finder"): (320, 3),
    ("posts", "reader"): (128, 3),
    ("rails", "grid"): (320, 3),
    ("obstacles", "finder"): (256, 3),
    ("obstacles", "checker"): (160, 3),
    ("parts", "parts"): (192, 1),
    ("fasteners", "seat"): (96, 1),
    ("landmarks", "finder"): (256, 1),
    ("landmarks", "describer"): (64, 2),
}
"""By bundle and name: a side and the channels that each takes."""
_MOST_LEVELS_APART, _MOST_ERROR = 4, 0.1


def check(device: Device) -> None:
    """Raises unless the device decodes, and runs the networks, as the CPU does in float32."""
    noise = np.random.default_rng(0).integers(0, 256, (27, 48, 3), np.uint8)
    files = [
        cv2.imencode(".jpg", cv2.resize(each, (1920, 1080)))[1].tobytes() for each in (noise, noise[::-1])
    ]
    frames = decoded_jpegs(files, device)
    for file, pixels in zip(files, fetched(frames), strict=True):
        if cv2.absdiff(decode(file).pixels, pixels).mean() > _MOST_LEVELS_APART:
            raise EngineError("its JPEG decoder gives another picture than the CPU's")
    for (bundle, name), (side_px, channels) in _NETWORKS.items():
        there, here = (TorchEngine(Bundle.open(shipped(bundle)), name, each, 1) for each in (device, "cpu"))
        for order in frames, frames[::-1]:  # The second is a graph's replay on other pictures.
            batch = stacked([resized(pixels, (side_px, side_px))[..., :channels] for pixels in order])
            for got, true in zip(fetched(there.run(batch)), here.run(fetched([batch])[0]), strict=True):
                if not np.linalg.norm(got - true) <= _MOST_ERROR * np.linalg.norm(true):
                    raise EngineError(f"the network {name} of {bundle} gives other results than on the CPU")
    for load in load_posts, load_rails:
        step = load(device, {}, "torch").steps[0]
        for lot in decoded(enumerate(files), step.decoding):
            step.look([each for each in lot.values() if not isinstance(each, Exception)], [[]] * len(lot))


if __name__ == "__main__":
    free_bytes, _ = torch.cuda.mem_get_info()
    check("cuda")
    print(free_bytes)
