"""The one training loop."""

import logging
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from .depthwise import keep_depthwise_in_float32
from .samples import Draw
from .supply import batches, hurried_batches

Loss = Callable[[Sequence[Tensor], Sequence[Tensor]], Tensor]
"""Of a network's outputs and a batch's labels."""
Vary = Callable[[list[Tensor]], list[Tensor]]
"""Alters a batch on the training device, so that a sample that is reused never looks the same twice."""

_CHECKPOINT_EVERY_S = 30
_WARM_UP = 0.03
log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Plan:
    steps: int
    batch: int
    learning_rate: float
    minutes: float = math.inf
    """If this runs out before the steps do, the learning rate follows the clock. Under such a limit a GPU
    does not wait for samples to be drawn, whatever `reuse` is.
    """
    reuse: int = 8
    seed: int = 0
    workers: int = 1


def fit(
    network: nn.Module, draw: Draw, loss_of: Loss, plan: Plan, weights: Path, vary: Vary | None = None
) -> None:
    """Writes `weights`. Run again after a kill, it goes on from the checkpoint beside them."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.backends.cudnn.benchmark = True
    network.to(device, memory_format=torch.channels_last).train()  # pyright: ignore[reportCallIssue]
    if device == "cpu":
        keep_depthwise_in_float32(network)
    matrices, others = (
        [p for p in network.parameters() if (p.ndim > 1) == wanted] for wanted in (True, False)
    )
    optimiser = torch.optim.AdamW(
        [{"params": matrices}, {"params": others, "weight_decay": 0}],
        betas=(0.9, 0.98),
        weight_decay=0.05,
        fused=True,
    )
    checkpoint = weights.with_suffix(".checkpoint")
    first, spent_s = _resume(checkpoint, network, optimiser) if checkpoint.exists() else (0, 0.0)
    started, saved = time.monotonic() - spent_s, time.monotonic()
    losses: list[Tensor] = []
    supply = _supply(draw, plan, range(first, plan.steps), device)
    forward = _replayed(network) if device == "cuda" else network
    for step, (pictures, *labels) in enumerate(map(vary, supply) if vary else supply, first):
        progress = max((step + 0.5) / plan.steps, (time.monotonic() - started) / 60 / plan.minutes)
        if progress >= 1:
            break
        for group in optimiser.param_groups:
            group["lr"] = plan.learning_rate * min(progress / _WARM_UP, 1, (1 - progress) / 0.7)
        with torch.autocast(device, torch.bfloat16, cache_enabled=False):
            outputs = forward(pictures)
        loss = loss_of([output.float() for output in outputs], labels)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        losses.append(loss.detach())
        if time.monotonic() - saved > _CHECKPOINT_EVERY_S:
            saved = time.monotonic()
            log.info(
                "%s: step %d, %.0f %%, loss %.4f",
                weights.stem,
                step,
                100 * progress,
                torch.stack(losses).mean(),
            )
            losses.clear()
            _save(checkpoint, network, optimiser, step + 1, saved - started)
    halved = {name: t.half() if t.is_floating_point() else t for name, t in network.state_dict().items()}
    save_file({name: tensor.contiguous() for name, tensor in halved.items()}, weights)
    checkpoint.unlink(missing_ok=True)


def _supply(draw: Draw, plan: Plan, steps: range, device: str) -> Iterator[list[Tensor]]:
    if device == "cuda" and plan.minutes < math.inf:
        return hurried_batches(draw, steps, plan.batch, plan.seed, plan.workers, device)
    return batches(draw, steps, plan.batch, plan.reuse, plan.seed, plan.workers, device)


def _replayed(network: nn.Module) -> Callable[[Tensor], Sequence[Tensor]]:
    """As a CUDA graph for each shape of batch. Launching so many small kernels costs more than they do."""
    graphs: dict[torch.Size, nn.Module] = {}

    def forward(pictures: Tensor) -> Sequence[Tensor]:
        if pictures.shape not in graphs:
            graph = torch.cuda.make_graphed_callables(
                nn.Sequential(network), (pictures.clone(),), allow_unused_input=True
            )
            graphs[pictures.shape] = cast(nn.Module, graph)
        return graphs[pictures.shape](pictures)

    return forward


def _save(
    path: Path, network: nn.Module, optimiser: torch.optim.Optimizer, step: int, spent_s: float
) -> None:
    tensors = {f"network/{name}": tensor for name, tensor in network.state_dict().items()}
    for index, state in optimiser.state_dict()["state"].items():
        tensors |= {f"optimiser/{index}/{name}": tensor for name, tensor in state.items()}
    tensors["progress"] = torch.tensor([step, spent_s], dtype=torch.float64)
    partial = path.with_suffix(".partial")
    save_file({name: tensor.contiguous() for name, tensor in tensors.items()}, partial)
    partial.replace(path)


def _resume(path: Path, network: nn.Module, optimiser: torch.optim.Optimizer) -> tuple[int, float]:
    tensors = load_file(path)

    def under(prefix: str) -> dict[str, Tensor]:
        return {
            name.removeprefix(prefix): tensor for name, tensor in tensors.items() if name.startswith(prefix)
        }

    network.load_state_dict(under("network/"))
    parameters = [parameter for group in optimiser.param_groups for parameter in group["params"]]
    for index, parameter in enumerate(parameters):
        # The fused optimiser needs each moment laid out in memory as its parameter is.
        optimiser.state[parameter] = {
            name: torch.empty_like(parameter).copy_(tensor) if tensor.ndim else tensor.to(parameter.device)
            for name, tensor in under(f"optimiser/{index}/").items()
        }
    step, spent_s = tensors["progress"].tolist()
    return int(step), spent_s
