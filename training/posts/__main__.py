"""The steps that rebuild and measure the shipped model."""

import functools
import math
from pathlib import Path
from typing import Annotated, Literal

import typer

from ...models.posts.predictor import SHIPPED, PostPredictor
from ...simulator.ride import IN_SERVICE
from ...simulator.scoring import Score
from ..commands import Data, HeldOut, Minutes, Model, StartFrom, Work, Workers, new_app, run
from . import recipe, samples
from .boards import read_boards
from .passes import score_passes, score_positions
from .survey import Survey, survey

app = new_app()
Fonts = Annotated[
    Path, typer.Option(help="Searched for TrueType and OpenType fonts.", exists=True, file_okay=False)
]
FONTS = Path("/usr/share/fonts")
_SURVEY = "survey.json"


def _surveyed(work: Path) -> Survey | None:
    return Survey.model_validate_json((work / _SURVEY).read_bytes()) if (work / _SURVEY).exists() else None


@app.command("survey")
def survey_backgrounds(data: Data, work: Work, model: Model = SHIPPED) -> None:
    """Find the real signs and the decoys in the backgrounds with an earlier model, for `train` to use."""
    boards = data / recipe.DUTCH_RIDE / "boards.csv"
    found = survey(
        PostPredictor.load(folder=model), data, recipe.training_paths(data), boards, _surveyed(work)
    )
    work.mkdir(parents=True, exist_ok=True)
    (work / _SURVEY).write_text(found.model_dump_json(), encoding="utf-8")


@app.command()
def train(
    network: Literal["finder", "reader"],
    data: Data,
    work: Work,
    fonts: Fonts = FONTS,
    steps: int = 30_000,
    minutes: Minutes = math.inf,
    batch: Annotated[
        int | None, typer.Option(help="Default: 128 for the finder, 512 for the reader.")
    ] = None,
    learning_rate: float = 0.0015,
    start_from: StartFrom = None,
    workers: Workers = 1,
    seed: int = 0,
) -> None:
    """Train one network, on a GPU if there is one. The same command resumes after a kill."""
    import torch
    from safetensors.torch import load_file

    from ...models.networks import build_network
    from ..loop import Plan, fit
    from ..losses import box_loss, reader_loss
    from ..variation import vary_boxes, vary_crops

    materials = recipe.materials("train", data, fonts, _surveyed(work))
    if network == "finder":
        spec, loss, vary, size = recipe.FINDER, box_loss, vary_boxes, 128
        draw = functools.partial(samples.finder_samples, materials, spec)
    else:
        spec, loss, vary, size = recipe.READER, reader_loss, vary_crops, 512
        draw = functools.partial(samples.reader_samples, materials, spec)
    torch.manual_seed(seed)
    module = build_network(spec, pretrained=start_from is None)
    if start_from:
        module.load_state_dict(load_file(start_from))
    plan = Plan(
        steps=steps,
        minutes=minutes,
        batch=batch or size,
        learning_rate=learning_rate,
        seed=seed,
        workers=workers,
    )
    work.mkdir(parents=True, exist_ok=True)
    fit(module, draw, loss, plan, work / f"{network}.safetensors", vary)


@app.command()
def export(data: Data, work: Work, out: Path, fonts: Fonts = FONTS) -> None:
    """Quantise the trained networks, calibrate the reader's confidence, and write the bundle OUT."""
    from .bundling import write_bundle

    write_bundle(
        work, recipe.materials("train", data, fonts), recipe.materials("validation", data, fonts), out
    )


@app.command()
def boards(data: Data, model: Model = SHIPPED) -> None:
    """Measure on the real boards of the Dutch ride."""
    read = list(read_boards(PostPredictor.load(folder=model), data / recipe.DUTCH_RIDE))
    for board in read:
        found = (
            f"{board.found.kind} {board.found.text} ({board.found.score:.3f})" if board.found else "nothing"
        )
        verdict = "" if board.right else "WRONG"
        print(f"{board.file}  {board.width_px:3.0f} px  {board.text:5} {found:24} {verdict}")
    for part, held_out in (("development", False), ("held-out", True)):
        here = [board for board in read if (board.file > recipe.LAST_DEVELOPMENT_FRAME) == held_out]
        for what, chosen in (
            (
                "boards of 20 px or more read exactly",
                [b for b in here if b.is_kilometre and b.width_px >= 20],
            ),
            ("smaller boards read exactly", [b for b in here if b.is_kilometre and b.width_px < 20]),
            ("other signs not taken for a post", [b for b in here if not b.is_kilometre]),
        ):
            print(f"{part}: {sum(board.right for board in chosen)} of {len(chosen)} {what}")


@app.command()
def passes(
    data: Data,
    light: Literal["day", "night"],
    fonts: Fonts = FONTS,
    model: Model = SHIPPED,
    split: HeldOut = "test",
    drives: Annotated[int, typer.Option(help="Each passes about 20 posts.")] = 104,
    harshness: Annotated[
        float, typer.Option(min=0, max=1, help="Of wear and glare. At 1, some posts are past reading.")
    ] = IN_SERVICE,
    whole_frames: Annotated[
        bool, typer.Option(help="Search whole frames, not a window round each sign.")
    ] = False,
) -> None:
    """Measure on simulated passes how many posts are read right."""
    predictor, materials = PostPredictor.load(folder=model), recipe.materials(split, data, fonts)
    seeds = _seeds(split, 1 + (light == "night"), drives)
    total = sum(score_passes(predictor, materials, seeds, light == "night", harshness, whole_frames), Score())
    print(
        f"{light}: {total.read_right} of {total.passes} passes read right, {total.accepted} accepted as fixes"
    )
    print(f"{len(total.wrong_fixes)} wrong fixes accepted")


@app.command()
def positions(
    data: Data, fonts: Fonts = FONTS, model: Model = SHIPPED, split: HeldOut = "test", drives: int = 32
) -> None:
    """Measure on simulated drives how well models and estimator together place each frame."""
    predictor, materials = PostPredictor.load(folder=model), recipe.materials(split, data, fonts)
    for case, faulty in (("exact posts", False), ("slip and misplaced posts", True)):
        total = sum(score_positions(predictor, materials, _seeds(split, 3 + faulty, drives), faulty), Score())
        print(
            f"{case}: {total.accepted} of {total.passes} posts accepted, {len(total.wrong_fixes)} wrong fixes"
        )
        for name, errors in (("final", total.final), ("live", total.live)):
            print(
                f"  {name}: {errors.placed:.1%} of {len(errors.error_m)} frames placed, 95 % of them within "
                f"{errors.p95_m:.2f} m, {errors.covered:.1%} within the stated uncertainty "
                f"(median {errors.median_uncertainty_m:.1f} m)"
            )


def _seeds(split: HeldOut, block: int, count: int) -> range:
    first = 100_000 * block + (2_000_000 if split == "test" else 0)
    return range(first, first + count)


if __name__ == "__main__":
    run(app)
