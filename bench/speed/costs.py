"""What the whole system's CPU time is, beside the papers', the floor's and an ordinary pipeline's."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from pathlib import Path
from statistics import mean
from typing import TypeVar

from ...models.engines import EngineError
from ..timing import cpu_ms_in_turn
from .bare import Bare
from .footage import RATES, Camera, Footage
from .rival import rival
from .system import Spent, running

Key = TypeVar("Key", bound=str)

_ROUNDS = 2
_LAPS = 4
"""Of the footage, in one run."""
_NOISE = 0.02
"""Of the floor. Less CPU than this beyond it cannot be told from none."""


def bench_papers(folder: Path, footage: Footage) -> dict[str, object]:
    try:
        from .papers import paper_backbones
    except ModuleNotFoundError as error:
        raise EngineError(f"{error}. The papers' networks need the extra: pip install '.[train]'") from error
    backbones, theirs, ours = paper_backbones(), list[dict[str, float]](), list[dict[Camera, float]]()
    with running(folder / "ours", footage) as system:
        for _ in range(_ROUNDS):
            theirs.append(cpu_ms_in_turn(backbones, rounds=1))
            ours.append({camera: _ms(system.play, footage, camera, laps=8).total() for camera in RATES})
        about = system.described()
    their_ms, our_ms = _means(theirs), _means(ours)
    return {
        "ratio": round(sum(their_ms.values()) / sum(our_ms.values()), 2),
        "cpu_ms": round(sum(our_ms.values()), 2),
        "cpu_ms_by_camera": our_ms,
        "baseline": "The papers' five backbones in eager torch",
        "baseline_cpu_ms": round(sum(their_ms.values()), 2),
        "baseline_cpu_ms_by_paper": their_ms,
        "baseline_precision": "f32",
        "baseline_input_size": "800x800, 416x416, 256x256, 473x473 and 300x300",
        **about,
    }


def bench_floor(folder: Path, footage: Footage) -> dict[str, object]:
    bare, ms, by_process = Bare(footage), dict[str, dict[str, float]](), dict[str, object]()
    with running(folder / "ours", footage) as system:
        for camera in RATES:
            sides, roles = list[dict[str, float]](), list[Counter[str]]()
            for _ in range(_ROUNDS):
                floors = {
                    "floor_ms": bare.cpu_ms(camera),
                    "shared_floor_ms": bare.cpu_ms(camera, shared=True),
                }
                roles.append(_ms(system.play, footage, camera))
                sides.append(floors | {"cpu_ms": roles[-1].total()})
            own = _means(sides)
            ms[camera] = {"ratio": round(own["floor_ms"] / own["cpu_ms"], 3), **own}
            by_process[f"{camera}_ms_by_process"] = _means(roles)
        about = system.described()
    worse = min(ms.values(), key=lambda each: each["ratio"])
    worst = {"ratio": worse["ratio"], "cpu_ms": worse["cpu_ms"], "baseline_cpu_ms": worse["floor_ms"]}
    return {**worst, **ms, **by_process, **about}


def bench_celery(folder: Path, footage: Footage) -> dict[str, object]:
    bare, sides = Bare(footage), list[dict[str, float]]()
    with running(folder / "ours", footage) as system, rival(folder / "theirs", footage) as ordinary:
        for _, camera in product(range(_ROUNDS), RATES):
            sides.append(
                {
                    "floor": bare.cpu_ms(camera),
                    "theirs": _ms(ordinary.play, footage, camera, laps=2).total(),
                    "ours": _ms(system.play, footage, camera, laps=2).total(),
                    "shared": bare.cpu_ms(camera, shared=True),
                }
            )
        about = system.described()
    floor, theirs, ours, shared = (len(RATES) * ms for ms in _means(sides).values())
    return {
        "ratio": round((theirs - floor) / max(ours - floor, _NOISE * floor), 2),
        "is_lower_bound": ours - floor < _NOISE * floor,
        "ratio_without_sharing": round((theirs - floor) / max(ours - shared, _NOISE * floor), 2),
        "cpu_ms": round(ours, 2),
        "baseline": "An ordinary Celery pipeline",
        "baseline_cpu_ms": round(theirs, 2),
        "floor_ms": round(floor, 2),
        "shared_floor_ms": round(shared, 2),
        **about,
    }


def _ms(
    play: Callable[[Mapping[Camera, int]], Spent], footage: Footage, camera: Camera, laps: int = _LAPS
) -> Counter[str]:
    """For one frame, by process."""
    frames = laps * len(footage.files[camera])
    return Counter({role: 1000 * cpu_s / frames for role, cpu_s in play({camera: frames}).cpu_s.items()})


def _means(rounds: Sequence[Mapping[Key, float]]) -> dict[str, float]:
    return {key: round(mean(each.get(key, 0) for each in rounds), 2) for key in rounds[0]}
