"""The commands that measure the shipped model."""

from typing import Annotated, get_args

import typer

from ...models.obstacles.predictor import SHIPPED, ObstaclePredictor
from ..commands import Data, HeldOut, Model, new_app, run
from ..rails.labels import read_picture
from . import measuring, recipe
from .frames import Survey, given_rails
from .measuring import Watch, cutout_trials

app = new_app()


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
