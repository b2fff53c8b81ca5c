"""The commands that measure the shipped model."""

from typing import Annotated

import typer

from ...models.rails.predictor import SHIPPED, RailPredictor
from ..commands import Data, HeldOut, Model, new_app, run
from . import recipe, trials
from .metric import Tally
from .recipe import Camera

app = new_app()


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
