"""The steps that rebuild and measure the shipped model."""

import math
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

from ...models.obstacles.predictor import SHIPPED, ObstaclePredictor
from ...models.rails.predictor import RailPredictor
from ..commands import Data, HeldOut, Minutes, Model, Work, Workers, new_app, run
from ..rails.labels import read_picture
from . import measuring, recipe, surveying
from .frames import Survey, given_rails
from .materials import Materials
from .measuring import Watch, cutout_trials

app = new_app()


@app.command()
def survey(
    data: Data,
    work: Work,
    video: Annotated[
        Path, typer.Option(help="People who walk past a fixed camera.", exists=True, dir_okay=False)
    ],
) -> None:
    """Label the rides' rails and road users, and cut out real vehicles and pedestrians."""
    surveying.label_rails(data, work, RailPredictor.load())
    surveying.label_things(data, work)
    surveying.cut_out(data, work, video)


@app.command()
def mine(data: Data, work: Work, model: Model = SHIPPED) -> None:
    """Note what an earlier model falls for, so that `train` shows it more often."""
    surveying.mine_decoys(data, work, ObstaclePredictor.load(folder=model))


@app.command()
def train(
    data: Data,
    work: Work,
    only: Annotated[Literal["finder", "checker"] | None, typer.Option(help="Default: both.")] = None,
    steps: int = 20_000,
    minutes: Minutes = math.inf,
    batch: int = 96,
    reuse: Annotated[int, typer.Option(help="How often each picture is shown.")] = 12,
    learning_rate: float = 0.001,
    start_from: Annotated[
        Path | None, typer.Option(help="A folder of weights to use instead of ImageNet's.")
    ] = None,
    frozen: Annotated[bool, typer.Option(help="Keep the early layers, which cost a CPU most.")] = False,
    workers: Workers = 1,
    seed: int = 0,
) -> None:
    """Train the networks, on a GPU if there is one. The same command resumes after a kill."""
    from ..loop import Plan
    from . import fitting

    plan = Plan(
        steps=steps,
        minutes=minutes,
        batch=batch,
        reuse=reuse,
        learning_rate=learning_rate,
        seed=seed,
        workers=workers,
    )
    materials = Materials.read(data, work, surveying.load_survey(work))
    fitting.train(materials, [only] if only else list(recipe.NETWORKS), plan, start_from, work, frozen)


@app.command()
def export(data: Data, work: Work, out: Path) -> None:
    """Quantise the trained networks, and write the bundle OUT."""
    from .bundling import write_bundle

    write_bundle(work, Materials.read(data, work, surveying.load_survey(work)), out)


@app.command()
def cutouts(
    data: Data,
    model: Model = SHIPPED,
    cameras: Annotated[
        list[str] | None, typer.Option("--camera", help="Default: alpine and grey for the test.")
    ] = None,
    split: Annotated[HeldOut, typer.Option(help="Of both cut-outs and frames.")] = "test",
    each: Annotated[int, typer.Option(help="How often each cut-out is set on the track.")] = 10,
) -> None:
    """Measure how many held-out cut-outs are found on track that was not trained on."""
    cameras = cameras or (["alpine", "grey"] if split == "test" else ["sydney", "nordland"])
    frames = [frame for name in cameras for frame in recipe.frames(data, name, split, Survey())]
    sprites = recipe.cutouts(data, split)
    trials = list(cutout_trials(Watch.load(model), frames, given_rails(data), sprites, each))
    for trial in trials:
        if not trial.found:
            print(f"missed {trial.name}, {trial.height_px:.0f} px tall, in {trial.frame}")
    for light, relit in (("as photographed", False), ("relit to match", True)):
        these = [trial for trial in trials if trial.relit == relit]
        found, alarmed = sum(trial.found for trial in these), sum(trial.alarmed for trial in these)
        print(f"{len(sprites)} cut-outs, {light}: {found} of {len(these)} found, {alarmed} at least in part")


@app.command()
def rides(data: Data, model: Model = SHIPPED) -> None:
    """List every intrusion that is reported on the rides with a clear track."""
    watch = Watch.load(model)
    for camera in ("sydney", "nordland", "alpine", "grey"):
        for split in get_args(recipe.Split):
            paths = recipe.paths(data, camera, split)
            found = [(path, watch.intruders(read_picture(path))) for path in paths]
            for path, intruders in found:
                for each in intruders:
                    print(f"  {path.relative_to(data)}: {each.kind} {each.score:.2f} at {each.box}")
            if paths:
                print(f"{camera}, {split}: {sum(bool(each) for _, each in found)} of {len(paths)} frames")


@app.command()
def boxes(data: Data, model: Model = SHIPPED) -> None:
    """Measure how many of the labelled road users and yard workers are found, in frames not trained on."""
    predictor = ObstaclePredictor.load(folder=model)
    for camera in ("tram", "yard"):
        frames = recipe.frames(data, camera, "test" if camera == "yard" else "validation", Survey())
        found, labelled, others = measuring.labelled_found(predictor, frames)
        print(
            f"{camera}: {found} of {labelled} found in {len(frames)} pictures, and {others} unlabelled things"
        )


@app.command()
def crossing(data: Data, model: Model = SHIPPED) -> None:
    """Measure on the real road users of the Dutch ride."""
    for line in measuring.crossing(Watch.load(model), data / "dutch-ride"):
        print(line)


if __name__ == "__main__":
    run(app)
