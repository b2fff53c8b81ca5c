"""Pictures as torch tensors, which stay on their device from the decoder to the networks' last layers.

To the detectors they pass for `Pixels`: see `models.pixels`.
"""

from collections.abc import Sequence
from typing import TypeVar, cast

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torchcodec.decoders import decode_jpeg  # pyright: ignore[reportPrivateImportUsage]

from ...schemas.devices import Device
from ...schemas.pictures import Pixels

Array = TypeVar("Array", bound=np.ndarray)


def decoded_jpegs(files: Sequence[bytes], device: Device) -> list[Pixels]:
    """Raises `RuntimeError` if any is damaged, or they do not fit. A grey one gets three channels."""
    return [
        cast(Pixels, planes.flip(0).permute(1, 2, 0)) for planes in decode_jpeg(list(files), device=device)
    ]


def uploaded(pixels: Pixels, device: Device) -> Pixels:
    """Through pinned memory, so that the copy runs beside other work."""
    tensor = torch.from_numpy(np.require(pixels, requirements=["C", "W"]))
    return cast(Pixels, tensor.pin_memory().to(device, non_blocking=True) if device == "cuda" else tensor)


def fetched(arrays: Sequence[Array]) -> list[Array]:
    tensors = cast(Sequence[Tensor], arrays)
    copies = [tensor.contiguous().to("cpu", non_blocking=True) for tensor in tensors]
    if tensors[0].is_cuda:
        torch.cuda.current_stream().synchronize()
    return [cast(Array, copy.numpy()) for copy in copies]


def resized(pixels: Pixels, size_wh: tuple[int, int]) -> Pixels:
    planes = cast(Tensor, pixels).permute(2, 0, 1)[None].float()
    planes = functional.interpolate(planes, size_wh[::-1], mode="bilinear")
    return cast(Pixels, planes[0].add_(0.5).byte().permute(1, 2, 0))


def padded(pixels: Pixels, right: int, below: int) -> Pixels:
    return cast(Pixels, functional.pad(cast(Tensor, pixels), (0, 0, 0, right, 0, below)))


def stacked(alike: Sequence[Pixels]) -> Pixels:
    return cast(Pixels, torch.stack(cast(list[Tensor], list(alike))))
