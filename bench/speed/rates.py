"""How many frames a second the whole system carries: live, on one core and on two, and with no detector."""

import statistics
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from ...schemas.frames import FRAMES_STREAM
from ..faults import scripted
from . import no_op
from .footage import RATES, Footage, for_seconds, in_time
from .rival import rival
from .system import System, running

_LIVE_FRAMES_PER_S = sum(RATES.values())
_TRY_S, _MOST_TRIES, _STEP = 15, 5, 0.95
_MOST_GROWTH = 0.01
"""Of the frames that come, the share that may seem to stay behind. The backlog wavers by as much."""
_NO_OP = "landmarks"


def at_their_times(
    system: System, messages: Iterable[tuple[float, str]], before_each: Callable[[str], None] = lambda _: None
) -> None:
    """Each is sent when so many seconds have passed, whether the workers keep up or not."""
    began_s = time.monotonic()
    for due_s, message in messages:
        time.sleep(max(0, began_s + due_s - time.monotonic()))
        before_each(message)
        system.stack.redis.xadd(FRAMES_STREAM, {"json": message})


def bench_realtime(folder: Path, footage: Footage) -> dict[str, object]:
    """Starts from the rate at which a burst is worked off, and goes down until the backlog does not grow."""
    with running(folder / "ours", footage) as system:
        factor, tries = system.frames_per_s(for_seconds(10)) / _LIVE_FRAMES_PER_S, list[dict[str, float]]()
        held = 0.0
        while not held and len(tries) < _MOST_TRIES:
            factor *= _STEP
            growth, behind_s = _live(system, factor)
            tries.append(
                {"ratio": round(factor, 2), "growth": round(growth, 3), "behind_s": round(behind_s, 2)}
            )
            held = factor if growth <= _MOST_GROWTH and behind_s < 1 else 0
            system.drain()
        return {
            "ratio": round(held, 2),
            "km_per_h": round(160 * held),
            "frames_per_s": {camera: round(rate * held, 1) for camera, rate in RATES.items()},
            "tries": tries,
            **system.described(),
        }


def _live(system: System, factor: float) -> tuple[float, float]:
    """The backlog's growth over the last two thirds, as a share of what came, and its end in seconds."""
    run, rate, samples = system.new_run(), factor * _LIVE_FRAMES_PER_S, list[tuple[float, int]]()

    def sample(_: str) -> None:
        if not samples or time.monotonic() > samples[-1][0] + 0.25:
            samples.append((time.monotonic(), system.undone()))

    frames = in_time(for_seconds(_TRY_S * factor))
    at_their_times(system, [(s / factor, system.footage.message(run, it, n)) for s, it, n in frames], sample)
    times_s, undone = zip(*samples[len(samples) // 3 :], strict=True)
    return statistics.linear_regression(times_s, undone).slope / rate, statistics.mean(undone[-4:]) / rate


def bench_scaling(folder: Path, footage: Footage) -> dict[str, object]:
    rates, about = {1: list[float](), 2: list[float]()}, {}
    for turn, cores in enumerate((1, 2, 1, 2)):
        with running(folder / str(turn), footage, cores) as system:
            rates[cores].append(system.frames_per_s(for_seconds(7 * cores)))
            about = system.described()
    one, two = map(statistics.mean, rates.values())
    return {
        "ratio": round(two / one, 2),
        "frames_per_s": round(two, 1),
        "baseline_frames_per_s": round(one, 1),
        **about,
    }


def bench_control(folder: Path, footage: Footage) -> dict[str, object]:
    """Neither side reads a frame's file."""
    path = scripted.install(folder / "site", no_op.__name__)
    ours, theirs = list[float](), list[float]()
    with (
        running(folder / "ours", footage, config=f'detectors = ["{_NO_OP}"]', PYTHONPATH=path) as system,
        rival(folder / "theirs", footage, _NO_OP, PYTHONPATH=path) as ordinary,
    ):
        system.frames_per_s({"downward": 15_000})  # Until the workers have measured what a frame costs.
        for _ in range(3):
            theirs.append(3000 / ordinary.play({"downward": 3000}).wall_s)
            ours.append(system.frames_per_s({"downward": 40_000}))
        return {
            "ratio": round(statistics.median(ours) / statistics.median(theirs), 2),
            "frames_per_s": round(statistics.median(ours)),
            "baseline": "An ordinary Celery pipeline",
            "baseline_frames_per_s": round(statistics.median(theirs)),
            "memory_mb": system.memory_mb(),
        }
