"""One detector over a labelled set, a picture at a time."""

import functools
import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from ...models.ahead import ahead
from ...models.bundles import Bundle, Folders, shipped
from ...schemas.config import Rules
from ...schemas.pictures import Picture
from ..labels.sets import Labelled
from .clips import Clips
from .curves import curves
from .examiner import Examiner, Setting
from .fasteners import Fasteners
from .figures import Figure, Measure
from .landmarks import Landmarks
from .leaks import fingerprint, trained_on
from .marking import Book, Marks
from .obstacles import Obstacles
from .posts import Posts
from .rails import Rails
from .results import Evaluation, EvaluationError, Measured

EXAMINERS: dict[str, type[Examiner]] = {
    "posts": Posts,
    "rails": Rails,
    "obstacles": Obstacles,
    "fasteners": Fasteners,
    "clips": Clips,
    "landmarks": Landmarks,
}
_MISTAKES = Measure("Mistakes of all kinds", ("mistakes",), "tenth")


class Decode(Protocol):
    """`infra.pictures.decode`, which the workers use. It raises a `ValueError` for a bad picture."""

    def __call__(self, data: bytes, *, grey: bool = False) -> Picture: ...


def evaluate(
    detector: str,
    examples: Sequence[Labelled],
    decode: Decode,
    bundles: Folders | None = None,
    *,
    rules: Rules | None = None,
    least_iou: float | None = None,
    on_picture: Callable[[], object] = lambda: None,
) -> Evaluation:
    """`bundles` are folders by name. One that is left out is the shipped one."""
    if detector not in EXAMINERS:
        raise EvaluationError(f"{detector} cannot be evaluated, only {', '.join(EXAMINERS)}.")
    kind = EXAMINERS[detector]
    folders = {name: (bundles or {}).get(name) or shipped(name) for name in kind.BUNDLES}
    labelled = {name for each in examples for name in each.classes}
    examiner = kind(Setting(folders=folders, rules=rules or Rules(), labelled=labelled))
    least_iou = least_iou or kind.LEAST_IOU
    book, digest, unreadable = Book(), hashlib.sha256(), dict[str, str]()
    seen: list[tuple[str, str]] = []
    openings = ahead(functools.partial(_opened, decode, kind.GREY), examples, 1)
    for example, opening in zip(examples, openings, strict=True):
        try:
            mark, picture = opening.result()
        except (OSError, ValueError) as error:
            unreadable[str(example.path)] = str(error)
        else:
            examiner.mark(picture, Marks(book, example, least_iou))
            seen.append((mark, example.scene or str(example.path)))
            digest.update(repr((mark, example.label, example.shapes, example.harmless)).encode())
        on_picture()
    if not seen:
        why = next((f": {file}: {fault}" for file, fault in unreadable.items()), "")
        raise EvaluationError(f"There is no picture to measure on{why}.")
    figures = figures_of(kind, book)
    has_background = any(each.harmless or not each.partial for each in examples)
    if not has_background and all(each.unit == "count" or each.guard == "none" for each in figures.values()):
        raise EvaluationError(f"No picture has a label that counts for {detector}.")
    confusion: dict[str, dict[str, int]] = {}
    for (truth, called), count in sorted(book.confusion.items()):
        confusion.setdefault(truth, {})[called] = count
    return Evaluation(
        detector=detector,
        bundles={name: _measured(folder, seen) for name, folder in folders.items()},
        pictures=len(seen),
        scenes=len(book.scenes),
        digest=digest.hexdigest()[:16],
        model_labelled=sum(each.model_labelled for each in examples),
        least_iou=least_iou,
        figures=figures,
        confusion=confusion,
        curves=curves(book),
        mistakes=tuple(sorted(book.mistakes, key=lambda each: -each.weight)),
        unreadable=unreadable,
    )


def figures_of(kind: type[Examiner], book: Book) -> dict[str, Figure]:
    scenes, measures = list(book.scenes.values()), {**kind.MEASURES, "mistakes": _MISTAKES}
    return {key: figure for key, each in measures.items() if (figure := each.figure(scenes))}


def _opened(decode: Decode, grey: bool, example: Labelled) -> tuple[str, Picture]:
    data = example.data()
    return fingerprint(data), decode(data, grey=grey)


def _measured(folder: Path, seen: Sequence[tuple[str, str]]) -> Measured:
    bundle = Bundle.open(folder)
    leaked, same_scene = trained_on(bundle.manifest, seen)
    return Measured(
        folder=str(folder),
        version=bundle.version,
        trained_on=leaked if bundle.manifest.trained_pictures else None,
        same_scene=same_scene,
        sources=tuple(source.name for source in bundle.manifest.trained_on),
    )
