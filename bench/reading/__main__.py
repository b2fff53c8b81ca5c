"""The paper's reader and Lineside's, each given the same true boxes: `python -m lineside.bench.reading`."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import cv2
import typer

from ...models.posts.predictor import PostPredictor
from ...simulator.signs.lettering import find_typefaces
from ...training.commands import Data, HeldOut
from ...training.posts import recipe
from ...training.trackbed.scoring import rate
from .lenet import PaperReader
from .posts import Sighting, dutch_boards, simulated

_DIGITS_PX = {"far": (8, 16), "near": (16, 40)}
_SEEDS = {"validation": 1_000_000, "test": 2_000_000}


def main(
    data: Data,
    fonts: Annotated[Path, typer.Option(exists=True, file_okay=False)] = Path("/usr/share/fonts"),
    split: HeldOut = "test",
    posts: Annotated[int, typer.Option(help="Simulated ones, at each distance.", min=1)] = 1000,
    learn_from: Annotated[int, typer.Option(help="Simulated posts for LeNet.", min=50)] = 6000,
    steps: Annotated[int, typer.Option(min=10)] = 4000,
) -> None:
    cv2.setNumThreads(1)
    trial = recipe.materials("validation", data, fonts)
    families = [[each] for each in find_typefaces([fonts]) if recipe.split_of(each) == "train"]
    theirs = PaperReader(simulated(replace(trial, families=families), (8, 40), learn_from, seed=0), steps)
    ours = PostPredictor.load()
    print(f"LeNet learnt from {theirs.learnt_from:,} characters")
    if split == "test":
        trial = recipe.materials(split, data, fonts)
        _compare("Dutch ride", dutch_boards(data / recipe.DUTCH_RIDE), theirs, ours)
    for seed, (name, digit_px) in enumerate(_DIGITS_PX.items(), _SEEDS[split]):
        _compare(f"Simulated, {name}", simulated(trial, digit_px, posts, seed), theirs, ours)


def _compare(name: str, posts: Iterable[Sighting], theirs: PaperReader, ours: PostPredictor) -> None:
    counts = Counter[tuple[str, str]]()
    for post in posts:
        ((_, reading),) = ours.reader.read([(post.pixels, post.box)])
        outcomes = {
            "posts": True,
            "the paper's digits": theirs.digits(post) == _digits(post.text),
            "our digits": _digits(reading.text) == _digits(post.text),
            "our kind and text": (reading.label, reading.text) == ("km", post.text),
        }
        counts.update(
            {(group, what): right for group in ("all", post.style) for what, right in outcomes.items()}
        )
    for (group, what), right in sorted(counts.items()):
        if what != "posts":
            print(f"{name}, {group}, {what}: {rate(right, counts[group, 'posts'])}")


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


if __name__ == "__main__":
    typer.run(main)
