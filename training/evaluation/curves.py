"""The curves that the marks can give."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from ...schemas.record import Record
from .figures import f1
from .marking import OVERLAPS, Book, at_iou, keys_of

Points = tuple[tuple[float, float], ...]
_MOST_POINTS = 100
_BINS, _LEAST_IN_BIN = 8, 10


class Curve(Record):
    title: str
    x: str
    y: str
    x_most: float = 1
    """Both axes begin at 0, and y ends at 1."""
    lines: dict[str, Points]
    note: str = ""


def curves(book: Book) -> dict[str, Curve]:
    total: Counter[str] = Counter()
    for counts in book.scenes.values():
        total.update(counts)
    errors_px = np.sort(book.errors_px)
    most_px = 4 * float(np.ceil(np.quantile(errors_px, 0.9) / 4 + 0.01)) if len(errors_px) else 1
    within = np.linspace(0, most_px, _MOST_POINTS)
    made = {
        "precision_recall": Curve(
            title="Precision and recall",
            x="Recall",
            y="Precision",
            lines={
                name: _precision_recall(ranked, labelled)
                for name, ranked in book.ranked.items()
                if ranked and (labelled := total[keys_of(name)[1]])
            },
            note="As the least score falls. Each line ends at the model's own threshold.",
        ),
        "f1_by_iou": Curve(
            title="F1 by overlap",
            x="Least IoU",
            y="F1",
            lines=dict(_f1_by_iou(total)),
            note="A steep fall means that things are found but placed loosely, or labelled so.",
        ),
        "calibration": Curve(
            title="Calibration",
            x="Mean score",
            y="Share right",
            lines={"scores": _calibration(book.chances)} if book.chances else {},
            note=f"{len(book.chances):,} scores in equal groups. Those below the diagonal are too sure.",
        ),
        "pixel_error": Curve(
            title="Pixel error",
            x="Mean error in pixels",
            y="Share of rails within it",
            x_most=most_px,
            lines={"rails": _points(within, np.searchsorted(errors_px, within, "right") / len(errors_px))}
            if len(errors_px)
            else {},
            note="Of the rails that are both labelled and reported.",
        ),
    }
    return {name: curve for name, curve in made.items() if curve.lines}


def _precision_recall(ranked: Sequence[tuple[float, bool]], labelled: int) -> Points:
    scores, right = np.array(sorted(ranked, reverse=True)).T
    # No threshold can part equal scores.
    ends = np.flatnonzero(np.diff(scores, append=-1))
    ends = ends[np.unique(np.linspace(0, len(ends) - 1, _MOST_POINTS).round().astype(int))]
    hits = right.cumsum()[ends]
    return _points(hits / labelled, hits / (ends + 1))


def _f1_by_iou(total: Counter[str]) -> Iterator[tuple[str, Points]]:
    ending = keys_of(at_iou("", OVERLAPS[0]))[1]
    for name in [key.removesuffix(ending) for key, count in total.items() if count and key.endswith(ending)]:
        scores = [f1(*(total[key] for key in keys_of(at_iou(name, each)))) for each in OVERLAPS]
        yield name, _points(np.array(OVERLAPS), np.array(scores))


def _calibration(chances: Sequence[tuple[float, bool]]) -> Points:
    # Sorting the pairs would put the wrong ones of equal scores into one group.
    table = np.array(sorted(chances, key=lambda each: each[0]))
    groups = np.array_split(table, np.clip(len(table) // _LEAST_IN_BIN, 1, _BINS))
    return _points(*np.array([group.mean(axis=0) for group in groups]).T)


def _points(xs: np.ndarray, ys: np.ndarray) -> Points:
    return tuple(zip(xs.round(4).tolist(), ys.round(4).tolist(), strict=True))
