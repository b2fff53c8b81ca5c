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
    from ..infra.pictures import PictureError
    from ..models.bundles import BundleError
    from ..models.engines import EngineError

    benchmarks = {
        Benchmark.posts: bench_posts,
        Benchmark.rails: bench_rails,
        Benchmark.clips: bench_clips,
        Benchmark.fasteners: bench_fasteners,
        Benchmark.landmarks: bench_landmarks,
        Benchmark.console: bench_console,
        Benchmark.overload: bench_overload,
        Benchmark.distance: bench_distance,
        Benchmark.table: bench_table,
    }
    with could_not_run(BundleError, EngineError, PictureError):
        results = {name.value: benchmarks[name](frames) for name in dict.fromkeys(names)}
    if as_json:
        print(json.dumps(results))
        return
    for name, figures in results.items():
        print(name, *(f"  {key.replace('_', ' ')}: {value}" for key, value in figures.items()), sep="\n")
