"""The papers' five backbones in eager torch, at the papers' sizes and with random weights."""

import functools
from collections.abc import Callable

import timm
import torch
from torch import nn
from torchvision.models import vgg16

from ...models.networks.plain_stack import PlainStack


def paper_backbones() -> dict[str, Callable[[], object]]:
    """Each runs one picture, on one thread. Decoding, resizing, heads and post-processing are left out."""
    torch.set_num_threads(1)
    darknet = functools.partial(timm.create_model, "darknet53", num_classes=0, global_pool="")
    vgg = vgg16(weights=None, init_weights=False).features[:-1]  # pyright: ignore[reportIndexIssue]
    networks = {
        "rails": (PlainStack(), 3, 800),
        "posts": (darknet(), 3, 416),
        "landmarks": (darknet(in_chans=1), 1, 256),
        "fasteners": (vgg, 3, 473),
        "clips": (vgg, 3, 300),
    }
    return {
        name: functools.partial(_run, network.eval(), torch.rand(1, channels, side_px, side_px))
        for name, (network, channels, side_px) in networks.items()
    }


def _run(network: nn.Module, picture: torch.Tensor) -> object:
    with torch.inference_mode():
        return network(picture)
