"""`lineside bench`: speed against a baseline, measured side by side."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .setup import could_not_run


class Benchmark(StrEnum):
    posts = "posts"
    rails = "rails"
    clips = "clips"
    fasteners = "fasteners"
    landmarks = "landmarks"
    papers = "papers"
    floor = "floor"
    celery = "celery"
    realtime = "realtime"
    latency = "latency"
    scaling = "scaling"
    control = "control"
    gpu = "gpu"
    hosts = "hosts"
    console = "console"
    overload = "overload"
    distance = "distance"
    table = "table"


def bench(
    names: Annotated[list[Benchmark], typer.Argument(case_sensitive=False)],
    frames: Annotated[
        Path | None,
        typer.Option(help="A folder of real frames.", show_default="simulated", exists=True, file_okay=False),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Time Lineside against a baseline on this machine. Run it when nothing else is running."""
    from ..bench.clips import bench_clips
    from ..bench.console import bench_console
    from ..bench.fasteners import bench_fasteners
    from ..bench.growth import bench_distance, bench_table
    from ..bench.landmarks import bench_landmarks
    from ..bench.overload import bench_overload
    from ..bench.posts import bench_posts
    from ..bench.rails import bench_rails
    from ..bench.speed.costs import bench_celery, bench_floor, bench_papers
    from ..bench.speed.footage import on_footage
    from ..bench.speed.gpu import bench_gpu
    from ..bench.speed.hosts import bench_hosts
    from ..bench.speed.latency import bench_latency
    from ..bench.speed.rates import bench_control, bench_realtime, bench_scaling
    from ..infra.pictures import PictureError
    from ..models.bundles import BundleError
    from ..models.engines import EngineError
    from ..workers.devices import NoGpu

    benchmarks = {
        Benchmark.posts: bench_posts,
        Benchmark.rails: bench_rails,
        Benchmark.clips: bench_clips,
        Benchmark.fasteners: bench_fasteners,
        Benchmark.landmarks: bench_landmarks,
        Benchmark.papers: on_footage(bench_papers),
        Benchmark.floor: on_footage(bench_floor),
        Benchmark.celery: on_footage(bench_celery),
        Benchmark.realtime: on_footage(bench_realtime),
        Benchmark.latency: on_footage(bench_latency),
        Benchmark.scaling: on_footage(bench_scaling),
        Benchmark.control: on_footage(bench_control),
        Benchmark.gpu: on_footage(bench_gpu),
        Benchmark.hosts: on_footage(bench_hosts),
        Benchmark.console: bench_console,
        Benchmark.overload: bench_overload,
        Benchmark.distance: bench_distance,
        Benchmark.table: bench_table,
    }
    with could_not_run(BundleError, EngineError, NoGpu, PictureError):
        results = {name.value: benchmarks[name](frames) for name in dict.fromkeys(names)}
    if as_json:
        print(json.dumps(results))
        return
    for name, figures in results.items():
        print(name, *(f"  {key.replace('_', ' ')}: {value}" for key, value in figures.items()), sep="\n")
