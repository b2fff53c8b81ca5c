"""The steps that rebuild and measure the shipped model."""

import functools
import math
import shutil
from pathlib import Path
from typing import Annotated

import cv2
import typer

from ...models.rails.predictor import NETWORK, SHIPPED, RailPredictor
from ..commands import Data, HeldOut, Minutes, Model, StartFrom, Work, Workers, new_app, run
from . import recipe, trials
from .labels import Labelled, read_picture, write_label
from .metric import Tally
from .recipe import Camera
from .samples import scene_samples

app = new_app()
LeaveOut = Annotated[
    list[Camera] | None, typer.Option(help="A camera to keep out of everything, to measure on. Repeatable.")
]
_WEIGHTS = f"{NETWORK}.safetensors"
_RIDE_LABELS = "labels"


def _cameras(leave_out: list[Camera] | None) -> list[Camera]:
    cameras = [camera for camera in Camera if camera not in (leave_out or ())]
    if not cameras:
        raise typer.BadParameter("Leave at least one camera in.")
    return cameras


@app.command()
def train(
    data: Data,
    work: Work,
    leave_out: LeaveOut = None,
    steps: int = 8000,
    minutes: Minutes = math.inf,
    batch: Annotated[int, typer.Option(min=2)] = 32,
    learning_rate: float = 0.0025,
    start_from: StartFrom = None,
    workers: Workers = 1,
    seed: int = 0,
) -> None:
    """Train, on a GPU if there is one, with the rides if `label` has run. The same command resumes."""
    import torch
    from safetensors.torch import load_file

    from ...models.networks import build_network
    from ..loop import Plan, fit
    from .loss import grid_loss
    from .views import views

    cv2.setNumThreads(0)
    materials = recipe.materials(data, _cameras(leave_out), work / _RIDE_LABELS)
    torch.manual_seed(seed)
    network = build_network(recipe.GRID, pretrained=start_from is None)
    if start_from:
        network.load_state_dict(load_file(start_from))
    plan = Plan(
        steps=steps,
        minutes=minutes,
        batch=batch,
        learning_rate=learning_rate,
        reuse=batch // 2,
        seed=seed,
        workers=workers,
    )
    work.mkdir(parents=True, exist_ok=True)
    draw, vary = functools.partial(scene_samples, materials), functools.partial(views, recipe.SIZES_WH)
    fit(network, draw, grid_loss, plan, work / _WEIGHTS, vary)


@app.command()
def label(data: Data, work: Work, leave_out: LeaveOut = None) -> None:
    """Label the rides with the network that `train` left in WORK, for a second `train` to use."""
    from .teacher import Teacher

    teacher = Teacher(recipe.GRID, work / _WEIGHTS)
    shutil.rmtree(work / _RIDE_LABELS, ignore_errors=True)
    for camera in _cameras(leave_out):
        paths, kept = recipe.ride(data, camera), 0
        for path in paths:
            pixels = read_picture(path)
            if (rails := teacher.label(pixels)).left:
                target = work / _RIDE_LABELS / camera / f"{path.stem}.json"
                write_label(Labelled(path, rails), (pixels.shape[1], pixels.shape[0]), target)
                kept += 1
        print(f"{camera}: {kept} of {len(paths)} frames labelled")


@app.command()
def export(
    data: Data,
    work: Work,
    out: Path,
    leave_out: LeaveOut = None,
    examples: Annotated[int, typer.Option(help="Pictures that set the int8 ranges.", min=1)] = 192,
) -> None:
    """Quantise the trained network, and write the bundle OUT. Leave out what `train` left out."""
    from .bundling import write_bundle

    write_bundle(data, _cameras(leave_out), work / _WEIGHTS, out, examples)


@app.command()
def measure(
    data: Data,
    model: Model = SHIPPED,
    camera: Annotated[list[Camera] | None, typer.Option(help="Repeatable.", show_default="all")] = None,
    change: Annotated[trials.Change, typer.Option(help="Alter the frames first.")] = "none",
    test: Annotated[bool, typer.Option(help="Use the frames that no model is trained on.")] = False,
) -> None:
    """Measure on real frames, camera by camera."""
    predictor, total = RailPredictor.load(folder=model), Tally()
    for each in camera or Camera:
        if frames := recipe.labelled(data, each, test):
            total += (tally := trials.real_tally(predictor, frames, change))
            print(f"{each:9} {tally}")
    print(f"{'all':9} {total}")


@app.command()
def simulated(data: Data, model: Model = SHIPPED, split: HeldOut = "test", frames: int = 200) -> None:
    """Measure on simulated frames, case by case."""
    predictor, layouts = RailPredictor.load(folder=model), recipe.layouts(data)
    first = trials.TEST_SEED if split == "test" else trials.VALIDATION_SEED
    for case in trials.CASES:
        print(f"{case:9} {trials.simulated_tally(predictor, case, range(first, first + frames), layouts)}")


if __name__ == "__main__":
    run(app)
