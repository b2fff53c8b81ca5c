"""The commands that measure the fixed camera's model."""

import time
from collections import Counter
from typing import Annotated

import cv2
import typer

from ...models.fixed.predictor import SHIPPED, FixedPredictor
from ...models.obstacles.predictor import ObstaclePredictor
from ...simulator.fixed.days import Day
from ..commands import Data, HeldOut, Model, new_app, run
from . import trials
from .yard import measure

app = new_app()


@app.callback()
def fixed() -> None:
    cv2.setNumThreads(0)


@app.command()
def days(
    data: Data,
    split: HeldOut = "test",
    count: Annotated[int, typer.Option(min=1, help="Cameras, each with its own scene and weather.")] = 4,
    hours: Annotated[float, typer.Option(min=0.1, help="Into which each one's day is squeezed.")] = 24,
    fps: Annotated[float, typer.Option(min=0.01)] = 0.1,
    trains: Annotated[int, typer.Option(min=1)] = 72,
    intruders: Annotated[int, typer.Option(min=0, help="No more than there are trains.")] = 20,
    model: Model = SHIPPED,
) -> None:
    """Count the false alarms and the intruders found on simulated days."""
    predictor, total = FixedPredictor.load(folder=model), Counter[str]()
    for seed, (name, scene) in enumerate(trials.scenes(data, split, count), trials.FIRST_SEED[split]):
        counts, _ = trials.watched(predictor, Day.random(scene, seed, 3600 * hours, trains, intruders), fps)
        print(f"{name}: {dict(counts)}", flush=True)
        total.update(counts)
    print(f"In all, {count * hours:g} hours in {time.process_time():.0f} CPU-seconds: {dict(total)}")


@app.command()
def yard(data: Data, model: Model = SHIPPED) -> None:
    """Count the workers found in the real yard pictures."""
    print(dict(measure(FixedPredictor.load(folder=model), ObstaclePredictor.load(), data)))


if __name__ == "__main__":
    run(app)
