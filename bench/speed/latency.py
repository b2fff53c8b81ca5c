"""From a frame's XADD to its intrusion's event at a consumer of the stream."""

import json
import math
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import cv2
import numpy as np

from ... import models
from ...infra.pictures import decode
from ...infra.servers.programs import StackError
from ...simulator.drives import make_drive
from ...simulator.intruders import Intruder
from ...simulator.ride import render_ride
from ...simulator.routes import make_route
from .bare import Bare
from .footage import RATES, Footage, for_seconds, in_time
from .rates import at_their_times
from .system import System, offer, running

_LOAD = 0.5
_PROBES, _EVERY = 100, 2
"""So many forward frames show an intruder, and they are every so many."""
_APART_S = 10
"""By its own clock and odometer the vehicle goes on for this long before each, so that it is a new thing."""
_BACKLOG = 10_000


def bench_latency(folder: Path, footage: Footage) -> dict[str, object]:
    bare_ms = Bare(footage).cpu_ms("forward")
    clear, intruded = _sorted_out(footage)
    with running(folder / "ours", replace(footage, files={**footage.files, "forward": clear})) as system:
        half_load = _delays_ms(system, intruded)
        system.drain()
        offer(
            system.stack.redis,
            system.footage.messages(system.new_run(), for_seconds(_BACKLOG / sum(RATES.values()))),
        )
        time.sleep(6)  # Frames that have only just come count as live.
        behind, left = _delays_ms(system, intruded), system.undone()
        about = system.described()
    cases = {"half_load_ms": _quantiles(half_load), "behind_backlog_ms": _quantiles(behind)}
    return {
        "ratio": round(max(case["p99"] for case in cases.values()) / bare_ms, 2),
        "baseline_cpu_ms": round(bare_ms, 2),
        **cases,
        "intrusions": len(half_load) + len(behind),
        "backlog_left": left,
        **about,
    }


def _sorted_out(footage: Footage) -> tuple[list[Path], list[Path]]:
    """The forward files that show nothing, and those with an intrusion. If none has, a person is drawn."""
    rails, files = models.load("rails"), footage.files["forward"]
    seen = {file: rails(decode(file.read_bytes()).pixels) for file in files}
    intruded = [file for file, it in seen.items() if not it.unseen and any(o.intrudes for o in it.obstacles)]
    if not intruded:
        drive = make_drive(make_route(0, length_m=100), 0, fps=5)
        pixels = next(render_ride(drive, 0, intruders=[Intruder(distance_m=drive.distance_m[0] + 30)]))
        intruded = [files[0].with_name("intruded.jpg")]
        cv2.imwrite(str(intruded[0]), pixels)
    return [file for file, it in seen.items() if not it.obstacles], intruded


def _delays_ms(system: System, intruded: list[Path]) -> list[float]:
    run, messages, probes = system.new_run(), list[tuple[float, str]](), dict[str, datetime]()
    for time_s, camera, seq in in_time(for_seconds(_PROBES * _EVERY / RATES["forward"])):
        number = math.floor(time_s * RATES["forward"] / _EVERY + 1e-6)
        file = intruded[number % len(intruded)] if camera == "forward" and seq % _EVERY == 0 else None
        messages.append((time_s / _LOAD, system.footage.message(run, camera, seq, file, _APART_S * number)))
        if file:
            probes[messages[-1][1]] = datetime.fromisoformat(json.loads(messages[-1][1])["captured_at"])
    sent_s, heard_s = dict[datetime, float](), dict[datetime, float]()

    def note(message: str) -> None:
        if message in probes:
            sent_s[probes[message]] = time.monotonic()

    with ThreadPoolExecutor(1) as pool:
        sending, deadline_s = (
            pool.submit(at_their_times, system, messages, note),
            time.monotonic() + messages[-1][0] + 10,
        )
        while len(heard_s.keys() & sent_s.keys()) < len(probes) and time.monotonic() < deadline_s:
            for event in system.events(0.5):
                alarm = event["data"]
                if event["subject"] == run and alarm.get("kind") == "intrusion":
                    heard_s.setdefault(datetime.fromisoformat(alarm["last_seen_at"]), time.monotonic())
        sending.result()
    if unheard := sent_s.keys() - heard_s.keys():
        raise StackError(f"{len(unheard)} of {len(probes)} intrusions made no event")
    return [1000 * (heard_s[taken] - at_s) for taken, at_s in sent_s.items()]


def _quantiles(delays_ms: list[float]) -> dict[str, float]:
    return {f"p{share}": round(float(np.percentile(delays_ms, share)), 1) for share in (50, 90, 99)}
