"""The one training loop."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from .depthwise import keep_depthwise_in_float32
from .lessons import Loss, Vary
from .rounds import Plan, TrainingError
from .samples import Draw
from .supply import batches, hurried_batches, seed_of

_CHECKPOINT_EVERY_S, _PROGRESS_EVERY_S = 30, 10
_WARM_UP = 0.03
_NAMES = {"cpu": "CPU", "cuda": "GPU"}
log = logging.getLogger(__name__)


def fit(
    network: nn.Module, draw: Draw, loss_of: Loss, plan: Plan, weights: Path, vary: Vary | None = None
) -> None:
    """Writes `weights`. Run again after a kill, it goes on from the checkpoint beside them.

    Whatever is random in a step follows from the seed and the step's number, so a kill changes nothing.
    """
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.backends.cudnn.benchmark = True
    network.to(device, memory_format=torch.channels_last).train()  # pyright: ignore[reportCallIssue]
    halving = _has_bfloat16(device)
    if device == "cpu" and halving:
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
    log.info("%s: %d steps of %d on the %s", weights.stem, plan.steps, plan.batch, _NAMES[device])
    saved = reported = time.monotonic()
    started = saved - spent_s
    losses: list[Tensor] = []
    hurried = device == "cuda" and plan.minutes < math.inf
    supply = (hurried_batches if hurried else batches)(draw, plan, first, device)
    forward = _replayed(network) if device == "cuda" else network
    for step, batch in enumerate(supply, first):
        torch.manual_seed(seed_of(plan, step))
        pictures, *labels = vary(batch) if vary else batch
        progress = max((step + 0.5) / plan.steps, (time.monotonic() - started) / 60 / plan.minutes)
        if progress >= 1:
            break
        for group in optimiser.param_groups:
            group["lr"] = plan.learning_rate * min(progress / _WARM_UP, 1, (1 - progress) / 0.7)
        with torch.autocast(device, torch.bfloat16, halving, cache_enabled=False):
            outputs = forward(pictures)
        loss = loss_of([output.float() for output in outputs], labels)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        losses.append(loss.detach())
        now = time.monotonic()
        saving = now - saved > _CHECKPOINT_EVERY_S
        if saving or now - reported > _PROGRESS_EVERY_S or step + 1 == plan.steps:
            _report(weights.stem, step + 1, progress, now - started, losses)
            reported, losses = now, []
        if saving:
            saved = now
            _save(checkpoint, network, optimiser, step + 1, now - started)
    _write(
        {name: t.half() if t.is_floating_point() else t for name, t in network.state_dict().items()}, weights
    )
    checkpoint.unlink(missing_ok=True)


def _has_bfloat16(device: str) -> bool:
    """Where it is only emulated, it is many times slower than float32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))


def _report(name: str, steps: int, progress: float, spent_s: float, losses: list[Tensor]) -> None:
    loss = float(torch.stack(losses).mean())
    if not math.isfinite(loss):
        raise TrainingError(
            f"{name}: the loss is no longer a number at step {steps}. Lower the learning rate."
        )
    left = divmod(round(spent_s * (1 - progress) / progress), 60)
    log.info("%s: step %d, %.0f %%, loss %.4f, %d:%02d left", name, steps, 100 * progress, loss, *left)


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
    _write(tensors, path)


def _write(tensors: dict[str, Tensor], path: Path) -> None:
    """Whole or not at all."""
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
