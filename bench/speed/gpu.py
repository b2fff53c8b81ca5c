"""Frames a second through decoding and both forward detectors on a GPU, with no queue."""

import multiprocessing
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import cycle, takewhile
from pathlib import Path

import cv2

from ...infra.memory import keep_freed_memory
from ...models.engines import EngineName
from ...schemas.devices import Device
from ...schemas.pictures import Picture
from ...tasks.detector import Model
from ...tasks.opening import decoded
from ...tasks.posts import load_posts
from ...tasks.rails import load_rails
from ...workers.devices import processes_for_gpu
from .bare import looked_at
from .footage import Footage

_TARGET_FRAMES_PER_S = 2000
_PATIENCE_S = 90


def bench_gpu(_: Path, footage: Footage) -> dict[str, object]:
    return {**measure(footage.files["forward"], "cuda", processes_for_gpu(), 15), **footage.described()}


def measure(files: Sequence[Path], device: Device, processes: int, seconds: float) -> dict[str, object]:
    """The ratio is over one process with the CPU engine."""
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(processes, context) as pool:
        together = manager.Barrier(processes)
        shares = [
            pool.submit(_warm_then_time, files, device, seconds, together.wait) for _ in range(processes)
        ]
        frames_per_s = sum(share.result() for share in shares)
    _frames_per_s(files, "cpu", None, seconds / 5)
    on_a_core = _frames_per_s(files, "cpu", None, seconds / 3)
    return {
        "ratio": round(frames_per_s / on_a_core, 2),
        "frames_per_s": round(frames_per_s, 1),
        "target_frames_per_s": _TARGET_FRAMES_PER_S,
        "processes": processes,
        "precision": "f16" if device == "cuda" else "f32",
        "checksum": "+".join(model.checksum for model in _models("cpu", None)),
        "baseline": "The CPU engine on one core, in int8",
        "baseline_frames_per_s": round(on_a_core, 1),
    }


def _warm_then_time(
    files: Sequence[Path], device: Device, seconds: float, wait_for_others: Callable[[float], object]
) -> float:
    _frames_per_s(files, device, "torch", seconds)
    wait_for_others(_PATIENCE_S)
    return _frames_per_s(files, device, "torch", seconds)


@cache
def _models(device: Device, engine: EngineName | None) -> tuple[Model, Model]:
    cv2.setNumThreads(1)
    keep_freed_memory()
    return load_posts(device, {}, engine), load_rails(device, {}, engine)


def _frames_per_s(files: Sequence[Path], device: Device, engine: EngineName | None, seconds: float) -> float:
    models = _models(device, engine)
    began_s, frames = time.monotonic(), 0
    contents = (file.read_bytes() for file in cycle(files))
    due = takewhile(lambda each: each[0] == 0 or time.monotonic() < began_s + seconds, enumerate(contents))
    for lot in decoded(due, models[0].steps[0].decoding):
        pictures = [each for each in lot.values() if isinstance(each, Picture)]
        for model in models:
            looked_at(model, pictures)
        frames += len(pictures)
    return frames / (time.monotonic() - began_s)
