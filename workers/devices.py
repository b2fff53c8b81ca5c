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
_PROBE = f"{__name__.partition('.')[0]}.tasks.gpu_check"
_PROBE_S = 150
_MOST_ON_A_GPU = 8
_GPU_BYTES_EACH = 4 * 2**30


def with_device(settings: Settings) -> Settings:
    """With both `device` and `concurrency` given. Unasked, a GPU is taken only if it proves to work."""
    device: Device = settings.device or "cpu"
    processes = len(os.sched_getaffinity(0))
    is_possible = find_spec("torch") and any(driver.exists() for driver in _DRIVERS)
    if settings.device != "cpu" and is_possible and not (settings.device and settings.concurrency):
        free_bytes = _probe()
        device = "cuda" if free_bytes else device
        if device == "cuda":
            processes = max(1, min(processes, _MOST_ON_A_GPU, free_bytes // _GPU_BYTES_EACH))
    return settings.model_copy(update={"device": device, "concurrency": settings.concurrency or processes})


def _probe() -> int:
    """The GPU's free memory, or 0. In a process of its own, since CUDA is unsafe across a fork."""
    try:
        probe = subprocess.run(
            [sys.executable, "-Pm", _PROBE], capture_output=True, text=True, timeout=_PROBE_S, check=True
        )
    except subprocess.SubprocessError as error:
        said = (
            error.stderr.strip().rpartition("\n")[2]
            if isinstance(error, subprocess.CalledProcessError)
            else ""
        )
        log.warning("The GPU did not pass its check: %s", said or error)
        return 0
    return int(probe.stdout.split()[-1])
