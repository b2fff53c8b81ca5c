"""The commands that measure the shipped model."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ...models.posts.predictor import SHIPPED, PostPredictor
from ...simulator.ride import IN_SERVICE
from ...simulator.scoring import Score
from ..commands import Data, HeldOut, Model, new_app, run
from ..inputs import FONTS
from . import recipe
from .boards import read_boards
from .passes import score_passes, score_positions

app = new_app()
Fonts = Annotated[
    Path, typer.Option(help="Searched for TrueType and OpenType fonts.", exists=True, file_okay=False)
]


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
