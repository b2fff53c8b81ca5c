"""Choosing a worker's device, and how many processes it runs there."""

import logging
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from ..schemas.devices import Device
from ..schemas.settings import Settings

log = logging.getLogger(__name__)

_DRIVERS = Path("/dev/nvidiactl"), Path("/dev/dxg")
"""NVIDIA's, and WSL's."""
_CHECK = f"{__name__.partition('.')[0]}.tasks.gpu_check"
_CHECK_S = 150
_MOST_ON_A_GPU = 8
_GPU_BYTES_EACH = 4 * 2**30


class NoGpu(Exception):
    """The message says why."""


def with_device(settings: Settings) -> Settings:
    """With both `device` and `concurrency` given. Unasked, a GPU is taken only if it proves to work."""
    device: Device = settings.device or "cpu"
    processes = len(os.sched_getaffinity(0)) if device == "cpu" else 1
    if settings.device != "cpu" and not (settings.device and settings.concurrency):
        try:
            device, processes = "cuda", processes_for_gpu()
        except NoGpu as error:
            if _has_driver():
                log.warning("%s.", error)
    return settings.model_copy(update={"device": device, "concurrency": settings.concurrency or processes})


def processes_for_gpu() -> int:
    """Checks the GPU in a process of its own, since CUDA is unsafe across a fork."""
    if not _has_driver():
        raise NoGpu("There is no GPU with an NVIDIA driver on this machine")
    if find_spec("torch") is None:
        raise NoGpu("The GPU needs the extra: pip install '.[gpu]'")
    try:
        check = subprocess.run(
            [sys.executable, "-Pm", _CHECK], capture_output=True, text=True, timeout=_CHECK_S
        )
    except subprocess.TimeoutExpired:
        raise NoGpu(f"The GPU did not end its check in {_CHECK_S} s") from None
    if check.returncode:
        *_, last_words = [f"exit status {check.returncode}", *check.stderr.strip().splitlines()]
        raise NoGpu(f"The GPU did not pass its check: {last_words}")
    free_bytes = int(check.stdout.split()[-1])
    return max(1, min(len(os.sched_getaffinity(0)), _MOST_ON_A_GPU, free_bytes // _GPU_BYTES_EACH))


def _has_driver() -> bool:
    return any(driver.exists() for driver in _DRIVERS)
