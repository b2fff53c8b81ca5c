"""The whole stack with its real detectors, fed pictures of ever new sizes, and each process's memory."""

import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from statistics import median
from typing import Literal

import cv2
import numpy as np
import psutil

from ..client.gateway import Frame, Gateway
from ..schemas.frames import View
from ..schemas.pictures import Pixels
from ..schemas.record import Record
from ..simulator.drives import make_drive
from ..simulator.fixed.scenes import drawn_scene
from ..simulator.intruders import Intruder
from ..simulator.ride import render_ride
from ..simulator.routes import make_route
from ..simulator.trackbed.camera import Camera
from ..simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Stretch
from .stacks import OwnStack, role_of

_SLACK_SHARE, _SLACK_MIB = 0.03, 3
_RUN_FRAMES = 150
_READINGS = 180
_VIEWS: tuple[View, ...] = ("forward", "downward", "forward", "downward", "fixed")
_Picture = tuple[View, float | None, Pixels]
"""With its view and odometer."""


class Memory(Record):
    """What a process holds of its own, without files and shared buffers."""

    process: str
    fifths_mib: tuple[float, ...]
    """The median over each fifth of the time. The first two are for warming up."""
    peak_mib: float
    verdict: Literal["is flat", "grows", "was replaced"]


class Soaked(Record):
    sent: int
    done: int
    sizes: int
    memory: tuple[Memory, ...]


def judge(process: str, readings_mib: Sequence[float]) -> Memory:
    """A reading of 0 stands for a time at which the process was not there."""
    fifths = [round(median(part), 1) for part in np.array_split(readings_mib, 5)]
    has_grown = fifths[-1] > fifths[2] * (1 + _SLACK_SHARE) + _SLACK_MIB
    verdict = "was replaced" if not min(readings_mib) else "grows" if has_grown else "is flat"
    return Memory(process=process, fifths_mib=tuple(fifths), peak_mib=max(readings_mib), verdict=verdict)


def run_soak(folder: Path, seconds: float, fps: float, seed: int) -> Soaked:
    (store := folder / "frames").mkdir()
    (folder / "lineside.toml").write_text('frame_roots = ["frames"]\n')
    stack, pictures = OwnStack(folder, threading.Event(), {}), _pictures(seed)
    readings: list[Counter[str]] = []
    sizes: set[tuple[int, ...]] = set()
    try:
        stack.up()
        stack.await_workers()
        with Gateway(stack.running.redis_url, spool=folder / "spool", store=store) as gateway:
            began, sent = time.monotonic(), round(seconds * fps)
            for number, (view, odometer_m, pixels) in zip(range(sent), pictures, strict=False):
                stack.sleep(max(0, began + number / fps - time.monotonic()))
                sizes.add(pixels.shape)
                run = f"{'mast' if view == 'fixed' else 'car'}-{number // _RUN_FRAMES}"
                at = {"captured_at": datetime.now(UTC), "odometer_m": odometer_m}
                jpeg = cv2.imencode(".jpg", pixels)[1].tobytes()
                gateway.send(Frame(camera=view, view=view, run=run, picture=jpeg, **at))
                if number % _RUN_FRAMES >= _RUN_FRAMES - len(set(_VIEWS)):
                    gateway.end(view, run)
                while len(readings) < _READINGS * (number + 1) // sent:
                    readings.append(_read(stack))
            gateway.flush(300)
        stack.until(lambda: not stack.sql("SELECT FROM parts WHERE accepted > done + failed"), 300, 1)
        done = stack.sql("SELECT coalesce(sum(done), 0) AS done FROM parts")[0].done
    finally:
        stack.close()
    names = sorted({name for reading in readings for name in reading})
    memory = tuple(judge(name, [reading[name] for reading in readings]) for name in names)
    return Soaked(sent=sent, done=done, sizes=len(sizes), memory=memory)


def _read(stack: OwnStack) -> Counter[str]:
    """PostgreSQL's processes come and go, so they count as one."""
    held = Counter[str]()
    supervisor, *descendants = stack.tree()
    roles = {process: role for process in descendants if (role := role_of(process))}
    names = {process: f"{role} {process.pid}" for process, role in roles.items()} | {supervisor: "supervisor"}
    for server in (process for process, role in roles.items() if role == "postgres"):
        names |= dict.fromkeys(stack.tree(server.pid), "postgres")
    for process, name in names.items():
        with suppress(psutil.Error):
            memory = process.memory_info()
            held[name] += round((memory.rss - memory.shared) / 2**20, 1)
    return held


def _pictures(seed: int) -> Iterator[_Picture]:
    """A short drive, some track bed and a mast's scene, over and over. A fixed camera keeps its size."""
    rng = np.random.default_rng(seed)
    drive = make_drive(make_route(seed, length_m=300), seed, fps=4, size_wh=(1600, 900))
    bed = Camera(Stretch(DEVELOPMENT_SEEDS + seed, defect_rate=0.03, marks_per_km=100))
    reels: dict[View, list[Pixels]] = {
        "forward": list(render_ride(drive, seed, intruders=[Intruder(distance_m=200)])),
        "downward": [bed.shoot(0.6 * index).pixels for index in range(len(drive))],
        "fixed": [drawn_scene(rng).pixels],
    }
    return (
        _varied(view, reels[view], 2 * turn + place // 2, rng)
        for turn in count()
        for place, view in enumerate(_VIEWS)
    )


def _varied(view: View, reel: Sequence[Pixels], index: int, rng: np.random.Generator) -> _Picture:
    pixels = reel[index % len(reel)]
    if view == "fixed":
        return view, None, pixels ^ rng.integers(0, 2, pixels.shape, np.uint8)
    scale_x, scale_y = rng.uniform(0.5, 1.3) * rng.uniform(0.9, 1.1, 2)
    return view, 5.0 * index, np.asarray(cv2.resize(pixels, None, fx=scale_x, fy=scale_y), np.uint8)
