"""Detectors that read their findings from the picture, and misbehave when a file tells them to."""

import json
import os
import signal
import threading
import time
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from pydantic import JsonValue

from ...infra.ledger.jobs import Found
from ...schemas.detectors import BUILT_IN
from ...schemas.pictures import Picture
from ...tasks.detector import Decoding, Finding, Model, Step

SWITCHES, MODEL = "TRIAL_SWITCHES", "TRIAL_MODEL"
"""The variables that give a worker the folder of switches, and its models' checksum."""
FRAME_S, SLOW = "TRIAL_FRAME_S", "slow"
"""The variable with what a frame costs, and the switch that makes the detectors sleep for that long."""
POISON = "poison"
"""The key in a script that names the stage whose process the picture kills."""


def write_picture(path: Path, size_wh: tuple[int, int], script: Mapping[str, JsonValue]) -> None:
    """`script` has the fields of a `Finding` for each stage that finds or measures something."""
    data = zlib.compress(json.dumps(script).encode())
    pixels = np.zeros(size_wh[::-1], np.uint8)
    pixels.flat[: len(data)] = np.frombuffer(data, np.uint8)
    cv2.imwrite(str(path), pixels)


def install(folder: Path, module: str = __name__) -> str:
    """Returns a PYTHONPATH with which the module's loaders stand in for every detector."""
    (about := folder / "lineside_trial-0.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: lineside-trial\nVersion: 0\n")
    points = [f"{name} = {module}:{name}" for name in BUILT_IN]
    (about / "entry_points.txt").write_text("\n".join(["[lineside.stand_ins]", *points]))
    return os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))


def _obey_switches(stage: str, frames: int) -> None:
    folder = Path(os.environ[SWITCHES])
    switches = os.listdir(folder)  # noqa: PTH208
    if SLOW in switches:
        time.sleep(frames * float(os.environ[FRAME_S]))
    if f"raise {stage}" in switches:
        raise RuntimeError("the model is broken")
    if f"die {stage}" in switches:
        signal.raise_signal(signal.SIGKILL)
    if f"hang {stage}" in switches:
        with suppress(FileNotFoundError):  # Only one call takes it.
            (folder / f"hang {stage}").rename(folder / f"hung {os.getpid()}")
            threading.Event().wait()


def _look(stage: str, pictures: Sequence[Picture], before: Sequence[Found]) -> list[Finding]:
    _obey_switches(stage, len(pictures))
    findings: list[Finding] = []
    for picture, carried in zip(pictures, before, strict=True):
        script = json.loads(zlib.decompressobj().decompress(picture.pixels.tobytes()))
        if script.get(POISON) == stage:
            signal.raise_signal(signal.SIGKILL)
        findings.append(Finding(**{"found": carried} | script.get(stage, {})))
    return findings


def _loader(*stages: str) -> Callable[..., Model]:
    steps = tuple(Step(look=partial(_look, stage), decoding=Decoding(grey=True)) for stage in stages)
    return lambda *_: Model(checksum=os.environ.get(MODEL, "scripted"), steps=steps)


posts = _loader("posts.detect", "posts.read")
rails, fasteners, clips, landmarks = (_loader(f"{name}.detect") for name in BUILT_IN[1:])
